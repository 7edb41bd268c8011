import { END_THIS_GAME } from "clients/menu/EndGame";
import { useState } from "preact/hooks";
import type { Refusal } from "shared/net/api";
import { claimSeat, command, handBack } from "shared/net/identity";
import type { Move, PlayerView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { t } from "shared/text";
import { isDealt, isSeated, playerWith } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Choice, isPin, NameField, PinField } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";
import { Careful } from "shared/ui/Sheet";
import type { SeatFault } from "./useSeatFault";

interface Props {
  team: Team;
  /** Without one, the form asks who sits down, and a new name becomes a guest. */
  sitter: PlayerView | undefined;
  /** The seat is opened only to ask for an undo. */
  undo: boolean | undefined;
  fault: SeatFault;
  onLent: (token: string) => void;
}

/** A borrowed phone, or the one device of a whole table. It remembers neither the PIN nor the seat's token. */
export function OnSharedDevice({ team, sitter, undo, fault, onLent }: Props) {
  const { view, token } = useRoom();
  const { code } = view;
  const { sit } = useDoors();
  const seat = view.seats[team];
  const [name, setName] = useState(playerWith(seat?.offered ?? seat?.suggested, view)?.name ?? "");
  const [pin, setPin] = useState("");
  const [newPin, setNewPin] = useState("");
  const attempt = useAttempt(fault.report);
  const waiting = view.players.filter((player) => player.guest && !isSeated(player, view));
  const known = sitter ?? waiting.find((guest) => guest.name === name);
  const withPin = seat?.has_pin || view.settings.pins || (sitter && !sitter.guest);
  const hasPin = seat?.has_pin || (known?.guest && !known.needs_pin);
  const tablesPin = seat?.has_pin && !seat.player;
  const needsOwnPin = tablesPin && view.settings.pins;

  const open = async () => {
    const { token: opened } = await claimSeat(code, team, token, {
      as: known?.id ?? (await guestNamed(view, token, team, name)),
      pin: withPin ? pin : undefined,
      new_pin: needsOwnPin ? newPin : undefined,
      pass_and_play: true,
    });
    if (isDealt(view) && !undo) return onLent(opened);
    try {
      if (undo) await command(code, opened, { type: "undo", step: view.step } as Move);
    } finally {
      handBack(code, opened);
    }
    sit(undefined);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if ((withPin && !isPin(pin)) || (needsOwnPin && !isPin(newPin))) return fault.report(t("pin.shape"));
    fault.report("");
    if (!(await attempt(open)) && hasPin) setPin("");
  };
  if (sitter && seat?.player && !seat.has_pin && !sitter.guest) {
    return <p>{t("seat.waits", { name: sitter.name })}</p>;
  }
  const hint = tablesPin ? t("pin.preset") : !hasPin && t("pin.choose.shared");
  return (
    <>
      {sitter && (
        <p class="curtain">
          <Face of={sitter} /> <span>{t("curtain", { name: sitter.name })}</span>
        </p>
      )}
      <form class="stack" onSubmit={submit}>
        {!sitter && <NameField label={t("name")} focused={!name} value={name} onText={setName} />}
        {!sitter && waiting.length > 0 && (
          <Choice
            label={t("players")}
            value={name}
            options={waiting.map((guest) => [guest.name, guest.name])}
            onChoose={setName}
          />
        )}
        {withPin && (
          <PinField
            label={t(hasPin ? "pin" : "pin.choose")}
            hint={hint || undefined}
            focused={Boolean(sitter)}
            value={pin}
            onText={setPin}
          />
        )}
        {needsOwnPin && (
          <PinField label={t("pin.own")} hint={t("pin.choose.shared")} value={newPin} onText={setNewPin} />
        )}
        {fault.shown}
        <Button look={team} type="submit">
          {!undo && <Icon name="key" />}{" "}
          {undo ? t("undo") : t(seat?.player && isDealt(view) ? "seat.open" : "seat.take")}
        </Button>
      </form>
      {sitter?.guest && seat?.player && seat.has_pin && isDealt(view) && view.phase !== "over" && (
        <ForgottenPin />
      )}
    </>
  );
}

function ForgottenPin() {
  const { may, act } = useRoom();
  const { sit } = useDoors();
  if (!may("run")) return <p class="hint">{t("pin.forgotten.line")}</p>;
  return (
    <Careful
      look="quiet"
      label={t("pin.forgotten")}
      question={t("pin.forgotten.question")}
      onYes={() => act(END_THIS_GAME).then((done) => done && sit(undefined))}
    />
  );
}

async function guestNamed(view: View, token: string | null, team: Team, name: string) {
  try {
    const { players } = await command(view.code, token, { type: "add_guest", name, team });
    return players.find(({ id, guest }) => guest && !playerWith(id, view))?.id;
  } catch (error) {
    return (error as Refusal).player ?? Promise.reject(error);
  }
}
