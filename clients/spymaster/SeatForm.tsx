import { useEffect, useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { amendMembership, membership, recall, remember } from "shared/device/storage";
import { call, roomPath } from "shared/net/api";
import { enrol, ownPlayer } from "shared/net/enrol";
import type { Admitted, SeatClaim, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { Requests } from "shared/room/Requests";
import { t } from "shared/text";
import { holderName, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, Choice, Field, PinField } from "shared/ui/controls";
import { Panel } from "shared/ui/Panel";

const PIN = /^\d{4,8}$/;

interface Props {
  first: Team;
  /** This phone held the seat until just now. */
  lost?: boolean;
  /** The device is everybody's, so it is no one player and remembers no one name. */
  passed?: boolean;
  onSeated: (seat: Team, token: string) => void;
}

export function SeatForm({ first, lost, passed, onSeated }: Props) {
  const { view } = useRoom();
  const { code } = view;
  const [chosen, setChosen] = useState(first);
  const team = view.mode.seats.includes(chosen) ? chosen : "red";
  const seat = view.seats[team];
  const holder = holderName(team, view);
  const me = passed ? undefined : ownPlayer(view);
  const knownNames = (passed && membership(code).names) || [];
  const [name, setName] = useState(passed ? "" : (recall("name") ?? ""));
  const [pin, setPin] = useState("");
  const [fault, setFault] = useState("");
  const [asking, setAsking] = useState(false);
  const attempt = useAttempt(setFault);
  const lockedFor = useCountdown(seat?.locked_until);

  // After "New spymasters" there is nothing to decide here: the lobby offers the empty seats.
  const freed = lost && !holder && !view.game;
  useEffect(() => {
    if (!freed) return;
    remember("notice", t("seat.lost.emptied"));
    location.replace(me ? pages.operative(code) : pages.roles(code));
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      if (!PIN.test(pin)) throw new Error(t("pin.shape"));
      setPin("");
      const joinsFirst = !(passed || holder || (view.closed && !me));
      const token = joinsFirst ? await enrol(view, { name, team }) : me?.token;
      const json: SeatClaim = {
        pin,
        pass_and_play: Boolean(passed),
        name: holder || token ? undefined : name,
      };
      const seated = await call<Admitted>(roomPath(code, `/seats/${team}`), { token, json });
      if (passed) amendMembership(code, { names: Array.from(new Set([...knownNames, seated.player.name])) });
      onSeated(team, seated.token);
    });
  };
  const askForSeat = () => {
    setAsking(true);
    attempt(async () => {
      const token = await enrol(view, { name, team });
      await call(roomPath(code, "/commands"), { token, json: { type: "ask_seat", team } });
      setFault("");
    });
  };

  const back = passed ? pages.board(code) : me ? pages.operative(code) : pages.roles(code);
  const pinHint = holder
    ? t("pin.held", { name: holder })
    : t(seat?.has_pin ? "pin.preset" : "pin.choose.line");
  const needsName = !me && (!holder || asking);
  return (
    <Panel title={t("seat.of", { team: teamName(team, view) })}>
      {lost && <p class="request">{t(holder ? "seat.lost.moved" : "seat.lost.emptied")}</p>}
      {passed && holder && <p>{t("curtain", { name: holder })}</p>}
      <Requests />
      <form class="stack" onSubmit={submit}>
        {needsName && (
          <Field label={t("name")} maxLength={32} focused={!name} value={name} onText={setName} />
        )}
        {needsName && knownNames.length > 0 && (
          <Choice
            label={t("name.known")}
            value={name}
            options={knownNames.map((known) => [known, known])}
            onChoose={setName}
          />
        )}
        <PinField
          label={t(seat?.has_pin ? "pin" : "pin.choose")}
          hint={passed && holder ? undefined : pinHint}
          focused={!needsName || Boolean(!passed && recall("name"))}
          value={pin}
          onText={setPin}
        />
        <p class="fault" role="alert">
          {fault}
        </p>
        {Boolean(lockedFor) && <p class="hint">{t("pin.locked", { seconds: lockedFor ?? 0 })}</p>}
        <Button look={team} type="submit">
          {t(holder ? "seat.open" : "seat.take")}
        </Button>
      </form>
      {seat?.has_pin && !seat.request && !passed && (
        <Button onClick={askForSeat}>{t("seat.ask.long")}</Button>
      )}
      <div class="row">
        <Button onClick={() => location.replace(back)}>{t("back")}</Button>
        {view.mode.seats
          .filter((each) => each !== team)
          .map((each) => (
            <Button key={each} onClick={() => setChosen(each)}>
              {t("seat.other")}
            </Button>
          ))}
      </div>
    </Panel>
  );
}
