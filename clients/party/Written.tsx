import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { usePupils } from "shared/room/usePupils";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Question } from "shared/ui/Sheet";
import { peopleOf } from "./facts";

interface Props {
  party: PartyView;
  written: Record<string, string>;
  /** Shown during a reveal. */
  children: ComponentChildren;
}

/** For a supervising lead: the round's clues, the newest first. A tap strikes one, whichever step comes meanwhile. */
export function Written({ party, written, children }: Props) {
  const { view, act } = useRoom();
  const [chosen, setChosen] = useState<{ player: string; round: number; label: string }>();
  const { realName } = usePupils();
  const people = peopleOf(view);
  // The clue that ends the writing is never seen among its answers, and so comes first.
  const newestFirst = useRef<string[]>([]);
  if (view.phase === "write") newestFirst.current = [...party.answered].reverse();
  const age = (player: string) => newestFirst.current.indexOf(player);
  const clues = Object.entries(written)
    .sort(([a], [b]) => age(a) - age(b))
    .map(([player, word]) => {
      const label = `${word} · ${realName(player) ?? people[player]?.name}`;
      return { player, round: party.round, label };
    });
  return (
    <>
      {view.phase === "reveal" ? (
        children
      ) : (
        <div class="written">
          <p class="hint">{t("party.written")}</p>
          <div class="pairs">
            {clues.map((clue) => (
              <Button key={clue.player} aria-haspopup="dialog" onClick={() => setChosen(clue)}>
                {clue.label}
              </Button>
            ))}
          </div>
        </div>
      )}
      {chosen && (
        <Question
          title={chosen.label}
          question={t("strike.question")}
          onClose={() => setChosen(undefined)}
          onYes={() => act({ type: "strike", player: chosen.player, round: chosen.round })}
        />
      )}
    </>
  );
}
