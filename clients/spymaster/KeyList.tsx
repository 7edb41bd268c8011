import { CardName } from "shared/board/CardFace";
import type { Selection } from "shared/board/selection";
import type { GameView, Identity } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { identityName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";

const WORST_FIRST: Identity[] = ["assassin", "red", "blue", "double", "agent", "bystander"];

interface Props {
  game: GameView;
  identities: Identity[];
  agents: number[];
  selection: Selection;
}

/** The key as cards to find and cards to avoid. */
export function KeyList({ game, identities, agents, selection }: Props) {
  const { view } = useRoom();
  const open = identities
    .map((identity, place) => ({ identity, place }))
    .filter(({ place }) => !game.cards[place]?.covered)
    .sort((a, b) => WORST_FIRST.indexOf(a.identity) - WORST_FIRST.indexOf(b.identity) || a.place - b.place);
  return (
    <div class="key-list">
      {[true, false].map((wanted) => (
        <section key={wanted}>
          <h2>{t(wanted ? "key.find" : "key.avoid")}</h2>
          <div class="wrap">
            {open
              .filter(({ place }) => agents.includes(place) === wanted)
              .map(({ identity, place }) => (
                <button
                  type="button"
                  key={place}
                  class={`key-list__word fill--${identity}`}
                  aria-pressed={selection.card === place || Boolean(selection.marked?.includes(place))}
                  aria-disabled={!selection.allows(place)}
                  onClick={() => selection.toggle(place)}
                >
                  <Icon name={identity} /> <CardName card={game.cards[place]} />
                  <span class="unseen">, {identityName(identity, view)}</span>
                </button>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}
