import type { CircleView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Careful } from "shared/ui/Sheet";
import { PickForm, WriteForm } from "./AnswerForm";
import { OwnSum, RevealButtons } from "./RevealActions";
import type { Beat } from "./reveal";
import type { Answer } from "./useAnswer";

interface Props {
  party: PartyView;
  /** This phone's circle. */
  own: CircleView | undefined;
  beat: Beat;
  answer: Answer | undefined;
  advice: string;
}

/** What can be done on this screen while the game runs. */
export function Actions({ party, own, beat, answer, advice }: Props) {
  const { view, me, may, act } = useRoom();
  const { phase, hand } = view;
  const moveOn = may("run") && !(answer && !answer.answered) && <MoveOn {...{ party, own }} />;
  if (phase === "reveal" && own?.clue) {
    return (
      <>
        <OwnSum {...{ party, beat }} circle={own} />
        <RevealButtons {...{ party, beat }} circle={own}>
          {moveOn}
        </RevealButtons>
      </>
    );
  }
  return (
    <>
      {answer && (phase === "write" ? <WriteForm answer={answer} /> : <PickForm answer={answer} />)}
      {!answer && (
        <Fit class={`party__line ${me ? "" : "party__line--phone"}`} of={advice}>
          {advice}
        </Fit>
      )}
      {phase === "write" && answer && !answer.answered && !hand?.changed && (
        <Careful
          look="quiet"
          label={t("party.new_hand")}
          question={t("party.new_hand.question")}
          onYes={() => act({ type: "new_hand" })}
        />
      )}
      {moveOn}
    </>
  );
}

/** For whoever runs the table. From somebody who plays it only starts the countdown. */
function MoveOn({ party, own }: Pick<Props, "party" | "own">) {
  const { view, act } = useRoom();
  const moveOn = () => act({ type: "move_on" });
  const isByHand = view.settings.pace === "host";
  if (own && !isByHand) {
    const isHurried = party.paused || (party.deadline !== null && !party.held);
    return isHurried ? null : (
      <Button look="quiet" onClick={moveOn}>
        {t(party.held ? "party.wrap_up" : "party.hurry")}
      </Button>
    );
  }
  // One press too many would cost a round, or somebody's clue.
  if (view.phase !== "reveal" && !party.answered.length) {
    return (
      <Careful
        look="quiet"
        label={t("party.move_on")}
        question={t("party.move_on.question")}
        onYes={moveOn}
      />
    );
  }
  return (
    <Button look={isByHand && view.phase === "reveal" ? "plain" : "quiet"} onClick={moveOn}>
      {t("party.move_on")}
    </Button>
  );
}
