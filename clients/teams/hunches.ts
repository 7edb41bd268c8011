import { useState } from "preact/hooks";
import { MAX_HUNCH_CARDS } from "shared/generated/limits";
import type { Selection } from "shared/grid/selection";
import type { GameView, PlayerView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { alert } from "shared/ui/alerts";

export function isBetting(game: GameView, me: PlayerView): boolean {
  return game.takes_bets && !me.sides.some((side) => game.guessers.includes(side));
}

/** An operative's taps also mark cards, at any time. The card that was tapped last is the selected one. */
export function useHunches(game: GameView, selecting: Selection): Selection {
  const { view, me, may, act, turning } = useRoom();
  // A large room's view comes a moment after the tap.
  const [tapped, setTapped] = useState<{ step: number; bet: boolean; cards: number[] }>();
  if (!(me && may("point")) || game.result) return selecting;

  const bet = isBetting(game, me);
  const cards =
    tapped?.step === view.step && tapped.bet === bet ? tapped.cards : ((bet ? view.hunch : me.hunch) ?? []);
  const allows = (card: number) => (turning === null ? !game.cards[card]?.covered : selecting.allows(card));
  const toggle = (card: number) => {
    if (!allows(card)) return;
    const selects = selecting.allows(card) && selecting.card !== card;
    const others = cards.filter((each) => each !== card && each !== turning);
    const marks = selects || !cards.includes(card) ? [...others, card].slice(-MAX_HUNCH_CARDS) : others;
    selecting.toggle(card);
    setTapped({ step: view.step, bet, cards: marks });
    act({ type: "hunch", cards: marks, bet }, ({ code, message }) => {
      setTapped(undefined);
      if (code === "stale") alert(message);
    });
  };
  return { card: selecting.card, own: cards, allows, toggle };
}

/** Whose face is on this card: in their team's turn everybody's, and at any time this phone's own. */
export function hunchesAt(place: number, { players }: View, game: GameView, me?: PlayerView, own?: number[]) {
  const hasMissed = (side: Team) => game.marks.some((mark) => mark.card === place && mark.side === side);
  const inTurn = ({ sides }: PlayerView) =>
    !game.result && sides.some((side) => game.guessers.includes(side) && !hasMissed(side));
  return players.filter((player) =>
    player === me && own ? own.includes(place) : inTurn(player) && player.hunch.includes(place),
  );
}
