import { Striking } from "clients/scores/Striking";
import { useState } from "preact/hooks";
import type { CluesView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useActWith } from "shared/room/usePower";
import { useRecord } from "shared/room/useRecord";
import { t } from "shared/text";
import { Choice } from "shared/ui/controls";
import { type Closable, Sheet } from "shared/ui/Sheet";
import { peopleOf } from "./facts";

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
  const people = peopleOf(view);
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
      <Striking
        clues={[...everybody.filter(wordOf), ...everybody.filter((id) => !wordOf(id))].map((player) => ({
          player,
          round,
          name: people[player]?.name ?? "",
          word: wordOf(player),
        }))}
        question={t("strike.question")}
        onStrike={({ player }) => strike({ type: "strike", player, round }).then((done) => done && onClose())}
      />
    </Sheet>
  );
}
