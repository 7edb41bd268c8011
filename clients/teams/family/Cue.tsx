import { onAnyTap } from "clients/teams/anyTap";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useRing } from "shared/room/useRing";
import { playerWith } from "shared/text/wording";
import { Portraits } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";

/** Long enough to see what the last card was. */
const PAUSE_MS = 900;
const SHOWN_MS = 2000;
const MOST_FACES = 6;

/** Whose go it is and what for, without a word to read: the giver and a keyhole, or the guessers and how many to find. */
export function Cue({ game }: { game: GameView }) {
  const { view, passed } = useRoom();
  const ring = useRing();
  const guessing = game.clue_is_fresh;
  const due =
    (guessing || view.phase === "clue" || view.phase === "penalty") && `${game.clues_given} ${guessing}`;
  const [shown, setShown] = useState<typeof due>(false);
  useEffect(() => {
    if (!due) return;
    const pause = guessing || !game.history.length ? 0 : PAUSE_MS;
    const show = () => {
      setShown(due);
      // A passed device was showing the key when the clue came, and so has not sounded it.
      ring(guessing ? passed && "clue" : "turn");
    };
    const hide = () => setShown(false);
    const timers = [setTimeout(show, pause), setTimeout(hide, pause + SHOWN_MS)];
    const stopListening = onAnyTap(hide);
    return () => {
      timers.forEach(clearTimeout);
      stopListening();
    };
  }, [due]);
  if (!due || shown !== due || (game.waiting?.teams.length ?? 0) > 1) return null;

  const side = game.waiting?.teams[0] ?? game.turn;
  const giver = playerWith(view.seats[game.turn]?.player, view);
  const people = view.players.filter((each) =>
    guessing ? each !== giver && each.sides.includes(side) : each === giver,
  );
  const number = game.clue?.number;
  return (
    <div key={due} class={`moment moment--cue fill--${side}`} aria-hidden="true">
      <Portraits people={people} most={MOST_FACES} />
      <p class="cue">
        <Icon name={guessing ? "enlarge" : "key"} />
        {Array.from({ length: typeof number === "number" ? number : 0 }, (_, card) => (
          <i key={card} class="cue__card" style={{ animationDelay: `${0.3 + 0.15 * card}s` }}>
            <Icon name={view.mode.seats_guess ? "agent" : side} />
          </i>
        ))}
      </p>
    </div>
  );
}
