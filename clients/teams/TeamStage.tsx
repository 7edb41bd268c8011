import { Tools } from "clients/menu/Tools";
import { MissionLine } from "clients/teams/campaign/MissionLine";
import type { ComponentChildren } from "preact";
import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Latecomers } from "shared/room/Invite";
import { Knocks } from "shared/room/Knocks";
import { News } from "shared/room/News";
import { Requests } from "shared/room/Requests";
import { t } from "shared/text";
import { cardWord, clueWords, identityName, teamName } from "shared/text/wording";
import { useCast } from "shared/ui/Character";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";
import { useSettling } from "shared/ui/useSettling";
import { Band } from "./Band";
import { guessersOf } from "./clues";
import { RailHistory } from "./History";
import { Legend } from "./Legend";
import { Moments } from "./Moments";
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

/** A game in play, on any screen. The styles arrange the same parts for a TV and for a phone. */
export function Stage({ game, myMove, inviting, tools, menu, actions, children }: Props) {
  const { view } = useRoom();
  useCast();
  const settling = useSettling(`${view.phase} ${game.turn} ${game.conferring}`);
  return (
    <>
      <main class={`stage ${inviting ? "" : "stage--hands-on"} ${game.result ? "stage--over" : ""}`}>
        <h1 class="unseen">{t("room", { code: view.code })}</h1>
        <Band game={game} />
        <div class={`stage__cards ${settling}`}>{children}</div>
        <div class="stage__rail">
          <Scores game={game} />
          <WhoAmI />
          <RailHistory game={game} unattended={Boolean(inviting)} />
          <div class="stage__corner">
            {inviting && (!game.result || view.evening) && <Latecomers />}
            <Tools menu={menu}>{tools}</Tools>
          </div>
        </div>
        <News>
          <Legend identities={game.identities} view={view} />
          <EarlierClues game={game} />
        </News>
        <div class={`stage__actions stack ${settling}`}>
          {view.settings.mission && <MissionLine />}
          <Requests />
          <Votes game={game} />
          {actions}
          <Knocks />
        </div>
        <LastGuess />
      </main>
      <Moments game={game} myMove={myMove} />
    </>
  );
}

/** Whose phone this is, and for which team. */
function WhoAmI() {
  const { view, me } = useRoom();
  if (!me) return null;
  const [side, another] = me.sides;
  const team = (!another && side) || "both";
  return (
    <p class="who">
      <Face of={me} />
      <span class="who__text">
        <bdi>{me.name}</bdi>{" "}
        <small>
          <Icon name={team === "both" ? "double" : team} /> {teamName(team, view)}
        </small>
      </span>
    </p>
  );
}

function EarlierClues({ game }: { game: GameView }) {
  const { view } = useRoom();
  const earlier = game.history.slice(0, game.clue ? -1 : undefined).reverse();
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

/** For screen readers, which would not notice a card turning. It says only what the whole room sees. */
function LastGuess() {
  const { latest: view } = useRoom();
  const { game } = view;
  const guess = game?.history[game.history.length - 1]?.guesses.slice(-1)[0];
  return (
    <p class="unseen" role="status">
      {game && guess && `${cardWord(game, guess.card)}: ${identityName(guess.identity, view)}`}
    </p>
  );
}
