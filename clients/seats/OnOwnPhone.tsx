import { useNamesake } from "clients/join/useNamesake";
import { useState } from "preact/hooks";
import { useOwnName } from "shared/device/ownName";
import { recall } from "shared/device/storage";
import { comeBack } from "shared/net/door";
import { command, join, randomPin, sitOnOwnPhone } from "shared/net/identity";
import { tokens } from "shared/net/tokens";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { t } from "shared/text";
import { alert } from "shared/ui/alerts";
import { Button, isPin, NameField, PinField } from "shared/ui/controls";
import type { SeatFault } from "./useSeatFault";

interface Props {
  team: Team;
  holder: PlayerView | undefined;
  fault: SeatFault;
}

/** The seat stays open on this phone. It makes the PIN itself, unless the seat has one. */
export function OnOwnPhone({ team, holder, fault }: Props) {
  const { view, me } = useRoom();
  const { code } = view;
  const { sit } = useDoors();
  const hasPin = view.seats[team]?.has_pin;
  const sitter = holder ?? me;
  const [name, setName] = useOwnName(view.settings.code_names);
  const [typedPin, setPin] = useState("");
  const [madePin] = useState(() => tokens.read(code).pin ?? randomPin());
  const pin = hasPin ? typedPin : madePin;
  const { attempt, question } = useNamesake(fault.report, name);

  const sitDown = async () => {
    // A PIN that the table has set also lets a newcomer into a closed room.
    const known = sitter ?? (hasPin ? undefined : (await join(code, name, team)).player);
    const made = await sitOnOwnPhone(view, team, known ? { pin, as: known.id } : { pin, name, if_new: true });
    if (made) alert(t("pin.made", { pin: made }));
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    fault.report(isPin(pin) ? "" : t("pin.shape"));
    if (isPin(pin) && !(await attempt(sitDown))) setPin("");
  };
  const askForSeat = async () => {
    if (!me) await join(code, name, team);
    await command(code, tokens.read(code).player?.token, { type: "ask_seat", team });
    sit(undefined);
  };
  const comeback = holder && (!me || me.id === holder.id) && (
    <Button look={hasPin ? "plain" : "primary"} onClick={() => attempt(() => comeBack(code, holder.id))}>
      {t("comeback", { name: holder.name })}
    </Button>
  );
  if (holder && !hasPin && holder.id !== me?.id) {
    return (
      <>
        <p>{t("seat.waits", { name: holder.name })}</p>
        {fault.shown}
        {comeback}
      </>
    );
  }
  const mayAsk = hasPin && !view.seats[team]?.request && !view.settings.supervised;
  const whose = holder ? t("pin.held", { name: holder.name }) : t("pin.preset");
  return (
    <>
      <form class="stack" onSubmit={submit}>
        {!sitter && <NameField label={t("name")} focused={!name} value={name} onText={setName} />}
        {hasPin && (
          <PinField
            label={t("pin")}
            hint={holder && holder.id === me?.id ? undefined : whose}
            focused={Boolean(sitter || recall("name"))}
            value={pin}
            onText={setPin}
          />
        )}
        {fault.shown}
        <Button look={team} type="submit">
          {t(holder ? "seat.open" : "seat.take")}
        </Button>
      </form>
      {comeback || (mayAsk && <Button onClick={() => attempt(askForSeat)}>{t("seat.ask.long")}</Button>)}
      {question}
    </>
  );
}
