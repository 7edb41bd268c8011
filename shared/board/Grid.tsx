import type { CardView, GameView, Identity, Team } from "shared/protocol";
import { TEAMS } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { identityName, teamName } from "shared/text/wording";
import { Breakable } from "shared/ui/Breakable";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import type { Selection } from "./selection";

interface Props {
  game: GameView;
  /** The key, where this screen may draw it. */
  identities: Identity[] | null;
  /** Absent on a screen that never touches a card. */
  selection?: Selection;
}

export function Grid({ game, identities, selection }: Props) {
  const { columns, rows } = game.layout;
  const gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  return (
    <ul
      class={`grid ${identities && !game.result ? "grid--key" : ""}`}
      style={{ gridTemplate }}
      aria-label={t("board")}
    >
      {game.cards.map((card, place) => (
        <Card
          key={place}
          game={game}
          card={card}
          place={place}
          secret={identities?.[place]}
          selection={selection}
        />
      ))}
    </ul>
  );
}

interface CardProps extends Omit<Props, "identities"> {
  card: CardView;
  place: number;
  secret: Identity | undefined;
}

function Card({ game, card, place, secret, selection }: CardProps) {
  const { view } = useRoom();
  const identity = card.covered ?? secret;
  const pointers = view.players.filter(({ pointing }) => pointing === place).map(({ name }) => name);
  const missedBy = game.marks.filter((mark) => mark.card === place).map((mark) => mark.side);
  const sides = secret && view.sides ? TEAMS.map((team) => [team, view.sides?.[team]?.[place]] as const) : [];
  const of = (team: Team) => teamName(team, view);
  const label = [
    card.word,
    identity && identityName(identity, view),
    card.covered && t("card.covered"),
    ...missedBy.map((side) => t("card.missed", { team: of(side) })),
    ...sides.map(([team, seen]) => seen && `${of(team)}: ${identityName(seen)}`),
    pointers.length > 0 && t("card.pointed", { names: pointers.join(", ") }),
  ];
  const look = [
    "card",
    identity && `card--known fill--${identity}`,
    card.covered && "card--covered",
    pointers.length > 0 && "card--pointed",
    sides.length + missedBy.length > 0 && "card--marked",
    sides.length > 0 && "card--two-sided",
  ];
  const common = { class: look.filter(Boolean).join(" "), "aria-label": label.filter(Boolean).join(", ") };
  const face = (
    <>
      {identity && <Icon name={identity} />}
      <Fit class="card__word" lang={card.language} of={card.word}>
        <Breakable text={card.word} />
      </Fit>
      <span class="card__marks">
        {sides.map(([team, seen]) => seen && <Mark key={team} team={team} identity={seen} />)}
        {!sides.length && missedBy.map((side) => <Mark key={side} team={side} identity="bystander" />)}
      </span>
    </>
  );
  return (
    <li>
      {selection ? (
        <button
          type="button"
          aria-pressed={selection.card === place}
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
      {/* Outside the button, so that voice control finds it by its word alone. */}
      {pointers.length > 0 && (
        <span class="card__pointers" aria-hidden="true">
          {pointers.length > 1 && <b>{pointers.length}</b>}
          {pointers.join(", ")}
        </span>
      )}
    </li>
  );
}

function Mark({ team, identity }: { team: Team; identity: Identity }) {
  return (
    <span class={`mark fill--${team}`}>
      <Icon name={team} />
      <Icon name={identity} />
    </span>
  );
}
