import { useLayoutEffect, useState } from "preact/hooks";
import { useGame, useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { capitals, t } from "shared/text";
import { type Face, nameOf, showCaptions, showsCaptions } from "shared/text/captions";
import { Button, Switch } from "shared/ui/controls";
import { Picture } from "shared/ui/Picture";
import { Sheet } from "shared/ui/Sheet";

interface Shown {
  cards: Face[];
  place: number;
}

let show: (shown: Shown | null) => void = () => {};

export function enlarge(cards: Face[], place: number): void {
  show({ cards, place });
}

/** Outside the board, whose layers would lie over a sheet. */
export function CloseUp() {
  const [shown, setShown] = useState<Shown | null>(null);
  useLayoutEffect(() => {
    show = setShown;
  }, []);
  const { photos, aside } = useRoom().view;
  useChange(`${photos} ${aside}`, () => setShown(null));
  const card = shown?.cards[shown.place];
  if (!(shown && card?.picture)) return null;
  const { name, printed } = nameOf(card);
  const places = shown.cards.map((_, place) => place).filter((place) => shown.cards[place]?.picture);
  const step = (by: number) => {
    const place = places[(places.indexOf(shown.place) + by + places.length) % places.length];
    enlarge(shown.cards, place ?? shown.place);
  };
  return (
    <Sheet title={t("closeup")} onClose={() => setShown(null)}>
      <div class="close-up">
        <Picture path={card.picture} large />
        <p role="status">
          <bdi class={printed ? "" : "unseen"}>{capitals(name, "")}</bdi>
        </p>
      </div>
      <div class="row">
        <Button onClick={() => step(-1)}>{t("closeup.previous")}</Button>
        <Button onClick={() => step(1)}>{t("closeup.next")}</Button>
      </div>
      <p class="hint">{t("closeup.line")}</p>
    </Sheet>
  );
}

/** The menu's entries for a board with pictures. */
export function PictureControls({ onDone }: { onDone: () => void }) {
  const { view } = useRoom();
  const cards = useGame().cards?.(view) ?? [];
  const first = cards.findIndex((card) => card.picture);
  if (first < 0) return null;
  const open = () => {
    onDone();
    enlarge(cards, first);
  };
  return (
    <>
      <Button aria-haspopup="dialog" onClick={open}>
        {t("closeup.open")}
      </Button>
      <Switch label={t("captions")} hint={t("captions.line")} on={showsCaptions()} onSwitch={showCaptions} />
    </>
  );
}
