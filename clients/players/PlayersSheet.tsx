import { useState } from "preact/hooks";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { PupilName } from "shared/room/PupilName";
import { useTokenFor } from "shared/room/usePower";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { isDealt, isSeated, playerWith, seatName, teamName } from "shared/text/wording";
import { Button, NameField } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Icon, type IconName } from "shared/ui/Icon";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { LeadControl } from "./LeadControl";
import { TeamChoice } from "./OwnTeam";
import { AbsentSheet } from "./PersonSheet";
import { PlayerSheet } from "./PlayerSheet";

export function PlayersSheet({ onClose }: Closable) {
  const { view, may, act } = useRoom();
  const amends = useTokenFor("amend");
  const { playersInOrder } = usePupils();
  const operatives = playersInOrder().filter((player) => !isSeated(player, view));
  const mayShuffle = may("manage") && !isDealt(view) && view.mode.teams.length > 1 && operatives.length > 1;
  return (
    <Sheet title={t("players")} onClose={onClose}>
      <ul class="people">
        {view.mode.seats.map((team) => (
          <Row key={team} icon={team} seat={team} player={playerWith(view.seats[team]?.player, view)} />
        ))}
        {operatives.map((player) => (
          <Row
            key={player.id}
            icon={(player.sides.length === 1 && player.sides[0]) || "double"}
            player={player}
          />
        ))}
      </ul>
      <div class="pairs">
        {may("manage") && <Opener label={t("guest.add")}>{(close) => <GuestSheet onClose={close} />}</Opener>}
        {mayShuffle && <Button onClick={() => act({ type: "shuffle_teams" })}>{t("players.shuffle")}</Button>}
        <LeadControl />
        {amends && <Opener label={t("players.absent")}>{(close) => <AbsentSheet onClose={close} />}</Opener>}
      </div>
    </Sheet>
  );
}

function Row({ icon, seat, player }: { icon: IconName; seat?: Team; player?: PlayerView }) {
  const { view, me, may } = useRoom();
  const [open, setOpen] = useState(false);
  const team = teamName(icon === "red" || icon === "blue" ? icon : "both", view);
  const about = [
    seat ? seatName(seat, view) : view.mode.seats.length > 0 && team,
    player && player.id === view.lead && t("lead.is"),
    player?.guest && t("guest.is"),
  ];
  const face = (
    <>
      {view.mode.seats.length > 0 && <Icon name={icon} />} {player && <Face of={player} />}
      <span class="people__name">
        <bdi class={player && player === me ? "me" : ""}>
          {player ? <PupilName id={player.id} name={player.name} /> : t("seat.empty")}
        </bdi>{" "}
        <span class="hint">{about.filter(Boolean).join(" · ")}</span>
      </span>
    </>
  );
  const free = seat && !player && !view.seats[seat]?.has_pin;
  const hasActions = free ? may("assign_seats") : may("manage") || (seat && me && me !== player);
  return (
    <li>
      {hasActions ? (
        <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {face} <Icon name="more" />
        </button>
      ) : (
        <div>{face}</div>
      )}
      {open && <PlayerSheet seat={seat} player={player} onClose={() => setOpen(false)} />}
    </li>
  );
}

function GuestSheet({ onClose }: Closable) {
  const { view, act } = useRoom();
  const [name, setName] = useState("");
  const size = (side: Team) => view.players.filter(({ team }) => team === side).length;
  const smaller = view.mode.seats.length > 1 && size("blue") < size("red") ? "blue" : "red";
  const [team, setTeam] = useState<PlayerView["team"]>(smaller);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await act({ type: "add_guest", name, team })) onClose();
  };
  return (
    <Sheet title={t("guest.add")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameField label={t("guest.name")} hint={t("guest.line")} focused value={name} onText={setName} />
        <TeamChoice value={team} onChoose={setTeam} />
        <Button look="primary" type="submit">
          {t("save")}
        </Button>
      </form>
    </Sheet>
  );
}
