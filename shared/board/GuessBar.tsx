import type { GameView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { cardWord, teamName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";

interface Props {
  game: GameView;
  sides: Team[];
  card: number | null;
}

/** "End turn" has a place of its own, so that a second tap on "Guess" cannot land on it. */
export function GuessBar({ game, sides, card }: Props) {
  const { view, act } = useRoom();
  const word = card === null ? "" : cardWord(game, card);
  return (
    <div class="row guess-bar">
      {sides.map((side) => (
        <Confirm
          key={side}
          look={sides.length > 1 ? side : "primary"}
          label={t(sides.length > 1 ? "guess.for" : "guess", { word, team: teamName(side, view) })}
          card={card}
          barred={card !== null && !game.guessable[side]?.includes(card)}
          onConfirm={(chosen) => act({ type: "guess", card: chosen, side })}
        />
      ))}
      {!game.sudden_death && (
        <Button disabled={!game.may_stop} onClick={() => act({ type: "end_turn" })}>
          {t("guess.stop")}
        </Button>
      )}
    </div>
  );
}

interface ConfirmProps {
  label: string;
  look?: Team | "primary";
  card: number | null;
  barred?: boolean;
  onConfirm: (card: number) => void;
}

/** Stays focusable without a card, as a harmless place for a remote or a keyboard to wait. */
export function Confirm({ label, look = "primary", card, barred, onConfirm }: ConfirmProps) {
  const text = card === null ? t("guess.select") : label;
  return (
    <button
      type="button"
      class={`button button--${look} confirm`}
      aria-disabled={card === null || Boolean(barred)}
      onClick={() => card !== null && !barred && onConfirm(card)}
    >
      <Fit class="confirm__label" of={text}>
        {text}
      </Fit>
    </button>
  );
}
