import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "shared/device/history";
import type { Selection } from "shared/grid/selection";
import type { GameView, Team } from "shared/protocol";
import { type Room, useRoom } from "shared/room/context";
import { SETTLING_MS } from "shared/ui/useSettling";

/** The sides for which this screen chooses a card now. */
export function guessingSides({ you }: Room, game: GameView): Team[] {
  return you.sides.filter((side) => game.guessable[side]);
}

export function guessableCards(game: GameView, sides: Team[]): number[] {
  return sides.reduce<number[]>((cards, side) => cards.concat(game.guessable[side] ?? []), []);
}

export function useSelection(game: GameView, open: number[]): Selection {
  const { view, me, turning } = useRoom();
  const allows = (card: number) => card !== turning && open.includes(card);
  // A selection lasts for one clue, so that it cannot be confirmed by mistake in a later turn.
  const moment = `${view.phase} ${game.clues_given} ${game.history.length}`;
  const [chosen, setChosen] = useState({ card: me?.pointing ?? null, moment, step: view.step });
  const undone = !game.last_move && chosen.step !== view.step;
  const card =
    chosen.card !== null && chosen.moment === moment && !undone && allows(chosen.card) ? chosen.card : null;
  const choose = (next: number | null) => setChosen({ card: next, moment, step: view.step });
  useLayoutEffect(() => {
    if (card !== chosen.card) choose(null);
  }, [card]);
  const point = usePointing(card);
  const select = (next: number | null) => {
    choose(next);
    point(next);
  };
  useBack(() => select(null), card !== null);
  useFocusOnConfirm(card);
  return { card, allows, toggle: (tapped) => allows(tapped) && select(tapped === card ? null : tapped) };
}

/** Shows the card on every screen. What could not be sent is made good when the room is next heard from. */
function usePointing(selected: number | null): (card: number | null) => void {
  const { view, me, may, act, trouble } = useRoom();
  const unsent = useRef(false);
  const point = (card: number | null) => {
    unsent.current = false;
    // A spymaster's selection would give the key away, so it never leaves the phone.
    if (!may("point")) return;
    act({ type: "point", card }, ({ code }) => {
      unsent.current = code === "offline";
    });
  };
  useEffect(() => {
    if (unsent.current && !trouble && me?.pointing !== selected) point(selected);
  }, [view, trouble]);
  return point;
}

/** Takes a remote or a keyboard from the selected card to its button, and back when the selection ends. */
function useFocusOnConfirm(card: number | null): void {
  useLayoutEffect(() => {
    const selected = document.activeElement as HTMLElement | null;
    if (card === null || !selected?.matches("html:not(.pointer) .stage__cards [aria-pressed=true]")) return;
    // Not at once, or pressing OK twice by accident would guess.
    const waiting = setTimeout(() => {
      const confirm = document.querySelector<HTMLElement>(".confirm[aria-disabled=false]");
      if (document.activeElement === selected) confirm?.focus();
    }, SETTLING_MS);
    return () => {
      clearTimeout(waiting);
      if (document.activeElement?.matches("body, .confirm")) selected.focus();
    };
  }, [card]);
}
