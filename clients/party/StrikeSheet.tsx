import { useState } from "preact/hooks";
import type { CluesView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useActWith } from "shared/room/usePower";
import { useRecord } from "shared/room/useRecord";
import { t } from "shared/text";
import { playerWith } from "shared/text/wording";
import { Choice } from "shared/ui/controls";
import { Careful, type Closable, Sheet } from "shared/ui/Sheet";

/** A clue is named by its giver. Those whose word this screen knows come first. */
export function StrikeSheet({ party, onClose }: Closable & { party: PartyView }) {
  const { view, act } = useRoom();
  const strike = useActWith("amend") ?? act;
  const [round, setRound] = useState(party.round);
  const revealed = useRecord<CluesView>("/clues", view.step).record?.clues;
  const wordOf = (id: string) =>
    (round === party.round &&
      (view.written?.[id] ?? party.circles.find(({ giver }) => giver === id)?.clue?.word)) ||
    revealed?.find((clue) => clue.round === round && clue.giver === id)?.word;
  const everybody = Object.keys(party.scores);
  return (
    <Sheet title={t("strike")} onClose={onClose}>
      {party.round > 1 && (
        <Choice
          label={t("rule.rounds")}
          value={round}
          options={Array.from({ length: party.round }, (_, each) => [each + 1, String(each + 1)])}
          onChoose={setRound}
        />
      )}
      <div class="pairs">
        {[...everybody.filter(wordOf), ...everybody.filter((id) => !wordOf(id))].map((player) => {
          const name = (playerWith(player, view) ?? party.departed[player])?.name ?? "";
          return (
            <Careful
              key={player}
              label={wordOf(player) ? `${name}: ${wordOf(player)}` : name}
              question={t("strike.question")}
              onYes={() => strike({ type: "strike", player, round }).then((done) => done && onClose())}
            />
          );
        })}
      </div>
    </Sheet>
  );
}
