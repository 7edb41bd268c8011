import { SeatButton } from "clients/seats/SeatButton";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { nextOperativesOf, playerWith, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { Giver } from "./Giver";

interface Props {
  team: Team;
  /** Whether to point out that nobody guesses for it. */
  warning: boolean;
}

/** A team in the lobby. */
export function TeamBox({ team, warning }: Props) {
  const { view, me } = useRoom();
  const lone = playerWith(view.lineup?.next.lone, view);
  const operatives = lone ? [lone] : nextOperativesOf(team, view);
  const { fullName } = usePupils();
  const label = (player: PlayerView) => {
    const name = fullName(player.id, player.name);
    return player === lone || player.sides.length > 1 ? t("player.both", { name }) : name;
  };
  const columns = [3, 14].filter((most) => operatives.length > most).length + 1;
  const wins = view.series[team] ?? 0;
  return (
    <section class="team">
      <h2 class={`team__name fill--${team}`}>
        <Icon name={team} />
        <Fit class="team__title" of={teamName(team, view)}>
          <bdi>{teamName(team, view)}</bdi>
        </Fit>
        {view.mode.counts_wins && wins > 0 && <small>{t("wins", { count: wins })}</small>}
      </h2>
      <div class="team__head">
        <Giver team={team} />
        <SeatButton team={team} />
      </div>
      <Fit class="team__players" of={`${warning} ${operatives.map(label)}`}>
        <ul class={`columns--${columns}`}>
          {operatives.map((player) => (
            <li key={player.id} dir="auto" class={player === me ? "me" : ""}>
              <Face of={player} /> {label(player)}
            </li>
          ))}
          {warning && !operatives.length && <li class="fault">{t("lobby.nobody")}</li>}
        </ul>
      </Fit>
    </section>
  );
}
