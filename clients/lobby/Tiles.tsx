import { useState } from "preact/hooks";
import type { Preset } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { Tile } from "shared/room/game";
import { useAsHost } from "shared/room/useAsHost";
import { Picture } from "shared/ui/Picture";
/** The whole games that one tap chooses. */
export function Tiles() {
  const { view, games, may, act } = useRoom();
  const asHost = useAsHost();
  const [preparing, setPreparing] = useState<Tile["preparing"]>();
  const tileOf = (preset: Preset) => games.map(({ tiles }) => tiles[preset]).find(Boolean) as Tile;
  const presets = view.presets.filter((preset) => tileOf(preset).isOffered?.(view, Boolean(asHost)) ?? true);
  const suggested = presets.find((preset) => tileOf(preset).suggestion?.(view));
  const choose = async (preset: Preset) => {
    const { preparing } = tileOf(preset);
    if (!preparing) return act({ type: "configure", settings: { preset } });
    const settings = { preset, ...preparing.settings(view) };
    if (preset === view.preset || (await (asHost ?? act)({ type: "configure", settings })))
      setPreparing(preparing);
  };
  return (
    <div>
      <div class={`games ${may("manage") ? "" : "games--chosen"}`}>
        {presets.map((preset) => {
          const { art, name } = tileOf(preset);
          const chosen = preset === view.preset;
          const look = `game ${chosen ? "game--chosen" : ""} ${preset === suggested ? "game--suggested" : ""}`;
          const face = (
            <>
              <Picture path={`/pictures/things/${art}.svg`} /> <b>{name()}</b>
            </>
          );
          return may("manage") ? (
            <button
              type="button"
              key={preset}
              class={look}
              aria-pressed={chosen}
              onClick={() => choose(preset)}
            >
              {face}
            </button>
          ) : (
            <p key={preset} class={look} aria-current={chosen}>
              {face}
            </p>
          );
        })}
      </div>
      <p class="games__line">
        {suggested ? <b>{tileOf(suggested).suggestion?.(view)}</b> : tileOf(view.preset).line()}
      </p>
      {preparing && <preparing.Sheet onClose={() => setPreparing(undefined)} />}
    </div>
  );
}
