import { type RequestView, TEAMS, type Team } from "shared/protocol";
import { t } from "shared/text";
import { spymasterName, teamName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { useRoom } from "./context";
import { useCountdown } from "./hooks";

/** What somebody has asked of the table, with the answers that this screen can give. */
export function Requests() {
  const { view } = useRoom();
  const undoAsker = view.undo?.[0];
  return (
    <>
      {TEAMS.map((team) => {
        const request = view.seats[team]?.request;
        return request && <SeatCountdown key={team} team={team} request={request} />;
      })}
      {undoAsker && <UndoQuestion asker={undoAsker} />}
    </>
  );
}

function SeatCountdown({ team, request }: { team: Team; request: RequestView }) {
  const { view, runsTable, act } = useRoom();
  const seconds = useCountdown(request.deadline) ?? 0;
  return (
    <div class="request">
      <p>{t("seat.countdown", { name: request.name, team: teamName(team, view), seconds })}</p>
      {runsTable && <Button onClick={() => act({ type: "keep_seat", team })}>{t("refuse")}</Button>}
    </div>
  );
}

function UndoQuestion({ asker }: { asker: Team }) {
  const { view, role, act } = useRoom();
  return (
    <div class="request">
      <p>{t("undo.asked", { name: spymasterName(asker, view) })}</p>
      {role.kind === "spymaster" && role.seat !== asker && (
        <div class="row">
          <Button onClick={() => act({ type: "undo", agree: false })}>{t("refuse")}</Button>
          <Button onClick={() => act({ type: "undo" })}>{t("undo.agree")}</Button>
        </div>
      )}
    </div>
  );
}
