import type { CircleView, PartyView, View } from "shared/protocol";
import { t } from "shared/text";
import type { People } from "./reveal";

export function peopleOf({ players, party }: View): People {
  const people: People = { ...party?.departed };
  for (const player of players) people[player.id] = player;
  return people;
}

export function ownCircle({ circles }: PartyView, id: string | undefined): CircleView | undefined {
  return circles.find(({ players }) => id && players.includes(id));
}

/** Those who have answered in this step, or are asked to. */
export function owing({ phase }: View, { circles, stage, departed }: PartyView): string[] {
  const asked = ({ players, giver, clue }: CircleView) => {
    if (phase === "write") return players.filter((id) => !stage.length || stage.includes(id));
    return phase === "pick" && clue ? players.filter((id) => id !== giver) : [];
  };
  return circles
    .reduce<string[]>((all, circle) => all.concat(asked(circle)), [])
    .filter((id) => !departed[id]);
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

/** With more, no screen lists everybody. */
const MOST_LISTED = 8;
const LISTED_OF_A_CROWD = 5;

export function listed({ scores }: PartyView): number {
  const count = Object.keys(scores).length;
  return count > MOST_LISTED ? LISTED_OF_A_CROWD : count;
}

export function placeOf(scores: Record<string, number>, id: string | undefined): string {
  const ranked = ranking(scores);
  const own = ranked.find((each) => each.id === id);
  return own && ranked[0]?.score ? t("party.place", { place: own.rank, count: ranked.length }) : "";
}

/** From its reveal on, the standings would give the ending away. */
export function isLastClue({ final, round, rounds, ends, turn, turns }: PartyView): boolean {
  return (final || (ends === null && round === rounds)) && turn > 0 && turn === turns;
}

export function tableName(number: number | string | null): string {
  return number ? t("party.table", { number }) : "";
}
