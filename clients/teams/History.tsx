import { useEffect, useRef } from "preact/hooks";
import { CardName } from "shared/grid/CardFace";
import type { GameView, TurnView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { direction } from "shared/text/direction";
import { cardWord, clueWords, identityName, playerWith, teamName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";
import { guessersOf, stillToFind } from "./clues";

const PAGE_MS = 8000;

interface Props {
  game: GameView;
  withGuesses: boolean;
  withNames?: boolean;
  /** Those with cards still out there, and then the newest. */
  openFirst?: boolean;
}

type Line = TurnView & { left: number };

export function History({ game, withGuesses, withNames, openFirst }: Props) {
  const { view } = useRoom();
  const left = stillToFind(game);
  const current = game.clue ? game.history.length - 1 : -1;
  let turns = game.history.reduce<Line[]>(
    (lines, turn, line) =>
      lines.concat(
        bySide({ ...turn, team: guessersOf(turn, view), left: line === current ? 0 : (left[line] ?? 0) }),
      ),
    [],
  );
  if (openFirst) {
    turns.reverse();
    turns = [...turns.filter((turn) => turn.left), ...turns.filter((turn) => !turn.left)];
  }
  return (
    <ol class={`history ${withGuesses ? "" : "history--brief"}`} aria-label={t("history.clues")}>
      {turns.map((turn, place) => (
        <li key={place} dir={direction}>
          <Icon name={turn.team} /> <span class="unseen">{teamName(turn.team, view)}</span>
          {turn.clue && <b class={turn.struck ? "struck" : ""}>{clueWords(turn.clue, game)}</b>}{" "}
          {turn.notes.length > 0 && <i>{turn.notes.map((note) => t(`note.${note}`)).join(comma())} </i>}
          {withNames && turn.meant && (
            <i>
              {t("history.meant", {
                words: turn.meant.map((card) => cardWord(game, card)).join(comma()),
              })}{" "}
            </i>
          )}
          {openFirst && turn.left > 0 && (
            <span class="history__left">{t("history.left", { count: turn.left })}</span>
          )}
          {(openFirst && turn.left ? [] : turn.guesses).map(({ card, identity, by }, order) => (
            <span key={order} class="history__guess">
              <Icon name={identity} />
              {withGuesses ? (
                <CardName card={game.cards[card]} />
              ) : (
                <bdi class="unseen">{cardWord(game, card)}</bdi>
              )}
              <span class="unseen">{identityName(identity, view)}</span>{" "}
              {withNames && by && (
                <bdi class="history__by">{playerWith(by, view)?.name ?? game.departed[by]}</bdi>
              )}{" "}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** In sudden death both sides guess within one line, which is shown as a line for each run of guesses. */
function bySide(turn: Line): Line[] {
  if (!turn.notes.includes("sudden_death") || !turn.guesses.length) return [turn];
  const lines: Line[] = [];
  for (const guess of turn.guesses) {
    const last = lines[lines.length - 1];
    if (last?.team === guess.side) last.guesses.push(guess);
    else lines.push({ ...turn, team: guess.side, guesses: [guess] });
  }
  return lines;
}

/** As many clues as fit. A long finale turns its own pages on a screen that nobody is holding. */
export function RailHistory({ game, unattended }: { game: GameView; unattended: boolean }) {
  const rail = useRef<HTMLDivElement>(null);
  const over = Boolean(game.result);
  useEffect(() => {
    const pages = rail.current;
    if (!(pages && over && unattended)) return;
    const turning = setInterval(() => {
      const { width } = pages.getBoundingClientRect();
      const next = Math.round(pages.scrollLeft / width) + 1;
      pages.scrollLeft = (next % Math.round(pages.scrollWidth / width)) * width;
    }, PAGE_MS);
    const rewind = () => {
      pages.scrollLeft = 0;
    };
    addEventListener("resize", rewind);
    return () => {
      clearInterval(turning);
      removeEventListener("resize", rewind);
      rewind();
    };
  }, [over, unattended]);
  return (
    <div class="stage__history" dir="ltr" ref={rail}>
      <History game={game} withGuesses={over} openFirst={!over} />
    </div>
  );
}
