import type { CardNote } from "shared/grid/Grid";
import type { CardView, FaceView, Identity, LayoutView, PresentedView } from "shared/protocol";
import { comma, t } from "shared/text";
import { cardWord } from "shared/text/wording";

/** How far a party game's reveal has got. */
export const BEATS = ["faces", "meant", "assassin", "scores"] as const;
export type Beat = (typeof BEATS)[number];

export type People = Record<string, FaceView | undefined>;

interface Board {
  layout: LayoutView;
  cards: CardView[];
}

function pickersOf({ picks }: PresentedView, cards: number[], people: People): FaceView[] {
  const pickers = Object.entries(picks ?? {}).filter(([, own]) => own.some((card) => cards.includes(card)));
  return pickers.map(([id]) => people[id]).filter((each): each is FaceView => Boolean(each));
}

export function victims(clue: PresentedView, people: People): FaceView[] {
  return pickersOf(clue, clue.assassins ?? [], people);
}

/** What a grid takes to show who picked what, and then what was meant. */
export function revealed(game: Board, clue: PresentedView, people: People, beat: Beat) {
  const reached = (wanted: Beat) => BEATS.indexOf(beat) >= BEATS.indexOf(wanted);
  const faces = game.cards.map((_, place) => pickersOf(clue, [place], people));
  const identities = faces.map((those, place): Identity | undefined => {
    if (reached("meant") && clue.meant?.includes(place)) return "agent";
    return reached("assassin") && those.length && clue.assassins?.includes(place) ? "assassin" : undefined;
  });
  const notes = (place: number): CardNote => {
    const idle = reached("meant") && !faces[place]?.length;
    return {
      look: identities[place] ? "card--revealed" : idle ? "card--idle" : "",
      faces: faces[place],
      delay: 0.3 * Math.max(0, clue.meant?.indexOf(place) ?? 0),
    };
  };
  return { game, identities, notes };
}

/** The same in words. */
export function revealWords(game: Board, clue: PresentedView, people: People): string {
  const words = clue.meant?.map((card) => cardWord(game, card)).join(comma()) ?? "";
  const names = victims(clue, people).map(({ name }) => name);
  const meant = t("replay.meant", { name: people[clue.giver ?? ""]?.name ?? "", words });
  return names.length ? `${meant} ${t("party.victims", { names: names.join(comma()) })}` : meant;
}
