import { AfterGame } from "clients/lobby/AfterGame";
import { Tools } from "clients/menu/Tools";
import type { ComponentChildren } from "preact";
import { Grid } from "shared/grid/Grid";
import { useRoom } from "shared/room/context";
import type { Game, ReplayStep } from "shared/room/game";
import { Stage } from "shared/stage/Stage";
import { Theatre } from "shared/stage/Theatre";
import { cardWord } from "shared/text/wording";

const RULE = "Whoever turns the hot card over wins.";

export const toy: Game = {
  tiles: {
    toy: {
      art: "rocket",
      name: () => "Hot card",
      line: () => RULE,
      minutes: () => 1,
      fewest: () => "2 phones",
    },
  },
  needs: () => "Hot card needs two phones.",
  Screen,
  story: { lines: ({ turned = [] }) => turned.map((_, line) => line), Line },
  help: () => ({ cast: ["agent"], line: RULE, rules: [], unusual: false }),
};

function Screen({ menu }: { menu: ComponentChildren }) {
  const { view, me, act } = useRoom();
  if (!view.toy) return null;
  const over = view.phase === "over";
  const selection = {
    card: null,
    allows: () => !over,
    toggle: (card: number) => act({ type: "turn_over", card }),
  };
  return (
    <Stage
      inviting={!me}
      moment={view.phase}
      band={<p class="band fill--agent">{over ? "Found!" : RULE}</p>}
      tools={<Tools menu={menu} />}
      actions={over && <AfterGame />}
    >
      <Grid board={view.toy} identities={null} selection={me && selection} />
    </Stage>
  );
}

function Line({ past, line, frame }: ReplayStep) {
  const { by, card = 0 } = past.turned?.[line] ?? {};
  const title = `${past.people[by ?? ""]?.name} turned ${cardWord(past, card)}`;
  return (
    <Theatre {...frame} tone="agent" title={title}>
      <Grid board={past} identities={null} shown />
    </Theatre>
  );
}
