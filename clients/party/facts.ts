import type { CircleView, PartyView, View } from "shared/protocol";
import type { People } from "./reveal";

export function peopleOf({ players, party }: View): People {
  const people: People = { ...party?.departed };
  for (const player of players) people[player.id] = player;
  return people;
}

export function ownCircle({ circles }: PartyView, id: string | undefined): CircleView | undefined {
  return circles.find(({ players }) => id && players.includes(id));
}

/** The one whose clue has earned its giver most. */
export function bestRead({ circles, gains }: PartyView): CircleView | undefined {
  const earned = ({ giver }: CircleView) => gains[giver ?? ""] ?? 0;
  return circles
    .filter(({ clue }) => clue)
    .reduce<CircleView | undefined>(
      (best, each) => (best && earned(best) >= earned(each) ? best : each),
      undefined,
    );
}

/** Those of these circles who have answered in this step, or are waited for. */
export function owing({ phase, party }: View, circles: CircleView[]): string[] {
  const asked = ({ players, giver, clue }: CircleView) =>
    phase === "write" || (phase === "pick" && clue) ? players.filter((id) => id !== giver) : [];
  return circles
    .reduce<string[]>((all, circle) => all.concat(asked(circle)), [])
    .filter((id) => !party?.departed[id]);
}

/** Best first. Those who tie share a rank. */
export function ranking(scores: Record<string, number>) {
  const sorted = Object.entries(scores).sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return sorted.map(([id, score]) => ({
    id,
    score,
    rank: 1 + sorted.findIndex((each) => each[1] === score),
  }));
}
