import { useEffect, useState } from "preact/hooks";
import { vibrate } from "shared/device/screen";
import { play, prepareSound } from "shared/device/sound";
import { recall } from "shared/device/storage";
import type { GameView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { Confetti } from "shared/stage/Confetti";
import { t } from "shared/text";
import { cardWord, playerWith, teamName } from "shared/text/wording";
import { Character } from "shared/ui/Character";
import { Face, Portraits } from "shared/ui/Face";
import { Picture } from "shared/ui/Picture";
import { onAnyTap } from "./anyTap";
import { isAgentOf } from "./clues";

const LENGTH_MS = { turn: 1400, assassin: 2200, win: 6000 };

type Moment = keyof typeof LENGTH_MS;

/** What takes over the screen for a moment. It catches no tap, and any tap or key ends it. */
export function Moments({ game, myMove }: { game: GameView; myMove: boolean }) {
  const { view, me } = useRoom();
  const [[moment, ...later], setMoments] = useState<Moment[]>([]);
  const { result } = game;
  useEffect(() => me && prepareSound(), []);
  // iPhones do not vibrate, so the turn is also seen and heard.
  useChange(myMove, () => {
    if (!myMove) return;
    vibrate();
    if (!(view.muted || recall("muted"))) play("turn");
    setMoments(["turn"]);
  });
  useChange(Boolean(result), () => {
    const ending: (Moment | false)[] = [
      result?.reason === "assassin" && "assassin",
      game.winners.length > 0 && "win",
    ];
    setMoments(ending.filter((each): each is Moment => Boolean(each)));
  });
  useEffect(() => {
    if (!moment) return;
    const waiting = setTimeout(() => setMoments(later), LENGTH_MS[moment]);
    const stopListening = onAnyTap(() => setMoments([]));
    return () => {
      clearTimeout(waiting);
      stopListening();
    };
  }, [moment]);

  if (moment === "turn") return <div class="moment moment--turn" />;
  if (!(moment && result)) return null;
  if (moment === "assassin") {
    return (
      <div key={moment} class="moment moment--assassin" aria-hidden="true">
        <Character part="assassin" />
        <p class="moment__title">{t("moment.assassin")}</p>
        <LastPick game={game} />
      </div>
    );
  }
  const team = result.winner === "red" || result.winner === "blue" ? result.winner : undefined;
  return (
    <div key={moment} class={`moment moment--win fill--${team ?? "agent"}`} aria-hidden="true">
      <Confetti />
      <Character part="trophy" />
      <p class="moment__title">{team ? t("result.wins", { team: teamName(team, view) }) : t("result.won")}</p>
      <Portraits people={view.players.filter(({ id }) => game.winners.includes(id))} />
      <Found game={game} team={team} />
    </div>
  );
}

/** The pictures that the winners have found take a bow. */
function Found({ game, team }: { game: GameView; team: Team | undefined }) {
  const found = game.cards.filter(({ covered }) => covered && isAgentOf(team ?? "red", covered));
  return (
    <p class="found">
      {found.map(
        ({ picture }, place) =>
          picture && (
            <span key={picture} style={{ animationDelay: `${0.8 + 0.2 * place}s` }}>
              <Picture path={picture} />
            </span>
          ),
      )}
    </p>
  );
}

function LastPick({ game }: { game: GameView }) {
  const { view } = useRoom();
  const guess = game.history[game.history.length - 1]?.guesses.slice(-1)[0];
  if (!guess) return null;
  const word = cardWord(game, guess.card);
  const picker = playerWith(guess.by, view);
  return (
    <p class="moment__line">
      {picker && <Face of={picker} />}{" "}
      {t("moment.picked", { word, name: picker?.name ?? teamName(guess.side, view) })}
    </p>
  );
}
