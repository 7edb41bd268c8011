import type { ClockView, GameView, ResultView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { StrikeNow } from "shared/room/StrikeNow";
import { t } from "shared/text";
import { clueWords, minutesAndSeconds, playerWith, spymasterName, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { Hourglass } from "./Hourglass";
import { written } from "./story";

const HURRY_SECONDS = 10;

interface Headline {
  tone: Team | "agent" | "assassin";
  main: string;
  detail: string;
}

/** The clue, and whom the table is waiting for. */
export function Band({ game }: { game: GameView }) {
  const { view, you } = useRoom();
  const mine = you.seat === game.turn;
  const { tone, main, detail } = game.result ? ending(game.result, game, view) : inPlay(game, view, mine);
  const isAnybodys = game.result || game.sudden_death || (game.waiting?.teams.length ?? 0) > 1;
  const giver = !isAnybodys && playerWith(view.seats[game.turn]?.player, view);
  const left =
    typeof game.guesses_left === "number" && !game.finished.includes(game.turn) ? game.guesses_left : 0;
  const shown = !game.result && game.clue?.word && written(game).pop();
  return (
    <div class={`band fill--${tone}`}>
      <Icon name={tone} />
      {giver && <Face key={game.clues_given} of={giver} />}
      <div class={`band__text ${game.clue || game.result ? "" : "band__text--waiting"}`} role="status">
        <Fit key={main} class={`band__main ${game.clue ? "band__main--lands" : ""}`} of={main}>
          {main}
        </Fit>
        <Fit class="band__detail" of={detail}>
          {left ? <GuessesLeft game={game} left={left} words={detail} /> : detail}
        </Fit>
      </div>
      {shown && <StrikeNow giver={shown.player} round={shown.round} />}
      {game.hourglass !== null && <Hourglass deadline={game.hourglass} />}
      {view.clock && <Clock clock={view.clock} />}
    </div>
  );
}

/** A dot for each card of the clue, and a hollow one for the extra guess. */
function GuessesLeft({ game, left, words }: { game: GameView; left: number; words: string }) {
  const { view } = useRoom();
  return (
    <>
      <span class="unseen">{words}</span>
      <span aria-hidden="true">
        {t("band.guessing", { team: teamName(game.guessers[0] ?? game.turn, view) })}{" "}
        <span class="dots">
          {Array.from({ length: left }, (_, dot) => (
            <i key={dot} class={dot === left - 1 ? "dot dot--extra" : "dot"} />
          ))}
        </span>
      </span>
    </>
  );
}

function inPlay(game: GameView, view: View, mine: boolean): Headline {
  const { turn, clue, guesses_left: left } = game;
  const giver = { name: spymasterName(turn, view), team: teamName(turn, view) };
  const guessing = game.guessers[0] ?? turn;
  if (game.sudden_death) {
    const alone = game.guessers.length === 1;
    const detail = alone
      ? t("band.sudden.alone", { name: spymasterName(guessing, view) })
      : t("band.sudden.line");
    return { tone: "assassin", main: t("band.sudden"), detail };
  }
  if (game.waiting?.task === "clue" && game.waiting.teams.length > 1) {
    return { tone: "agent", main: t("band.either"), detail: t("band.either.line") };
  }
  if (clue) {
    const team = teamName(guessing, view);
    let limit =
      typeof left === "number" ? t("band.left", { team, count: left }) : t("band.no_limit", { team });
    if (typeof left === "number" && left > 1 && game.clue_is_fresh) {
      limit = t("band.extra", { team, count: left, number: clue.number });
    }
    const nothingLeft = game.finished.includes(turn);
    return {
      tone: guessing,
      main: clueWords(clue, game),
      detail: nothingLeft ? t("band.finished", giver) : limit,
    };
  }
  if (!view.seats[turn]?.player)
    return { tone: turn, main: t("band.vacant", giver), detail: t("band.turn", giver) };
  if (game.waiting?.task === "answer")
    return { tone: turn, main: t("band.conferring"), detail: t("band.turn", giver) };
  const task = game.waiting?.task === "cover" ? "band.covering" : "band.thinking";
  return { tone: turn, main: mine ? t(`${task}.you`) : t(task, giver), detail: t("band.turn", giver) };
}

function ending({ winner, reason, score }: ResultView, game: GameView, view: View): Headline {
  const tone = (reason === "rival" && view.mode.rival) || "assassin";
  if (winner === "none") return { tone, main: t("result.lost"), detail: t(`result.${reason}`) };
  if (winner !== "all") {
    return {
      tone: winner,
      main: t("result.wins", { team: teamName(winner, view) }),
      detail: t(`result.${reason}`),
    };
  }
  const detail = game.record
    ? t(`result.${game.record}`, { count: score ?? 0, record: view.records[game.record] ?? 0 })
    : t("result.in_clues", { count: game.clues_given });
  return { tone: "agent", main: t("result.won"), detail };
}

function Clock({ clock }: { clock: ClockView }) {
  const { may, act } = useRoom();
  const seconds = useCountdown(clock.deadline) ?? Math.ceil(clock.left);
  const paused = Boolean(clock.paused);
  const face = (
    <span role="timer">
      {paused && <Icon name="pause" />}
      {minutesAndSeconds(seconds)}
    </span>
  );
  const look = `clock ${seconds <= HURRY_SECONDS ? "clock--hurry" : ""}`;
  return may("run") ? (
    <button type="button" class={look} onClick={() => act({ type: "pause", paused: !paused })}>
      {face} <span class="unseen">{t(paused ? "clock.resume" : "clock.pause")}</span>
    </button>
  ) : (
    <p class={look}>
      {face} {paused && <span class="unseen">{t("news.clock_paused")}</span>}
    </p>
  );
}
