import { CardName } from "shared/grid/CardFace";
import type { CardView, FaceView, PartyClueView } from "shared/protocol";
import { t } from "shared/text";
import { clueWords } from "shared/text/wording";
import { Face } from "shared/ui/Face";

interface Props {
  giver: FaceView | undefined;
  clue: PartyClueView;
  /** Those that were meant. */
  cards: CardView[];
  points: number;
  bravos?: number;
}

/** A clue that has been played, without its board. */
export function Quote({ giver, clue, cards, points, bravos }: Props) {
  return (
    <div class="quote">
      <p class="quote__clue">{clueWords(clue, { cards })}</p>
      <p>
        {cards.map((card, place) => (
          <span key={place} class="quote__card fill--agent">
            <CardName card={card} />
          </span>
        ))}
      </p>
      <Credit {...{ giver, points, bravos }} />
    </div>
  );
}

export function Credit({ giver, points, bravos }: Pick<Props, "giver" | "points" | "bravos">) {
  return (
    <p class="quote__credit">
      {giver && <Face of={giver} />} <bdi>{giver?.name}</bdi> <bdi dir="ltr">+{points}</bdi>
      {bravos ? <b> · {t("party.bravos", { count: bravos })}</b> : null}
    </p>
  );
}

export function cardsAt(cards: CardView[], places: number[] | null): CardView[] {
  return cards.filter((_, place) => places?.includes(place));
}
