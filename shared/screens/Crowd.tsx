import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";

/** The lobby of a game that has no teams. */
export function Crowd() {
  const { view, me } = useRoom();
  const { players } = view;
  const size = [8, 24].filter((most) => players.length > most).length;
  return (
    <section class="team">
      <h2 class="team__name fill--double">
        <Icon name="agent" /> <bdi>{t("players")}</bdi> <small>{players.length}</small>
      </h2>
      <Fit class="team__players" of={players.map(({ name }) => name).join()}>
        <ul class={`crowd crowd--${size}`}>
          {players.map((player) => (
            <li key={player.id} dir="auto" class={player === me ? "me" : ""}>
              <Face of={player} /> {player.name} {player.guest && <small>{t("guest.is")}</small>}
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}
