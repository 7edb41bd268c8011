import type { ComponentChildren } from "preact";
import type { PlayerView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { operativesOf, playerWith, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";

interface Props {
  team: Team;
  /** Whether to point out that nobody guesses for it. */
  warning: boolean;
  children: ComponentChildren;
}

/** A team in the lobby. The children are what this screen offers for its seat. */
export function TeamBox({ team, warning, children }: Props) {
  const { view, me } = useRoom();
  const seat = view.seats[team];
  const [holder, offered, next] = [seat?.player, seat?.offered, view.next_spymasters[team]].map((id) =>
    playerWith(id, view),
  );
  let sitter = t("seat.empty");
  if (next) sitter = t("seat.suggested", { name: next.name });
  if (offered) sitter = t("seat.offered", { name: offered.name });
  const lone = playerWith(view.lineup?.lone, view);
  const operatives = lone ? [lone] : operativesOf(team, view);
  const label = (player: PlayerView) =>
    player === lone || player.sides.length > 1 ? t("player.both", { name: player.name }) : player.name;
  const columns = [3, 14].filter((most) => operatives.length > most).length + 1;
  const wins = view.series[team] ?? 0;
  return (
    <section class="team">
      <h2 class={`team__name fill--${team}`}>
        <Icon name={team} /> <bdi>{teamName(team, view)}</bdi>
        {view.mode.counts_wins && wins > 0 && <small>{t("wins", { count: wins })}</small>}
      </h2>
      <div class="team__head">
        <p class={`team__seat ${holder ? "" : "team__seat--empty"}`}>
          <Icon name="key" /> {holder && <Face key={holder.id} of={holder} />}{" "}
          <bdi class={holder && holder === me ? "me" : ""}>{holder?.name ?? sitter}</bdi>
        </p>
        {children}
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
