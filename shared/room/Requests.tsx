import { type Move, type RequestView, TEAMS, type Team, type View } from "shared/protocol";
import { t } from "shared/text";
import { cardWord, spymasterName, teamName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { useRoom } from "./context";
import { useCountdown } from "./hooks";

export function requestCount({ seats, lead_request, undo }: View): number {
  return [...TEAMS.map((team) => seats[team]?.request), lead_request, undo?.length].filter(Boolean).length;
}

/** What somebody has asked of the table, with the answers that this screen can give. */
export function Requests() {
  const { view } = useRoom();
  const undoAsker = view.undo?.[0];
  return (
    <>
      {TEAMS.map((team) => {
        const request = view.seats[team]?.request;
        return request && <Countdown key={team} team={team} request={request} />;
      })}
      {view.lead_request && <Countdown request={view.lead_request} />}
      {undoAsker && <UndoQuestion asker={undoAsker} />}
    </>
  );
}

/** For a seat, or without a team for the lead. */
function Countdown({ team, request: { name, deadline } }: { team?: Team; request: RequestView }) {
  const { view, may, act } = useRoom();
  const seconds = useCountdown(deadline) ?? 0;
  const refusal: Move = team ? { type: "keep_seat", team } : { type: "keep_lead" };
  return (
    <div class="request">
      <p>
        {team
          ? t("seat.countdown", { name, team: teamName(team, view), seconds })
          : t("lead.countdown", { name, seconds })}
      </p>
      {may("run") && <Button onClick={() => act(refusal)}>{t("refuse")}</Button>}
    </div>
  );
}

function UndoQuestion({ asker }: { asker: Team }) {
  const { view, you, may, act } = useRoom();
  const { game } = view;
  const move = game?.last_move;
  const word = game && move?.card != null ? cardWord(game, move.card) : "";
  const details = { name: spymasterName(asker, view), word };
  return (
    <div class="request">
      <p>{t(move ? `undo.asked.${move.kind}` : "undo.asked", details)}</p>
      {(may("undo_alone") || (may("hold_seat") && you.seat !== asker)) && (
        <div class="row">
          <Button onClick={() => act({ type: "undo", agree: false })}>{t("refuse")}</Button>
          <Button onClick={() => act({ type: "undo" })}>{t("undo.agree")}</Button>
        </div>
      )}
    </div>
  );
}
