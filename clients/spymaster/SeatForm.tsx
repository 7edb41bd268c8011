import { useState } from "preact/hooks";
import { useBack } from "shared/device/history";
import { membership, recall } from "shared/device/storage";
import { comeBack } from "shared/net/door";
import { command, handBack, join, randomPin, sitOnOwnPhone } from "shared/net/identity";
import type { Move } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { type Sitting, useDoors } from "shared/room/doors";
import { useChange, useCountdown } from "shared/room/hooks";
import { Trouble } from "shared/room/News";
import { OwnRequest, Requests, useRefusal } from "shared/room/Requests";
import { t } from "shared/text";
import { playerWith, seatName } from "shared/text/wording";
import { alert } from "shared/ui/alerts";
import { Button, Choice, Fault, Field, PinField } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";
import { useNamesake } from "../join/useNamesake";
import { knownNames, sitOnSharedDevice } from "./sharedDevice";

const PIN = /^\d{4,8}$/;

interface Props {
  sitting: Sitting;
  /** The seat has opened on a device that is not its holder's. */
  onLent: (token: string) => void;
}

/** The PIN, for taking a seat or opening it. */
export function SeatForm({ sitting, onLent }: Props) {
  const { view, you, me, token, passed, notice } = useRoom();
  const { code } = view;
  const { sit } = useDoors();
  const team = view.mode.seats.includes(sitting.team) ? sitting.team : "red";
  const seat = view.seats[team];
  const holder = playerWith(seat?.player, view);
  const [meant] = useState(sitting.player ?? holder?.id);
  const overtaken = holder && !passed && holder.id !== meant && holder.id !== me?.id;
  const borrower = me && meant !== me.id ? playerWith(meant, view) : undefined;
  const sitter = holder ?? borrower ?? me;

  const suggested = playerWith(seat?.offered ?? seat?.suggested, view)?.name;
  const [name, setName] = useState((passed ? suggested : recall("name")) ?? "");
  const [typedPin, setPin] = useState("");
  const [fault, setFault] = useState("");
  const [newPin, setNewPin] = useState("");
  const { attempt, question } = useNamesake(setFault, name);
  useRefusal(setFault);
  const shared = Boolean(passed || borrower);
  // On their own phone the server makes one, which the phone remembers.
  const needsOwnPin = shared && seat?.has_pin && !holder;
  const needsPin = shared || seat?.has_pin || holder;
  const [madePin] = useState(() => membership(code).pin ?? randomPin());
  const pin = needsPin ? typedPin : madePin;
  const lockedFor = useCountdown(seat?.locked_until) ?? 0;
  useChange(lockedFor > 0, (wasLocked) => wasLocked && setFault(""));
  useChange(`${holder?.id} ${seat?.has_pin}`, () => setFault(""));
  const close = () => sit(undefined);
  useBack(close);

  const sitBehindCurtain = async () => {
    const opened = await sitOnSharedDevice(view, token, team, {
      id: sitter?.id,
      name,
      pin,
      newPin: needsOwnPin ? newPin : undefined,
    });
    if (view.game && !sitting.undo) return onLent(opened);
    try {
      if (sitting.undo) await command(code, opened, { type: "undo", step: view.step } as Move);
    } finally {
      handBack(code, opened);
    }
    close();
  };
  const sitAsOneself = async () => {
    // A PIN that the table has set also lets a newcomer into a closed room.
    const known = sitter ?? (seat?.has_pin ? undefined : (await join(view, name, team)).player);
    const made = await sitOnOwnPhone(view, team, known ? { pin, as: known.id } : { pin, name, if_new: true });
    if (made) alert(t("pin.made", { pin: made }));
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!PIN.test(pin) || (needsOwnPin && !PIN.test(newPin))) return setFault(t("pin.shape"));
    setFault("");
    const wasSet = seat?.has_pin;
    if (!(await attempt(shared ? sitBehindCurtain : sitAsOneself)) && wasSet) setPin("");
  };
  const askForSeat = () =>
    attempt(async () => {
      if (!me) await join(view, name, team);
      await command(code, membership(code).player?.token, { type: "ask_seat", team });
      close();
    });
  const mayComeBack = holder && !shared && !overtaken && (!me || me.id === holder.id);
  const mayAsk = seat?.has_pin && !seat.request && !passed && !overtaken && !view.settings.supervised;

  if (you.asking) {
    return (
      <Panel title={seatName(team, view)} view={view}>
        <Trouble />
        <OwnRequest />
      </Panel>
    );
  }
  const needsName = !sitter;
  let hint = t(seat?.has_pin ? "pin.preset" : "pin.choose.shared");
  if (holder && seat?.has_pin)
    hint = holder.id === me?.id || shared ? "" : t("pin.held", { name: holder.name });
  return (
    <Panel title={seatName(team, view)} view={view}>
      <Trouble />
      {notice && !me && <p class="request">{notice}</p>}
      <Requests />
      {overtaken && <p class="request">{t("seat.overtaken", { name: holder.name })}</p>}
      {sitter && shared && !overtaken && <p>{t("curtain", { name: sitter.name })}</p>}
      {!overtaken && (
        <form class="stack" onSubmit={submit}>
          {needsName && (
            <Field label={t("name")} maxLength={32} focused={!name} value={name} onText={setName} />
          )}
          {needsName && passed && knownNames(view).length > 0 && (
            <Choice
              label={t("name.known")}
              value={name}
              options={knownNames(view).map((known) => [known, known])}
              onChoose={setName}
            />
          )}
          {needsPin && (
            <PinField
              label={t(seat?.has_pin ? "pin" : "pin.choose")}
              hint={hint}
              focused={!needsName || Boolean(!passed && recall("name"))}
              value={pin}
              onText={setPin}
            />
          )}
          {needsOwnPin && (
            <PinField label={t("pin.own")} hint={t("pin.choose.shared")} value={newPin} onText={setNewPin} />
          )}
          <Fault>{fault}</Fault>
          {lockedFor > 0 && <p class="hint">{t("pin.locked", { seconds: lockedFor })}</p>}
          <Button look={team} type="submit">
            {t(holder ? "seat.open" : "seat.take")}
          </Button>
        </form>
      )}
      {mayComeBack ? (
        <Button onClick={() => attempt(() => comeBack(code, holder.id))}>
          {t("comeback", { name: holder.name })}
        </Button>
      ) : (
        mayAsk && <Button onClick={askForSeat}>{t("seat.ask.long")}</Button>
      )}
      {holder && passed && fault && <p class="hint">{t("pin.forgotten")}</p>}
      <div class="row">
        <Button onClick={close}>{t("back")}</Button>
        {view.mode.seats
          .filter((each) => each !== team && !borrower && (!me || !view.seats[each]?.player))
          .map((each) => (
            <Button key={each} onClick={() => sit({ team: each })}>
              {t("seat.other")}
            </Button>
          ))}
      </div>
      {question}
    </Panel>
  );
}
