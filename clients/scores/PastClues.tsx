import type { PastGameView } from "shared/protocol";
import { useGame } from "shared/room/context";
import { useActWith } from "shared/room/usePower";
import { t } from "shared/text";
import type { Closable } from "shared/ui/Sheet";
import { Careful, Sheet } from "shared/ui/Sheet";
/** A finished game's clues, for a host or a teacher to strike. */
export function PastClues({ past, onClose }: Closable & { past: PastGameView }) {
  const amend = useActWith("amend");
  const { striking } = useGame(past.mode).story;
  return (
    <Sheet title={t("strike")} onClose={onClose}>
      <div class="pairs">
        {striking?.clues(past).map(({ player, round, word }) => (
          <Careful
            key={`${player} ${round}`}
            label={`${past.people[player]?.name}: ${word}`}
            question={t(striking.question)}
            onYes={() => amend?.({ type: "strike", game: past.number, player, round }).then(onClose)}
          />
        ))}
      </div>
    </Sheet>
  );
}
