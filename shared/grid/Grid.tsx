import type { ComponentChildren } from "preact";
import { type Dispatch, type StateUpdater, useState } from "preact/hooks";
import type { CardView, FaceView, Identity, LayoutView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { nameOf } from "shared/text/captions";
import { identityName, namesOf } from "shared/text/wording";
import { Character, partOf } from "shared/ui/Character";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";
import { useId } from "shared/ui/useId";
import { CardFace, placeName } from "./CardFace";
import { enlarge } from "./CloseUp";
import { useHolding } from "./holding";
import { Peek, usePeeking } from "./Peek";
import type { Selection } from "./selection";

const SHORT_BACK = 20;
const MOST_FACES = 7;
const FACES_BESIDE_A_COUNT = 3;

/** What a game, a replay or the tutorial puts on a card. */
export interface Dress {
  look?: string;
  /** For a screen reader, which is told of a cover at once, while the card is still turning. */
  said?: (string | false | undefined)[];
  covered?: Identity | null;
  /** Its back is printed on it, as that of a covered card is. */
  turned?: boolean;
  marks?: ComponentChildren;
  /** Outside the button, so that voice control finds it by its word alone. */
  beside?: ComponentChildren;
  /** In seconds, before it appears or turns over. */
  delay?: number;
}

export interface Board {
  layout: LayoutView;
  cards: CardView[];
}

export interface GridProps {
  board: Board;
  /** The key, where this screen may draw it. */
  identities: (Identity | undefined)[] | null;
  /** Absent on a screen that never touches a card. */
  selection?: Selection;
  look?: string;
  dress?: (place: number) => Dress;
  /** It is part of a show, and its pictures are not enlarged. */
  shown?: boolean;
}

export function Grid({ board, identities, look = "", dress, ...rest }: GridProps) {
  const { columns, rows } = board.layout;
  const gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  const [peeked, setPeeked] = useState<number>();
  return (
    <>
      <ul
        // In every language, so that "top left" is one card on every screen.
        dir="ltr"
        class={`grid ${look}`}
        style={{ gridTemplate }}
        data-columns={columns}
        aria-label={t("board")}
      >
        {board.cards.map((card, place) => (
          <Card
            key={place}
            {...{ board, card, place, setPeeked }}
            secret={identities?.[place]}
            dress={dress?.(place) ?? {}}
            {...rest}
          />
        ))}
      </ul>
      <Peek
        card={board.cards[peeked ?? -1]}
        invites={Boolean(rest.selection) && board.cards.some(({ back, covered }) => back && !covered)}
      />
    </>
  );
}

interface CardProps extends Pick<GridProps, "board" | "selection" | "shown"> {
  card: CardView;
  place: number;
  secret: Identity | undefined;
  dress: Dress;
  setPeeked: Dispatch<StateUpdater<number | undefined>>;
}

function Card({ board, card, place, secret, selection, dress, shown, setPeeked }: CardProps) {
  const { view } = useRoom();
  const identity = card.covered ?? secret;
  const covered = dress.covered ?? card.covered;
  const known = covered ?? secret;
  const at = placeName(place, board.layout.columns);
  // Two photos with one caption are told apart by their places.
  const twin = nameOf(card).printed && board.cards.some((each) => each !== card && each.word === card.word);
  const named = twin ? { ...card, word: `${card.word} ${at}` } : card;

  const printedBack = (card.covered || dress.turned) && card.back;
  const label = [
    !nameOf(card).printed && at,
    nameOf(named).name,
    known && identityName(known, view),
    covered && t("card.covered"),
    printedBack,
    ...(dress.said ?? []),
  ];
  const look = [
    "card",
    card.picture && "card--picture",
    card.back && (printedBack ? "card--turned" : "card--backed"),
    printedBack && printedBack.length > SHORT_BACK && "card--defined",
    dress.look,
    selection?.marked?.includes(place) && "card--meant",
    identity && `card--known fill--${identity}`,
    card.covered && "card--covered",
  ];
  const select = selection?.allows(place) ? () => selection.toggle(place) : undefined;
  const closeUp = () => enlarge(board.cards, place);
  const enlarging = useHolding(closeUp, select ?? closeUp);
  const peeking = usePeeking(place, setPeeked, select);
  const backId = useId();
  const common = {
    ...(card.picture && !shown && enlarging),
    ...(card.back && peeking),
    "aria-describedby": card.back && !printedBack ? backId : undefined,
    style: { animationDelay: `${dress.delay ?? 0}s` },
    class: look.filter(Boolean).join(" "),
    "aria-label": label.filter(Boolean).join(comma()),
  };
  const face = (
    <>
      {identity && <Icon name={identity} />}
      {card.covered && <Character part={partOf(card.covered)} which={place} />}
      <CardFace card={named} place={at} />
      {printedBack && (
        <span class="card__back" dir="auto">
          {printedBack}
        </span>
      )}
      <span class="card__marks">{dress.marks}</span>
    </>
  );
  return (
    <li>
      {selection ? (
        <button
          type="button"
          aria-pressed={selection.card === place || Boolean(selection.marked?.includes(place))}
          aria-disabled={!selection.allows(place)}
          onClick={() => selection.toggle(place)}
          {...common}
        >
          {face}
        </button>
      ) : (
        <div role="img" {...common}>
          {face}
        </div>
      )}
      {dress.beside}
      {card.back && (
        <span id={backId} hidden>
          {t("card.back", { back: card.back })}
        </span>
      )}
    </li>
  );
}

/** With the faces of those who have picked it. */
export function picked(faces: FaceView[], dress: Dress): Dress {
  if (!faces.length) return dress;
  return {
    ...dress,
    look: `${dress.look ?? ""} card--faced`,
    said: [...(dress.said ?? []), `${t("replay.picked")} ${namesOf(faces)}`],
    beside: (
      <span class="card__faces card__faces--flying" aria-hidden="true">
        {faces.slice(0, faces.length > MOST_FACES ? FACES_BESIDE_A_COUNT : MOST_FACES).map((each) => (
          <Face key={each.name} of={each} />
        ))}
        {faces.length > MOST_FACES && <b>{faces.length}</b>}
      </span>
    ),
  };
}
