import type { Dress, GridProps } from "shared/grid/Grid";
import { Grid } from "shared/grid/Grid";
import type { GameView, View } from "shared/protocol";
import { TEAMS } from "shared/protocol";
import type { Room } from "shared/room/context";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { identityName, namesOf, teamName } from "shared/text/wording";
import { Face } from "shared/ui/Face";
import { hunchesAt } from "./hunches";
import { Mark, missed } from "./Mark";
import { ballotsOf, votesFor } from "./Votes";

const MOST_HUNCHES = 4;
const DEALING_SECONDS = 0.03;

interface Props extends Pick<GridProps, "identities" | "selection"> {
  game: GameView;
}

/** The board in play, with its marks, pointers, hunches and votes. */
export function TeamGrid({ game, identities, selection }: Props) {
  const room = useRoom();
  const dealt = game.history.length === 0;
  const dress = (place: number): Dress => {
    // A screen reader is not kept waiting while a card turns.
    const now = room.turning === place ? room.latest.game : undefined;
    const marks = marksAt(place, game, room.view, Boolean(identities?.[place]));
    const wishes = wishesAt(place, game, room, selection?.own);
    const heard = now ? marksAt(place, now, room.view, Boolean(identities?.[place])) : marks;
    return {
      look: [marks.look, wishes.look, now && "card--turning"].filter(Boolean).join(" "),
      said: [...(heard.said ?? []), ...(wishes.said ?? [])],
      covered: now?.cards[place]?.covered,
      marks: marks.marks,
      beside: wishes.beside,
      delay: dealt ? place * DEALING_SECONDS : 0,
    };
  };
  const look = `${identities && !game.result ? "grid--key" : ""} ${dealt ? "grid--dealt" : ""}`;
  return <Grid board={game} {...{ identities, selection, look, dress }} />;
}

/** Both sides of a Duet key once it is shown, and until then the bystanders that one side has met. */
function marksAt(place: number, game: GameView, view: View, withKey: boolean): Dress {
  const met = missed(
    game.marks.filter(({ card }) => card === place).map(({ side }) => side),
    view,
  );
  if (!(withKey && view.sides)) return met;
  const sides = TEAMS.map((team) => [team, view.sides?.[team]?.[place]] as const);
  return {
    look: "card--marked card--two-sided",
    said: [
      ...(met.said ?? []),
      ...sides.map(([team, seen]) => seen && `${teamName(team, view)}: ${identityName(seen)}`),
    ],
    marks: sides.map(([team, seen]) => seen && <Mark key={team} team={team} identity={seen} />),
  };
}

/** Who points at it, votes for it or has a hunch about it. */
function wishesAt(place: number, game: GameView, { view, me }: Room, own: number[] | undefined): Dress {
  const pointers = view.players.filter(({ pointing }) => pointing === place);
  const hunches = hunchesAt(place, view, game, me, own).filter(({ pointing }) => pointing !== place);
  const tallies = ballotsOf(game)
    .map((ballot) => ({ votes: votesFor(place, ballot), needed: ballot.needed }))
    .filter(({ votes }) => votes);
  const votes = tallies.map(({ votes, needed }) => `${votes}/${needed}`).join(" ");
  const portraits = hunches.slice(0, MOST_HUNCHES).map((each) => <Face key={each.name} of={each} />);
  const said = [
    pointers.length > 0 && t("card.pointed", { names: namesOf(pointers) }),
    hunches.length > 0 && `${t("card.hunch")} ${namesOf(hunches)}`,
    ...tallies.map((tally) => t("card.votes", tally)),
  ];
  if (votes || pointers.length) {
    const count = votes || (pointers.length > 1 && pointers.length);
    const strip = (
      <span class="card__pointers" aria-hidden="true">
        {count && <b key={count}>{count}</b>}
        {!votes && portraits}
        {namesOf(pointers)}
      </span>
    );
    return { look: "card--pointed", said, beside: strip };
  }
  if (!hunches.length) return {};
  const faces = (
    <span class="card__faces" aria-hidden="true">
      {portraits}
      {hunches.length > portraits.length && <b>{hunches.length}</b>}
    </span>
  );
  return { look: "card--faced", said, beside: faces };
}
