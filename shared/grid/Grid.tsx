import { hunchesAt } from "clients/teams/hunches";
import type { Selection } from "clients/teams/selection";
import { votesFor } from "clients/teams/Votes";
import type { CardView, FaceView, GameView, Identity, Team } from "shared/protocol";
import { TEAMS } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { comma, t } from "shared/text";
import { nameOf } from "shared/text/captions";
import { identityName, teamName } from "shared/text/wording";
import { Character, partOf } from "shared/ui/Character";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";
import { CardFace, placeName } from "./CardFace";
import { enlarge, useEnlarging } from "./CloseUp";

const MOST_HUNCHES = 4;

/** How a replay or the lesson dresses a card. */
export interface CardNote {
  look: string;
  label?: string;
  /** Who has picked it. */
  faces?: FaceView[];
  /** In seconds, before it turns over. */
  delay?: number;
}

interface Props {
  game: Pick<GameView, "layout" | "cards"> & Partial<GameView>;
  /** The key, where this screen may draw it. */
  identities: (Identity | undefined)[] | null;
  /** Absent on a screen that never touches a card. */
  selection?: Selection;
  /** Present on a board that is not the one in play. */
  notes?: (place: number) => CardNote;
}

export function Grid({ game, identities, selection, notes }: Props) {
  const { columns, rows } = game.layout;
  const gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  return (
    <ul
      // In every language, so that "top left" is one card on every screen.
      dir="ltr"
      class={`grid ${identities && !game.result && !notes ? "grid--key" : ""} ${game.history?.length === 0 ? "grid--dealt" : ""}`}
      style={{ gridTemplate }}
      data-columns={columns}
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
          note={notes?.(place)}
        />
      ))}
    </ul>
  );
}

interface CardProps extends Omit<Props, "identities" | "notes"> {
  note?: CardNote;
  card: CardView;
  place: number;
  secret: Identity | undefined;
}

function Card({ game, card, place, secret, selection, note }: CardProps) {
  const { view, me, latest, turning } = useRoom();
  const identity = card.covered ?? secret;
  const pointers = view.players.filter(({ pointing }) => !note && pointing === place).map(({ name }) => name);
  const hunches = note
    ? []
    : hunchesAt(place, view, game, me, selection?.own).filter(({ pointing }) => pointing !== place);
  const faces = note?.faces ?? hunches;
  const votes = votesFor(place, game);
  const count = votes ? `${votes}/${game.vote?.needed}` : pointers.length > 1 && pointers.length;
  const strip = votes > 0 || pointers.length > 0;
  const portraits = faces
    .slice(0, note ? undefined : MOST_HUNCHES)
    .map((each) => <Face key={each.name} of={each} />);
  const missedBy = missedSides(game.marks, place);
  // A screen reader is not kept waiting while a card turns.
  const now = turning === place && !note ? latest.game : undefined;
  const covered = now?.cards[place]?.covered ?? card.covered;
  const known = covered ?? secret;
  const sides =
    secret && view.sides && !note ? TEAMS.map((team) => [team, view.sides?.[team]?.[place]] as const) : [];
  const of = (team: Team) => teamName(team, view);
  const at = placeName(place, game.layout.columns);
  // Two photos with one caption are told apart by their places.
  const twin = nameOf(card).printed && game.cards.some((each) => each !== card && each.word === card.word);
  const shown = twin ? { ...card, word: `${card.word} ${at}` } : card;
  const label = [
    !nameOf(card).printed && at,
    nameOf(shown).name,
    known && identityName(known, view),
    covered && t("card.covered"),
    note?.label,
    ...missedSides((now ?? game).marks, place).map((side) => t("card.missed", { team: of(side) })),
    ...sides.map(([team, seen]) => seen && `${of(team)}: ${identityName(seen)}`),
    pointers.length > 0 && t("card.pointed", { names: pointers.join(comma()) }),
    faces.length > 0 &&
      `${t(note ? "replay.picked" : "card.hunch")} ${faces.map(({ name }) => name).join(comma())}`,
    votes > 0 && t("card.votes", { votes, needed: game.vote?.needed ?? 0 }),
  ];
  const look = [
    "card",
    card.picture && "card--picture",
    note?.look,
    selection?.marked?.includes(place) && "card--meant",
    now && "card--turning",
    identity && `card--known fill--${identity}`,
    card.covered && "card--covered",
    strip ? "card--pointed" : faces.length > 0 && "card--faced",
    sides.length + missedBy.length > 0 && "card--marked",
    sides.length > 0 && "card--two-sided",
  ];
  const style = { animationDelay: `${note?.delay ?? (game.history?.length === 0 ? place * 0.03 : 0)}s` };
  const select = selection?.allows(place) ? () => selection.toggle(place) : undefined;
  const enlarging = useEnlarging(() => enlarge(game.cards, place), select);
  const common = {
    ...(card.picture && !note && enlarging),
    style,
    class: look.filter(Boolean).join(" "),
    "aria-label": label.filter(Boolean).join(comma()),
  };
  const face = (
    <>
      {identity && <Icon name={identity} />}
      {card.covered && <Character part={partOf(card.covered)} which={place} />}
      <CardFace card={shown} place={at} />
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
      {/* Outside the button, so that voice control finds it by its word alone. */}
      {strip && (
        <span class="card__pointers" aria-hidden="true">
          {count && <b key={count}>{count}</b>}
          {!votes && portraits}
          {pointers.join(comma())}
        </span>
      )}
      {!strip && faces.length > 0 && (
        <span class={`card__faces ${note ? "card__faces--flying" : ""}`} aria-hidden="true">
          {portraits}
          {faces.length > portraits.length && <b>{faces.length}</b>}
        </span>
      )}
    </li>
  );
}

function missedSides(marks: GameView["marks"] | undefined, place: number): Team[] {
  return (marks ?? []).filter((mark) => mark.card === place).map((mark) => mark.side);
}

export function Mark({ team, identity }: { team: Team; identity: Identity }) {
  return (
    <span class={`mark fill--${team}`}>
      <Icon name={team} />
      <Icon name={identity} />
    </span>
  );
}
