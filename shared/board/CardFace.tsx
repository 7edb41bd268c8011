import { useMemo } from "preact/hooks";
import { capitals } from "shared/text";
import { type Face, nameOf, showsCaptions } from "shared/text/captions";
import { Breakable } from "shared/ui/Breakable";
import { Fit } from "shared/ui/Fit";
import { Picture } from "shared/ui/Picture";

/** What a photo without a caption is called. It needs only a corner. */
const PLACE = /^[A-E][1-5]$/;

/** What is printed on a card: its word, or its picture and caption. */
export function CardFace({ card }: { card: Face }) {
  const { name, printed } = nameOf(card);
  const captioned = Boolean(card.picture) && printed && showsCaptions();
  // Every view draws every card again, and Preact skips an element that it already has.
  return useMemo(() => printing(card, name, captioned), [name, captioned, card.picture, card.language]);
}

function printing(card: Face, name: string, captioned: boolean) {
  const written = (look: string, lang?: string) => (
    <Fit class={look} lang={lang} of={name}>
      <Breakable text={name} />
    </Fit>
  );
  if (!card.picture) return written("card__word", card.language);
  return (
    <div class="card__art">
      <div class="card__frame">
        <Picture path={card.picture}>{written("card__stand-in")}</Picture>
      </div>
      {captioned && (PLACE.test(name) ? <span class="card__place">{name}</span> : written("card__caption"))}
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
