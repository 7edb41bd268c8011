import { useState } from "preact/hooks";
import { isTvSized } from "shared/device/screen";
import type { Move, PlayerView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { playerWith } from "shared/text/wording";
import { Button, Fault, isPin, PinField } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { type Closable, Sheet } from "shared/ui/Sheet";

/** `deal` first has each guest who is to give the clues choose a PIN, in the sheet `asking`. */
export function useDeal(wish: Extract<Move, { type: "start" | "play_again" }>) {
  const { view, me, passed, may, act } = useRoom();
  const move = { ...wish, pass_and_play: passed };
  const [chosen, setChosen] = useState<Record<string, string>>();
  const guests = view.mode.seats
    .map((team) => playerWith(view.next_spymasters[team], view))
    .filter((player): player is PlayerView => Boolean(player?.needs_pin));
  // The whole room would watch a PIN being typed on the TV, so there the server's refusal says what to do.
  const asks = guests.length > 0 && (passed || me || !isTvSized());
  const guest = chosen && guests.find(({ id }) => !chosen[id]);
  const close = () => setChosen(undefined);
  const choose = (id: string, pin: string) => {
    const pins: Record<string, string> = {};
    for (const each of guests) pins[each.id] = (each.id === id ? pin : chosen?.[each.id]) ?? "";
    if (Object.values(pins).every(Boolean)) act({ ...move, pins }).then((done) => done && close());
    else setChosen(pins);
  };
  const trust = async () => {
    if (await act({ type: "configure", settings: { pins: false } })) await act(move);
    close();
  };
  const mayTrust = passed && may("supervise") && view.phase === "lobby";
  return {
    deal: () => (asks ? setChosen({}) : act(move)),
    asking: guest && (
      <ChoosePin
        key={guest.id}
        guest={guest}
        onPin={(pin) => choose(guest.id, pin)}
        onTrust={mayTrust ? trust : undefined}
        onClose={close}
      />
    ),
  };
}

interface Props extends Closable {
  guest: PlayerView;
  onPin: (pin: string) => void;
  onTrust: (() => void) | undefined;
}

function ChoosePin({ guest, onPin, onTrust, onClose }: Props) {
  const [pin, setPin] = useState("");
  const [fault, setFault] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    if (isPin(pin)) onPin(pin);
    else setFault(t("pin.shape"));
  };
  return (
    <Sheet title={t("seat.offered", { name: guest.name })} onClose={onClose}>
      <p>
        <Face of={guest} /> {t("curtain", { name: guest.name })}
      </p>
      <form class="stack" onSubmit={submit}>
        <PinField label={t("pin.choose")} hint={t("pin.choose.shared")} focused value={pin} onText={setPin} />
        <Fault>{fault}</Fault>
        <Button look="primary" type="submit">
          {t("pin.keep")}
        </Button>
      </form>
      {onTrust && (
        <Button onClick={onTrust}>
          {t("pins.off")} <small>{t("pins.off.line")}</small>
        </Button>
      )}
    </Sheet>
  );
}
