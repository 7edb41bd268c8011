import { PartyReplay, partyLines } from "clients/party/PartyReplay";
import { interceptors } from "clients/teams/hunches";
import { useState } from "preact/hooks";
import { CardName } from "shared/grid/CardFace";
import { type CardNote, Grid } from "shared/grid/Grid";
import type { PastGameView, TurnView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useGames } from "shared/room/useRecord";
import { Theatre } from "shared/stage/Theatre";
import { comma, t } from "shared/text";
import { cardWord, clueWords, identityName, seatName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import type { Closable } from "shared/ui/Sheet";

interface Props extends Closable {
  number: number;
  line: number;
  /** Absent on a screen that only follows. */
  onStep?: (line: number) => void;
}

/** A finished game, clue by clue: what was meant, what was picked, and by whom. */
export function Replay({ number, line, onStep, onClose }: Props) {
  const { view } = useRoom();
  const { record, fault } = useGames(`number=${number}`);
  const game = record?.games[0] && withoutEntered(record.games[0]);
  const history = game?.history ?? [];
  const worthShowing = game?.rounds
    ? partyLines(game).map((_, place) => place)
    : history.map((_, place) => place).filter((place) => isWorthShowing(history[place]));
  const at = Math.max(0, worthShowing.filter((place) => place <= line).length - 1);
  const [previous, shown = 0, next] = [-1, 0, 1].map((step) => worthShowing[at + step]);
  const turn = history[shown];
  const name = t("replay.of", { number });
  const more = next !== undefined || !game;
  // The last button has the focus, and is always the way on.
  const buttons = (
    <>
      {onStep && (
        <Button look="quiet" aria-disabled={!more} onClick={() => more && onClose()}>
          {t("skip")}
        </Button>
      )}
      {onStep && (
        <Button
          aria-disabled={previous === undefined}
          onClick={() => previous !== undefined && onStep(previous)}
        >
          {t("replay.previous")}
        </Button>
      )}
      <Button
        look={onStep ? "primary" : "plain"}
        onClick={() => (onStep && more ? next !== undefined && onStep(next) : onClose())}
      >
        {t(more ? (onStep ? "replay.next" : "skip") : "done")}
      </Button>
    </>
  );
  const frame = { name, buttons, onClose };
  if (game?.rounds) return <PartyReplay {...{ game, at, frame }} />;
  if (!(game && turn)) return <Theatre {...frame} tone="bystander" title={name} caption={fault} />;

  const title = turn.clue
    ? clueWords(turn.clue, game)
    : turn.notes.map((note) => t(`note.${note}`)).join(comma());
  const giver = game.people[game.givers[shown] ?? ""]?.name ?? seatName(turn.team, view);
  const detail = t("replay.place", { name: giver, place: at + 1, count: worthShowing.length });
  return (
    <Theatre
      {...frame}
      tone={turn.team}
      {...{ title, detail }}
      caption={<Caption {...{ game, turn, giver }} />}
    >
      <Grid key={shown} {...boardAt(game, shown, turn)} />
    </Theatre>
  );
}

/** A past game on this screen alone. */
export function OwnReplay({ number, from = 0, onClose }: Closable & { number: number; from?: number }) {
  const [line, setLine] = useState(from);
  return <Replay {...{ number, line, onClose }} onStep={setLine} />;
}

/** Games of format 2 name a spymaster who only entered what the room called out. */
function withoutEntered(game: PastGameView): PastGameView {
  const history = game.history.map((turn, line) => ({
    ...turn,
    guesses: turn.guesses.map((guess) => (guess.by === game.givers[line] ? { ...guess, by: null } : guess)),
  }));
  return { ...game, history };
}

function isWorthShowing(turn: TurnView | undefined): boolean {
  return Boolean(turn && (turn.guesses.length || (turn.clue && !turn.struck)));
}

function boardAt(game: PastGameView, line: number, turn: TurnView) {
  const guessAt = (card: number, { guesses }: TurnView) => guesses.find((guess) => guess.card === card);
  const cards = game.cards.map((card, place) => {
    const later = game.history.slice(line).some((each) => guessAt(place, each));
    return { ...card, covered: guessAt(place, turn)?.identity ?? (later ? null : card.covered) };
  });
  const notes = (place: number): CardNote => {
    const guess = guessAt(place, turn);
    const meant = turn.meant?.includes(place);
    const by = game.people[guess?.by ?? ""];
    return {
      look: `${meant ? "card--meant" : ""} ${guess ? "card--picked" : ""} ${meant || guess ? "" : "card--aside"}`,
      label: meant ? t("card.meant") : undefined,
      faces: by && [by],
      delay: guess && 0.5 + 0.45 * turn.guesses.indexOf(guess),
    };
  };
  // Each Duet clue is read from its giver's side of the key.
  const identities = (turn.clue && game.sides?.[turn.team]) || game.key;
  return { game: { layout: game.layout, cards }, identities, notes };
}

function Caption({ game, turn, giver }: { game: PastGameView; turn: TurnView; giver: string }) {
  const { view } = useRoom();
  const names = interceptors(turn)
    .map((id) => game.people[id]?.name)
    .join(comma());
  const words = turn.meant?.map((card) => cardWord(game, card)).join(comma());
  return (
    <>
      {turn.clue && (
        <p class="me">
          {words ? t("replay.meant", { name: giver, words }) : t("replay.unmarked", { name: giver })}
        </p>
      )}
      <p>
        {turn.notes.includes("cover")
          ? t("replay.covered", { name: giver })
          : t(turn.guesses.length ? "replay.picked" : "replay.nothing")}{" "}
        {turn.guesses.map(({ card, identity, by }, order) => (
          <span key={order} class="history__guess">
            <Icon name={identity} />
            <CardName card={game.cards[card]} /> <span class="unseen">{identityName(identity, view)}</span>
            {by && game.people[by] && <bdi class="history__by">{game.people[by].name}</bdi>}
          </span>
        ))}
      </p>
      {names && <p>{t("replay.intercepted", { names })}</p>}
    </>
  );
}
