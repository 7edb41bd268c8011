import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { clueWords, teamName } from "shared/text/wording";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { guessersOf, stillToFind } from "./clues";

/** All that sudden death has to go on, each under the side that is to guess it. */
export function OpenClues({ game }: { game: GameView }) {
  const { view } = useRoom();
  const left = stillToFind(game);
  const open = game.history.filter(
    ({ team, clue }, line) =>
      !game.finished.includes(team) && (left[line] || (clue?.word && !Number(clue.number))),
  );
  if (!open.length) return null;
  return (
    <Fit class="open-clues" of={open.length}>
      <ul aria-label={t("history.clues")}>
        {game.guessers.map((side) =>
          open
            .filter((turn) => guessersOf(turn, view) === side)
            .map((turn, place) => (
              <li key={`${side} ${place}`}>
                <Icon name={side} /> <span class="unseen">{teamName(side, view)}</span>
                <bdi>{turn.clue && clueWords(turn.clue, game)}</bdi>
              </li>
            )),
        )}
      </ul>
    </Fit>
  );
}
