import type { ComponentChildren } from "preact";
import type { CircleView, PartyView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { isLastClue, placeOf } from "./facts";
import type { Beat } from "./reveal";
import { sumWords } from "./sums";

interface Props {
  party: PartyView;
  circle: CircleView;
  beat: Beat;
}

/** What this reveal has earned this phone's player, and where that leaves them. */
export function OwnSum({ party, circle, beat }: Props) {
  const { view, me } = useRoom();
  const id = me?.id ?? "";
  const gain = party.gains[id] ?? 0;
  const isCaught = circle.picks?.[id]?.some((card) => circle.assassins?.includes(card));
  let words = view.sum ? sumWords(view.sum, circle, gain) : t("party.sum.unpicked");
  if (isCaught) words = `${t("party.sum.assassin")} = 0`;
  const place = isLastClue(party) ? t("party.last_clue") : placeOf(party.scores, id);
  const shown = beat === "scores";
  return (
    <Fit class="party__line own-sum" of={shown && words + place}>
      {shown && (
        <>
          <b class={gain ? "own-sum__gain" : ""}>{words}</b> <p>{place}</p>
        </>
      )}
    </Fit>
  );
}

/** Applauding, arguing and going on. `children` is the table's own way to go on. */
export function RevealButtons({ party, circle, beat, children }: Props & { children: ComponentChildren }) {
  const { view, me, act } = useRoom();
  const isGiver = circle.giver === me?.id;
  const isOneCircle = party.circles.length === 1;
  const mayEnd = isGiver && isOneCircle && view.settings.pace !== "host";
  const hasCheered = circle.bravos.includes(me?.id ?? "");
  return (
    <div class="row">
      {isOneCircle && party.deadline !== null && !party.held && (
        <Button onClick={() => act({ type: "hold" })}>{t("party.hold")}</Button>
      )}
      {mayEnd ? (
        <Button disabled={beat !== "scores"} onClick={() => act({ type: "move_on" })}>
          {t("party.next")}
        </Button>
      ) : (
        children
      )}
      {!isGiver && (
        <Button
          look="primary"
          disabled={beat === "faces" || !view.has_bravo}
          onClick={() => act({ type: "bravo" })}
        >
          {t(view.has_bravo || hasCheered ? "party.bravo" : "party.bravo.spent")} {hasCheered && "✓"}
        </Button>
      )}
    </div>
  );
}
