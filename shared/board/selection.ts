import { useLayoutEffect, useState } from "preact/hooks";
import { useBack } from "shared/device/remote";
import type { GameView, Team } from "shared/protocol";
import { type Room, useRoom } from "shared/room/context";
import { SETTLING_MS } from "shared/ui/useSettling";

/** A tap never guesses: it selects, and a button confirms. */
export interface Selection {
  card: number | null;
  allows(card: number): boolean;
  toggle(card: number): void;
}

/** The sides for which this screen may guess now. */
export function guessingSides({ view, role, me }: Room, game: GameView): Team[] {
  if (view.phase !== "guess" || (role.kind === "operative" && me?.seen_key)) return [];
  return game.guessers.filter((side) => role.kind === "host" || me?.sides.includes(side));
}

export function mayGuess(game: GameView, side: Team, card: number): boolean {
  return !game.cards[card]?.covered && !game.marks.some((mark) => mark.card === card && mark.side === side);
}

export function useSelection(game: GameView, allows: (card: number) => boolean): Selection {
  const { view, role, me, act } = useRoom();
  // A selection lasts for one clue, so that it cannot be confirmed by mistake in a later turn.
  const moment = `${view.phase} ${game.clues_given} ${game.history.length}`;
  const [chosen, setChosen] = useState({ card: me?.pointing ?? null, moment });
  const card = chosen.card !== null && chosen.moment === moment && allows(chosen.card) ? chosen.card : null;
  const select = (next: number | null) => {
    setChosen({ card: next, moment });
    // A spymaster's selection would give the key away, so it never leaves the phone.
    if (role.kind === "operative") act({ type: "point", card: next });
  };
  useBack(() => select(null), card !== null);
  useFocusOnConfirm(card);
  return { card, allows, toggle: (tapped) => allows(tapped) && select(tapped === card ? null : tapped) };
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
