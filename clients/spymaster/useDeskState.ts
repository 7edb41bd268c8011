import { useEffect, useRef, useState } from "preact/hooks";
import { roomStore } from "shared/device/roomStore";
import type { ClueView, GameView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useLeaving } from "./useLeaving";

/** A spymaster's own view of one deal, and their draft of the clue with this number. */
interface Desk {
  deal: string;
  hidden: boolean;
  clue: number;
  word: string;
  meant: number[];
  number: ClueView["number"] | null;
  /** The word that the other spymaster was last asked about. */
  asked: string | null;
}

const desks = roomStore<{ desk: Desk }>();

export type Draft = Pick<Desk, "word" | "meant" | "number" | "asked">;

const NO_DRAFT: Draft = { word: "", meant: [], number: null, asked: null };

/** With `lasting`, it outlives a reload. A draft is of the seat's next clue, and comes back if that is to be given again. */
export function useDeskState(game: GameView, seat: Team, lasting: boolean) {
  const { code } = useRoom().view;
  const deal = game.cards.map(({ word, picture }) => picture?.slice(-6, -5) ?? word[0]).join("");
  const given = game.history.filter(({ team, clue }) => team === seat && clue);
  const clue = given.filter(({ struck, notes }) => !struck || notes.includes("penalty")).length;
  const [kept, setKept] = useState(() => (lasting ? desks.read(code).desk : undefined));
  const ofDeal = (desk: Desk | undefined): Desk =>
    desk?.deal === deal ? desk : { ...NO_DRAFT, deal, clue, hidden: false };
  const current = (desk: Desk): Desk => (desk.clue === clue ? desk : { ...desk, ...NO_DRAFT, clue });
  // A reload leaves the page first, and so hides the key, which must not count as its holder's wish.
  const left = useRef(false);
  const amend = (change: Partial<Desk>) => {
    left.current = false;
    setKept((before) => ({ ...("hidden" in change ? ofDeal(before) : current(ofDeal(before))), ...change }));
  };
  const latest = useRef(amend);
  latest.current = amend;
  useLeaving(() => {
    latest.current({ hidden: true });
    left.current = true;
  });

  useEffect(() => {
    const keep = () => lasting && kept && desks.amend(code, { desk: kept });
    const keepOnWaking = () => document.hidden || keep();
    if (!left.current) keep();
    document.addEventListener("visibilitychange", keepOnWaking);
    return () => document.removeEventListener("visibilitychange", keepOnWaking);
  }, [kept]);
  return [current(ofDeal(kept)), amend] as const;
}
