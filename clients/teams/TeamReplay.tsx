import { CardName } from "shared/grid/CardFace";
import type { Dress, GridProps } from "shared/grid/Grid";
import { Grid, picked } from "shared/grid/Grid";
import type { PastGameView, TurnView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { ReplayStep } from "shared/room/game";
import { Theatre } from "shared/stage/Theatre";
import { comma, t } from "shared/text";
import { cardWord, clueWords, identityName, namesOf, seatName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";
/** A clue of a finished game: what was meant, what was picked, and by whom. */
export function TeamReplay({ past: game, line, place, count, frame }: ReplayStep) {
  const { view } = useRoom();
  const turn = game.history[line] as TurnView;
  const title = turn.clue
    ? clueWords(turn.clue, game)
    : turn.notes.map((note) => t(`note.${note}`)).join(comma());
  const giver = game.people[game.givers[line] ?? ""]?.name ?? seatName(turn.team, view);
  const detail = t("replay.place", { name: giver, place, count });
  return (
    <Theatre
      {...frame}
      tone={turn.team}
      {...{ title, detail }}
      caption={<Caption {...{ game, turn, giver }} />}
    >
      <Grid key={line} {...boardAt(game, line, turn)} />
    </Theatre>
  );
}

function boardAt(game: PastGameView, line: number, turn: TurnView): GridProps {
  const guessAt = (card: number, { guesses }: TurnView) => guesses.find((guess) => guess.card === card);
  const cards = game.cards.map((card, place) => {
    const later = game.history.slice(line).some((each) => guessAt(place, each));
    return { ...card, covered: guessAt(place, turn)?.identity ?? (later ? null : card.covered) };
  });
  const dress = (place: number): Dress => {
    const guess = guessAt(place, turn);
    const meant = turn.meant?.includes(place);
    const by = game.people[guess?.by ?? ""];
    return picked(by ? [by] : [], {
      look: `${meant ? "card--meant" : ""} ${guess ? "card--picked" : ""} ${meant || guess ? "" : "card--aside"}`,
      turned: meant,
      said: [meant && t("card.meant")],
      delay: guess && 0.5 + 0.45 * turn.guesses.indexOf(guess),
    });
  };
  // Each Duet clue is read from its giver's side of the key.
  const identities = (turn.clue && game.sides?.[turn.team]) || game.key;
  return { board: { layout: game.layout, cards }, identities, dress, shown: true };
}

function Caption({ game, turn, giver }: { game: PastGameView; turn: TurnView; giver: string }) {
  const { view } = useRoom();
  const names = namesOf((turn.intercepted ?? []).map((id) => game.people[id]));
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
