import type { Board, Dress, GridProps } from "shared/grid/Grid";
import { picked } from "shared/grid/Grid";
import type { FaceView, Identity, PresentedView } from "shared/protocol";
import { comma, t } from "shared/text";
import { cardWord, namesOf } from "shared/text/wording";

/** How far a party game's reveal has got. */
export const BEATS = ["faces", "meant", "assassin", "scores"] as const;
export type Beat = (typeof BEATS)[number];

const MOST_VICTIMS_NAMED = 4;

export type People = Record<string, FaceView | undefined>;

export function facesOf(ids: string[], people: People): FaceView[] {
  return ids.map((id) => people[id]).filter((each): each is FaceView => Boolean(each));
}

function pickersOf({ picks }: PresentedView, cards: number[], people: People): FaceView[] {
  const pickers = Object.entries(picks ?? {}).filter(([, own]) => own.some((card) => cards.includes(card)));
  return facesOf(
    pickers.map(([id]) => id),
    people,
  );
}

export function victims(clue: PresentedView, people: People): FaceView[] {
  return pickersOf(clue, clue.assassins ?? [], people);
}

/** What a grid takes to show who picked what, and then what was meant. */
export function revealed(board: Board, clue: PresentedView, people: People, beat: Beat): GridProps {
  const reached = (wanted: Beat) => BEATS.indexOf(beat) >= BEATS.indexOf(wanted);
  const faces = board.cards.map((_, place) => pickersOf(clue, [place], people));
  const identities = faces.map((those, place): Identity | undefined => {
    if (reached("meant") && clue.meant?.includes(place)) return "agent";
    return reached("assassin") && those.length && clue.assassins?.includes(place) ? "assassin" : undefined;
  });
  const dress = (place: number): Dress => {
    const idle = reached("meant") && !faces[place]?.length;
    return picked(faces[place] ?? [], {
      look: identities[place] ? "card--revealed" : idle ? "card--idle" : "",
      turned: Boolean(identities[place]),
      delay: 0.3 * Math.max(0, clue.meant?.indexOf(place) ?? 0),
    });
  };
  return { board, identities, dress, shown: true };
}

/** The same in words. */
export function revealWords(board: Board, clue: PresentedView, people: People): string {
  const words = clue.meant?.map((card) => cardWord(board, card)).join(comma()) ?? "";
  const caught = victims(clue, people);
  const meant = t("replay.meant", { name: people[clue.giver ?? ""]?.name ?? "", words });
  if (caught.length > MOST_VICTIMS_NAMED)
    return `${meant} ${t("party.victims.many", { count: caught.length })}`;
  return caught.length ? `${meant} ${t("party.victims", { names: namesOf(caught) })}` : meant;
}
