import { Grid } from "shared/grid/Grid";
import type { CircleView, Identity, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { peopleOf } from "./facts";
import { type Beat, revealed } from "./reveal";
import type { Answer } from "./useAnswer";

interface Props {
  party: PartyView;
  circle: CircleView | undefined;
  beat: Beat;
  answer: Answer | undefined;
}

/** The board, with a hand, one's own picks or a reveal on it. */
export function Cards({ party, circle, beat, answer }: Props) {
  const { view, me } = useRoom();
  if (circle?.picks) return <Grid {...revealed(party, circle, peopleOf(view), beat)} />;
  // While one picks, one's own hand would only mislead.
  const own = view.phase === "write" ? view.hand : null;
  const identities = party.cards.map((_, place): Identity | undefined => {
    if (own?.assassins.includes(place)) return "assassin";
    return own?.agents.includes(place) ? "agent" : undefined;
  });
  return (
    <Grid
      board={party}
      look={own ? "grid--key" : ""}
      identities={own && identities}
      selection={me && answer?.selection}
    />
  );
}
