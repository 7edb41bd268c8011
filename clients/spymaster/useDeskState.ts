import { useEffect, useState } from "preact/hooks";
import { amendMembership, membership } from "shared/device/storage";
import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";

interface DeskState {
  hidden: boolean;
  /** The clue being typed. One that is withdrawn or turned down comes back to be mended. */
  word: string;
}

/** With `lasting`, it outlives a reload, for as long as this deal does. */
export function useDeskState(game: GameView, lasting: boolean) {
  const { code, desk } = useRoom().view;
  const deal = game.cards.map(({ word }) => word[0]).join("");
  const [state, setState] = useState<DeskState>(() => {
    const kept = membership(code).desk;
    return lasting && kept?.deal === deal ? kept : { hidden: false, word: "" };
  });
  const amend = (change: Partial<DeskState>) => setState((before) => ({ ...before, ...change }));

  const mayStillChangeClue = desk?.highest_number != null || desk?.may_withdraw;
  useEffect(() => {
    if (!mayStillChangeClue) amend({ word: "" });
  }, [mayStillChangeClue]);

  useEffect(() => {
    // A reload hides the page first, and with it the key, which must not count as its holder's wish.
    const keep = () => lasting && !document.hidden && amendMembership(code, { desk: { ...state, deal } });
    keep();
    document.addEventListener("visibilitychange", keep);
    return () => document.removeEventListener("visibilitychange", keep);
  }, [state]);
  return [state, amend] as const;
}
