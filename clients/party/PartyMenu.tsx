import { EndGame } from "clients/menu/EndGame";
import type { PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { MenuProps } from "shared/room/game";
import { useTokenFor } from "shared/room/usePower";
import { t } from "shared/text";
import { Choice } from "shared/ui/controls";
import { Opener } from "shared/ui/Sheet";
import { StrikeSheet } from "./StrikeSheet";

const PACES = ["brisk", "relaxed", "host"] as const;

export function PartyMenu({ onDone, children }: MenuProps) {
  const { view, may } = useRoom();
  const { party } = view;
  const amends = useTokenFor("amend");
  return (
    <>
      <EndGame onDone={onDone} finishing={party ? finishing(party) : undefined} />
      {children}
      {party && (view.phase === "over" ? amends : may("manage")) && (
        <Opener label={t("strike")}>{(back) => <StrikeSheet party={party} onClose={back} />}</Opener>
      )}
    </>
  );
}

/** Before the first clue there are no scores to end with. */
function finishing({ round, turn }: PartyView) {
  if (round === 1 && turn === 0) return undefined;
  return { question: "party.finish.question", move: { type: "finish" } } as const;
}

/** For the menu of a game that is running. */
export function PartyPace() {
  const { view, act } = useRoom();
  if (!view.party || view.phase === "over") return null;
  return (
    <Choice
      label={t("rule.pace")}
      hint={t("rule.pace.line")}
      value={view.settings.pace}
      options={PACES.map((pace) => [pace, t(`rule.pace.${pace}`)])}
      onChoose={(pace) => act({ type: "configure", settings: { pace } })}
    />
  );
}
