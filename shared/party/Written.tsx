import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Careful } from "shared/ui/Sheet";
import { peopleOf } from "./facts";

/** For a supervising lead: the round's clues as they come in. A tap strikes one. */
export function Written({ party, written }: { party: PartyView; written: Record<string, string> }) {
  const { view, act } = useRoom();
  const people = peopleOf(view);
  return (
    <div class="key-list">
      <p class="hint">{t("party.written")}</p>
      <div class="pairs">
        {Object.entries(written).map(([player, word]) => (
          <Careful
            key={player}
            label={`${word} · ${people[player]?.name}`}
            question={t("strike.question")}
            onYes={() => act({ type: "strike", player, round: party.round })}
          />
        ))}
      </div>
    </div>
  );
}
