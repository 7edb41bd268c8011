import { enlarge } from "shared/grid/CloseUp";
import type { GameView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { nameOf } from "shared/text/captions";
import { cardWord, isTeacher, teamName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { Picture } from "shared/ui/Picture";

const MOST_NAMED = 2;

interface Props {
  game: GameView;
  sides: Team[];
  card: number | null;
}

/** "End turn" has a place of its own, so that a second tap on "Guess" cannot land on it. */
export function GuessBar({ game, sides, card }: Props) {
  const { view, you, act } = useRoom();
  const voting = game.vote && you.role === "operative" && !isTeacher(you.player, view);
  const mine = game.votes[you.player ?? ""];
  const words = voting ? (mine === card ? "vote.cast" : "vote.for") : "guess";
  return (
    <div class="row guess-bar">
      {sides.length === 1 && <Thumbnail game={game} card={card} />}
      {sides.map((side) => (
        <Confirm
          key={side}
          game={game}
          look={sides.length > 1 ? side : "primary"}
          label={(word) => t(sides.length > 1 ? "guess.for" : words, { word, team: whoGuesses(side, view) })}
          card={card}
          barred={card !== null && !game.guessable[side]?.includes(card)}
          onConfirm={(chosen) => act({ type: "guess", card: chosen, side })}
        />
      ))}
      {!game.sudden_death && (
        <Button
          disabled={!game.may_stop}
          aria-pressed={voting ? mine === "end_turn" : undefined}
          onClick={() => act({ type: "end_turn" })}
        >
          <Icon name="stop" /> {t("guess.stop")}
        </Button>
      )}
    </div>
  );
}

/** Its people, while they are few enough to name on a button. */
function whoGuesses(side: Team, view: View): string {
  const people = view.players.filter(({ sides }) => sides.length === 1 && sides[0] === side);
  return people.length && people.length <= MOST_NAMED
    ? people.map(({ name }) => name).join(comma())
    : teamName(side, view);
}

/** The selected picture, which a tap enlarges. It keeps its place without one, so that no button moves. */
export function Thumbnail({ game, card }: { game: GameView; card: number | null }) {
  if (!game.cards.some(({ picture }) => picture)) return null;
  const picture = card !== null && game.cards[card]?.picture;
  const open = () => enlarge(game.cards, picture ? card : game.cards.findIndex((each) => each.picture));
  return (
    <button type="button" class="button button--icon thumbnail" aria-label={t("closeup.open")} onClick={open}>
      {picture ? <Picture path={picture} /> : <Icon name="enlarge" />}
    </button>
  );
}

interface ConfirmProps {
  game: GameView;
  label: (word: string) => string;
  look?: Team | "primary";
  card: number | null;
  barred?: boolean;
  onConfirm: (card: number) => void;
}

/** Stays focusable without a card, as a harmless place for a remote or a keyboard to wait. */
export function Confirm({ game, label, look = "primary", card, barred, onConfirm }: ConfirmProps) {
  const face = card === null ? undefined : game.cards[card];
  const word = card === null ? "" : cardWord(game, card);
  const pictured = face && !nameOf(face).printed;
  const text = face ? label(pictured ? t("guess.this") : word) : t("guess.select");
  return (
    <button
      type="button"
      class={`button button--${look} confirm`}
      aria-disabled={card === null || Boolean(barred)}
      onClick={() => card !== null && !barred && onConfirm(card)}
    >
      <Fit class="confirm__label" of={text}>
        {face && <Icon name="tick" />} {text}
      </Fit>
      {pictured && <span class="unseen">, {word}</span>}
    </button>
  );
}
