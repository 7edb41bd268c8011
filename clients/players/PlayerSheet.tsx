import { useState } from "preact/hooks";
import type { Move, PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { isClass, isDealt, playerWith, seatName, teamName } from "shared/text/wording";
import { Button, PinField } from "shared/ui/controls";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { FaceSheet } from "./FaceSheet";
import { SamePerson } from "./MergeSheet";
import { NameForm } from "./NameForm";
import { TeamChoice } from "./OwnTeam";
import { Remove } from "./PersonSheet";

interface Props extends Closable {
  seat?: Team;
  player?: PlayerView;
}

/** What this screen can do about a player, a seat, or a player in a seat. */
export function PlayerSheet({ seat, player, onClose }: Props) {
  const { view, me, may, act } = useRoom();
  const send = (move: Move) => act(move).then((done) => done && onClose());
  const mayRemove = may(seat ? "assign_seats" : "manage");
  const { realName, fullName } = usePupils();
  const person = player && { player: player.id, name: fullName(player.id, player.name) };
  return (
    <Sheet title={person?.name ?? seatName(seat ?? "red", view)} onClose={onClose}>
      {person && realName(person.player) && <NameForm person={person} onDone={onClose} />}
      {seat && <SeatActions team={seat} holder={player} send={send} />}
      {player && !seat && may("manage") && <OperativeActions player={player} send={send} />}
      {player && may("name_lead") && !player.guest && player.id !== view.lead && (
        <Button onClick={() => send({ type: "lead", player: player.id })}>
          {t("lead.give")} <small>{t("lead.line")}</small>
        </Button>
      )}
      {player?.code_name && isClass(view) && !me && !playerWith(view.lead, view) && (
        <p class="hint">{t("class.own_phone")}</p>
      )}
      {player && !player.code_name && may("manage") && (
        <Opener label={t("face")}>{(close) => <FaceSheet player={player} onClose={close} />}</Opener>
      )}
      {player && mayRemove && player !== me && (
        <Button onClick={() => send({ type: "send_home", player: player.id })}>{t("players.gone")}</Button>
      )}
      {person && <SamePerson person={person} onDone={onClose} />}
      {person && mayRemove && <Remove person={person} offRecord={player?.code_name} onDone={onClose} />}
    </Sheet>
  );
}

type Send = (move: Move) => void;

function OperativeActions({ player: { id, team }, send }: { player: PlayerView; send: Send }) {
  const { view, may } = useRoom();
  const seats = may("assign_seats")
    ? view.mode.seats.filter((each) => !(isDealt(view) && view.seats[each]?.player))
    : [];
  return (
    <>
      <TeamChoice
        value={team}
        onChoose={(chosen) => send({ type: "move_player", player: id, team: chosen })}
      />
      {seats.map((each) => (
        <Button key={each} onClick={() => send({ type: "offer_seat", team: each, player: id })}>
          {t("seat.offer", { team: teamName(each, view) })}
        </Button>
      ))}
    </>
  );
}

function SeatActions({ team, holder, send }: { team: Team; holder?: PlayerView; send: Send }) {
  const { view, you, me, may } = useRoom();
  const { sit } = useDoors();
  const claimed = Boolean(holder || view.seats[team]?.has_pin);
  const assigns = may("assign_seats");
  const opensByPin = view.seats[team]?.has_pin || holder?.needs_pin;
  return (
    <>
      {holder && opensByPin && isDealt(view) && me && !you.seat && (
        <Button onClick={() => sit({ team, player: holder.id })}>
          {t("seat.lend", { name: holder.name })} <small>{t("seat.lend.line")}</small>
        </Button>
      )}
      {assigns && claimed && (
        <Careful
          label={t("seat.clear")}
          question={t("seat.clear.question", { team: teamName(team, view) })}
          onYes={() => send({ type: "empty_seat", team, player: holder?.id })}
        />
      )}
      {assigns && !claimed && <PinForm onPin={(pin) => send({ type: "set_pin", team, pin })} />}
      {!assigns && claimed && may("manage") && <p>{t("seat.guarded")}</p>}
      {!assigns && claimed && may("choose") && (
        <Button onClick={() => send({ type: "ask_seat", team })}>{t("seat.ask")}</Button>
      )}
    </>
  );
}

function PinForm({ onPin }: { onPin: (pin: string) => void }) {
  const [pin, setPin] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onPin(pin);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <PinField label={t("seat.set_pin")} hint={t("seat.set_pin.line")} value={pin} onText={setPin} />
      <Button look="primary" type="submit">
        {t("save")}
      </Button>
    </form>
  );
}
