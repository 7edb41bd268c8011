import type { PastGameView } from "shared/protocol";
import { useGame } from "shared/room/context";
import { useActWith } from "shared/room/usePower";
import { t } from "shared/text";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { Striking } from "./Striking";

/** A finished game's clues, for a host or a teacher to strike. */
export function PastClues({ past, onClose }: Closable & { past: PastGameView }) {
  const amend = useActWith("amend");
  const { striking } = useGame(past.mode).story;
  return (
    <Sheet title={t("strike")} onClose={onClose}>
      {striking && (
        <Striking
          clues={striking
            .clues(past)
            .map((clue) => ({ ...clue, name: past.people[clue.player]?.name ?? "" }))}
          question={t(striking.question)}
          onStrike={({ player, round }) =>
            amend?.({ type: "strike", game: past.number, player, round }).then(onClose)
          }
        />
      )}
    </Sheet>
  );
}
