import { Mark } from "clients/teams/Mark";
import { CardName } from "shared/grid/CardFace";
import type { Selection } from "shared/grid/selection";
import type { GameView, Identity } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { identityName, teamName } from "shared/text/wording";
import { Icon } from "shared/ui/Icon";

const WORST_FIRST: Identity[] = ["assassin", "red", "blue", "double", "agent", "bystander"];

interface Props {
  game: GameView;
  identities: Identity[];
  agents: number[];
  /** The cards that this seat may guess, while it is guessing at the other side of the key. */
  guessable?: number[];
  selection: Selection;
}

/** The key as cards to find and cards to avoid. */
export function KeyList({ game, identities, agents, guessable, selection }: Props) {
  const { view } = useRoom();
  const open = identities
    .map((identity, place) => ({ identity, place }))
    .filter(({ place }) => !game.cards[place]?.covered)
    .sort((a, b) => WORST_FIRST.indexOf(a.identity) - WORST_FIRST.indexOf(b.identity) || a.place - b.place);
  const wantedCards = guessable ?? agents;
  const titles = guessable ? (["key.open", "key.tried"] as const) : (["key.find", "key.avoid"] as const);
  return (
    <div class="key-list">
      {[true, false]
        .filter((wanted) => open.some(({ place }) => wantedCards.includes(place) === wanted))
        .map((wanted) => (
          <section key={wanted}>
            <h2>{t(titles[wanted ? 0 : 1])}</h2>
            {guessable && wanted && <p class="hint">{t("key.open.line")}</p>}
            <div class="wrap">
              {open
                .filter(({ place }) => wantedCards.includes(place) === wanted)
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
                    {game.marks
                      .filter(({ card }) => card === place)
                      .map(({ side }) => (
                        <span key={side}>
                          {" "}
                          <Mark team={side} identity="bystander" />
                          <span class="unseen">, {t("card.missed", { team: teamName(side, view) })}</span>
                        </span>
                      ))}
                  </button>
                ))}
            </div>
          </section>
        ))}
    </div>
  );
}
