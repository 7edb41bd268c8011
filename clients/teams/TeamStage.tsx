import { Tools } from "clients/menu/Tools";
import { MissionLine } from "clients/teams/campaign/MissionLine";
import type { ComponentChildren } from "preact";
import type { GameView, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Stage, Who } from "shared/stage/Stage";
import { t } from "shared/text";
import { cardWord, clueWords, identityName, teamName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";
import { Band } from "./Band";
import { guessersOf } from "./clues";
import { RailHistory } from "./History";
import { Legend } from "./Legend";
import { Moments } from "./Moments";
import { OpenClues } from "./OpenClues";
import { ClueCount, Scores } from "./Scores";
import { Votes } from "./Votes";

interface Props {
  game: GameView;
  /** Whether the table is waiting for this screen's player. */
  myMove: boolean;
  /** Whether latecomers join from this screen. */
  inviting?: boolean;
  tools?: ComponentChildren;
  menu?: ComponentChildren;
  actions?: ComponentChildren;
  /** The cards. */
  children: ComponentChildren;
}

/** A team game, on the board and on a spymaster's phone. */
export function TeamStage({ game, myMove, inviting = false, tools, menu, actions, children }: Props) {
  const { view, latest } = useRoom();
  const rail = (
    <>
      <Scores game={game} />
      <WhoAmI />
      <RailHistory game={game} unattended={inviting} />
    </>
  );
  return (
    <>
      <Stage
        inviting={inviting}
        look={game.sudden_death ? "stage--sudden" : ""}
        moment={`${view.phase} ${game.turn} ${game.conferring}`}
        band={<Band game={game} />}
        rail={rail}
        tools={<Tools menu={menu}>{tools}</Tools>}
        line={
          <>
            <Legend identities={game.identities} view={view} />
            <EarlierClues game={game} />
          </>
        }
        heading={game.sudden_death ? <OpenClues game={game} /> : view.settings.mission && <MissionLine />}
        actions={
          <>
            <Votes game={game} />
            {actions}
          </>
        }
        said={lastGuess(latest)}
      >
        {children}
      </Stage>
      <Moments game={game} myMove={myMove} />
    </>
  );
}

function WhoAmI() {
  const { view, me } = useRoom();
  if (!me) return null;
  const [side, another] = me.sides;
  const team = (!another && side) || "both";
  return (
    <Who me={me}>
      <Icon name={team === "both" ? "double" : team} /> {teamName(team, view)}
    </Who>
  );
}

function EarlierClues({ game }: { game: GameView }) {
  const { view } = useRoom();
  const earlier = game.sudden_death ? [] : game.history.slice(0, game.clue ? -1 : undefined).reverse();
  return (
    <p class="earlier">
      {(game.result ? [] : game.finished).map((team) => (
        <span key={team} class="me">
          <Icon name={team} /> {t("score.finished")}
        </span>
      ))}
      {game.mistakes_left !== null && <span>{t("score.mistakes", { count: game.mistakes_left })}</span>}
      {game.record && (
        <span>
          <ClueCount game={game} />
        </span>
      )}
      {earlier.map(
        (turn, place) =>
          turn.clue?.word && (
            <span key={place} class={turn.struck ? "struck" : ""}>
              <Icon name={guessersOf(turn, view)} /> {clueWords(turn.clue, game)}
            </span>
          ),
      )}
    </p>
  );
}

/** It says only what the whole room sees. */
function lastGuess(view: View): string {
  const { game } = view;
  const guess = game?.history[game.history.length - 1]?.guesses.slice(-1)[0];
  return game && guess ? `${cardWord(game, guess.card)}: ${identityName(guess.identity, view)}` : "";
}
