import { useRoom } from "shared/room/context";
import { PupilName } from "shared/room/PupilName";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";

const MOST_LETTERS = 20;

/** The lobby of a game that has no teams. */
export function Crowd() {
  const { view, me } = useRoom();
  const { players } = view;
  const { playersInOrder, realName } = usePupils();
  // The columns are as wide as the names, so that more of them appear as the text shrinks to fit.
  const names = players.map(({ id, name }) => `${realName(id) ?? ""}${name}`);
  const letters = Math.min(MOST_LETTERS, Math.max(0, ...names.map(({ length }) => length)));
  const gridTemplateColumns = `repeat(auto-fill, minmax(${3 + 0.45 * letters}em, 1fr))`;
  return (
    <section class="team">
      <h2 class="team__name fill--double">
        <Icon name="agent" /> <bdi class="team__title fit">{t("players")}</bdi>{" "}
        <small>{players.length}</small>
      </h2>
      <Fit class="team__players" of={names.join()}>
        <ul class="crowd" style={{ gridTemplateColumns }}>
          {playersInOrder().map((player) => (
            <li key={player.id} dir="auto" class={player === me ? "me" : ""}>
              <Face of={player} /> <PupilName id={player.id} name={player.name} />{" "}
              {player.guest && <small>{t("guest.is")}</small>}
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}
