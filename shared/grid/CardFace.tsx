import { useMemo } from "preact/hooks";
import { capitals } from "shared/text";
import { type Face, nameOf, showsCaptions } from "shared/text/captions";
import { Breakable } from "shared/ui/Breakable";
import { Fit } from "shared/ui/Fit";
import { Picture } from "shared/ui/Picture";

const SHORT_CAPTION = 4;

/** As on a map: B3 is in the second column and the third row. */
export function placeName(place: number, columns: number): string {
  return `${"ABCDE"[place % columns]}${Math.floor(place / columns) + 1}`;
}

/** What is printed on a card: its word, or its picture with a caption or else its place. */
export function CardFace({ card, place }: { card: Face; place: string }) {
  const { name, printed } = nameOf(card);
  const label = card.picture && showsCaptions() ? (printed ? name : place) : "";
  // Every view draws every card again, and Preact skips an element that it already has.
  return useMemo(() => printing(card, name, label, place), [name, label, place, card.picture, card.language]);
}

function printing(card: Face, name: string, label: string, place: string) {
  const written = (look: string, lang?: string) => (
    <Fit class={look} lang={lang} of={name}>
      <Breakable text={name} />
    </Fit>
  );
  if (!card.picture) return written("card__word", card.language);
  return (
    <div class={`card__art ${card.picture.startsWith("/pictures/") ? "" : "card__art--photo"}`}>
      <div class="card__frame">
        <Picture path={card.picture}>{written("card__stand-in")}</Picture>
      </div>
      {label &&
        (label === place ? (
          <span class="card__place">{place}</span>
        ) : (
          written(`card__caption ${name.length <= SHORT_CAPTION ? "card__caption--short" : ""}`)
        ))}
    </div>
  );
}

/** A card in a line of text. */
export function CardName({ card }: { card: Face | undefined }) {
  if (!card) return null;
  const { name, printed } = nameOf(card);
  return (
    <>
      {card.picture && <Picture path={card.picture} />}
      <bdi class={printed ? "" : "unseen"}>{capitals(name, card.language)}</bdi>
    </>
  );
}
