import { later } from "clients/later";
import { useState } from "preact/hooks";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { TileFace } from "./Tiles";

const CardsSheet = later("CardsSheet");

const ART = { words: "open-book", riddles: "framed-picture", things: "red-apple" };
const KINDS = Object.keys(ART) as (keyof typeof ART)[];

/** What the chosen game is played with. */
export function CardTiles() {
  const { view, act } = useRoom();
  const [open, setOpen] = useState(false);
  const { cards: chosen, own } = view.deal;
  return (
    <fieldset class="card-tiles" aria-label={t("settings.cards")}>
      <div class="tiles">
        {KINDS.map((cards) => (
          <button
            type="button"
            key={cards}
            class="tile"
            aria-pressed={cards === chosen}
            onClick={() => cards !== chosen && act({ type: "configure", settings: { cards } })}
          >
            <TileFace art={ART[cards]} name={t(`cards.${cards}`)} />
          </button>
        ))}
        <button
          type="button"
          class={`tile ${own ? "tile--in-play" : ""}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <TileFace art="pencil" name={t("cards.own")} />
        </button>
      </div>
      {open && <CardsSheet onClose={() => setOpen(false)} />}
    </fieldset>
  );
}
