import type { ComponentChildren } from "preact";
import type { Mode } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { Tile } from "shared/room/game";
import { gameOf } from "shared/room/game";
import { t } from "shared/text";
import { Picture } from "shared/ui/Picture";

/** The games. Choosing one changes nothing else. */
export function Tiles() {
  const { view, games, passed, may, act } = useRoom();
  const chosen = view.settings.mode;
  const tileOf = (mode: Mode) => gameOf(games, mode).tiles[mode] as Tile;
  // Nothing is known of a table until somebody has come.
  const canStart = (mode: Mode) => !view.players.length || Boolean(view.lineup?.modes.includes(mode));
  // More people may yet join by phone, so a game keeps its place and says what it waits for.
  const modes = view.modes.filter((mode) => mode === chosen || !passed || canStart(mode));
  const suggested = may("manage") ? modes.find((mode) => tileOf(mode).suggestion?.(view)) : undefined;
  const face = (mode: Mode) => {
    const { art, name, minutes, fewest } = tileOf(mode);
    return (
      <TileFace art={art} name={name()}>
        {canStart(mode) ? t("tile.minutes", { minutes: minutes(view) }) : fewest()}
      </TileFace>
    );
  };
  return (
    <div class="games">
      {may("manage") ? (
        <fieldset aria-label={t("tile.game")}>
          <div class="tiles">
            {modes.map((mode) => (
              <button
                type="button"
                key={mode}
                class={`tile ${mode === suggested ? "tile--suggested" : ""}`}
                aria-pressed={mode === chosen}
                disabled={mode !== chosen && !canStart(mode)}
                onClick={() => act({ type: "configure", settings: { mode } })}
              >
                {face(mode)}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <p class="tile tile--told">{face(chosen)}</p>
      )}
      <p class="games__line">
        {suggested ? <b>{tileOf(suggested).suggestion?.(view)}</b> : tileOf(chosen).line(view)}
      </p>
    </div>
  );
}

export function TileFace({
  art,
  name,
  children,
}: {
  art: string;
  name: string;
  children?: ComponentChildren;
}) {
  return (
    <>
      <Picture path={`/pictures/things/${art}.svg`} />
      <span>
        <b>{name}</b> <small>{children}</small>
      </span>
    </>
  );
}
