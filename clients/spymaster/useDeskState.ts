import { useEffect, useRef, useState } from "preact/hooks";
import { amendMembership, membership } from "shared/device/storage";
import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useLeaving } from "./useLeaving";

interface DeskState {
  hidden: boolean;
  /** The clue being typed. One that is withdrawn or turned down comes back to be mended. */
  word: string;
  meant: number[];
}

/** With `lasting`, it outlives a reload, for as long as this deal does. */
export function useDeskState(game: GameView, lasting: boolean) {
  const { code, desk } = useRoom().view;
  const deal = game.cards.map(({ word, picture }) => picture?.slice(-6, -5) ?? word[0]).join("");
  const [state, setState] = useState<DeskState>(() => {
    const kept = membership(code).desk;
    return lasting && kept?.deal === deal ? kept : { hidden: false, word: "", meant: [] };
  });
  // A reload leaves the page first, and so hides the key, which must not count as its holder's wish.
  const left = useRef(false);
  const amend = (change: Partial<DeskState>, leaving = false) => {
    left.current = leaving;
    setState((before) => ({ ...before, ...change }));
  };
  useLeaving(() => amend({ hidden: true }, true));

  const mayStillChangeClue = desk?.highest_number != null || desk?.may_withdraw;
  useEffect(() => {
    if (!mayStillChangeClue) amend({ word: "", meant: [] });
  }, [mayStillChangeClue]);

  useEffect(() => {
    const keep = () => lasting && amendMembership(code, { desk: { ...state, deal } });
    const keepOnWaking = () => document.hidden || keep();
    if (!left.current) keep();
    document.addEventListener("visibilitychange", keepOnWaking);
    return () => document.removeEventListener("visibilitychange", keepOnWaking);
  }, [state]);
  return [state, amend] as const;
}
