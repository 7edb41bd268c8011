import { sharing } from "shared/device/sharing";
import { takeBack } from "shared/net/door";
import { tokens } from "shared/net/tokens";
import { type ComebackView, type Move, type RequestView, TEAMS, type Team } from "shared/protocol";
import { t } from "shared/text";
import { lastNews, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button } from "shared/ui/controls";
import { useGame, useRoom } from "./context";
import { useChange, useCountdown } from "./hooks";

/** Of those that time may grant, and that a menu must not hide. */
export function useRequestCount(): number {
  const { view } = useRoom();
  const { seats, lead_request, comebacks } = view;
  const asked = [...TEAMS.map((team) => seats[team]?.request), lead_request, ...comebacks];
  return [...asked, useGame().isAsking?.(view)].filter(Boolean).length;
}

/** What somebody has asked of the table, with the answers that this screen can give. */
export function Requests() {
  const { view, you } = useRoom();
  const comeback = view.comebacks.find(({ deadline }) => deadline) ?? view.comebacks[0];
  const { Request } = useGame();
  return (
    <>
      {TEAMS.map((team) => {
        const request = view.seats[team]?.request;
        return request && <Countdown key={team} team={team} request={request} />;
      })}
      {view.lead_request && <Countdown request={view.lead_request} />}
      {Request && <Request />}
      {you.asking ? <OwnRequest /> : comeback && <Comeback key={comeback.id} comeback={comeback} />}
      <OnlyWatching />
    </>
  );
}

/** For a device that asked to go round the table, and was not made a host. */
function OnlyWatching() {
  const { view, you } = useRoom();
  if (!(you.role === "watcher" && you.admitted && !you.asking && sharing.read(view.code).passAndPlay))
    return null;
  return (
    <div class="request">
      <p>{t("one_device.watching", { button: t("knock.as_host") })}</p>
      <Button onClick={() => sharing.amend(view.code, { passAndPlay: undefined })}>{t("close")}</Button>
    </div>
  );
}

/** This device's knock or comeback, while it waits. */
export function OwnRequest() {
  const { view, you } = useRoom();
  const comeback = view.comebacks.find(({ id }) => id === you.asking);
  const seconds = useCountdown(comeback?.deadline);
  if (!you.asking) return null;
  return (
    <div class="request">
      <p>
        {comeback?.name ? t("comeback.waiting", { name: comeback.name }) : t("door.knocking")}{" "}
        {seconds !== null && t("comeback.countdown", { seconds })}
      </p>
      {comeback && seconds === null && <p>{t("comeback.who")}</p>}
      {!comeback && sharing.read(view.code).passAndPlay && (
        <p>{t("one_device.asking", { button: t("knock.as_host") })}</p>
      )}
      <TakeBack />
    </div>
  );
}

/** Tells a page without a line of news that its knock or comeback has been refused. */
export function useRefusal(report: (fault: string) => void): void {
  const { view, you } = useRoom();
  const last = lastNews(view);
  const refused =
    last?.kind === "comeback_refused" || (tokens.read(view.code).asked?.joinAs && !you.admitted);
  useChange(you.asking, (before) => before && report(refused ? t("door.refused") : ""));
}

function TakeBack() {
  const { view, token } = useRoom();
  const attempt = useAttempt();
  return <Button onClick={() => attempt(() => takeBack(view.code, token))}>{t("request.take_back")}</Button>;
}

function Comeback({ comeback: { id, player, name, deadline } }: { comeback: ComebackView }) {
  const { you, may, act } = useRoom();
  const seconds = useCountdown(deadline);
  const answer = (agree: boolean) => act({ type: "answer_comeback", comeback: id, agree });
  return (
    <div class="request">
      <p>
        {name ? t("comeback.asked", { name }) : t("comeback.pupil")}{" "}
        {seconds !== null && t("comeback.countdown", { seconds })}
      </p>
      {(may("run") || (player && you.player === player)) && (
        <div class="row">
          <Button onClick={() => answer(false)}>{t("refuse")}</Button>
          {you.may_agree?.includes(id) && <Button onClick={() => answer(true)}>{t("undo.agree")}</Button>}
        </div>
      )}
    </div>
  );
}

/** For a seat, or without a team for the lead. */
function Countdown({ team, request: { name, deadline, player } }: { team?: Team; request: RequestView }) {
  const { view, you, may, act } = useRoom();
  const seconds = useCountdown(deadline) ?? 0;
  const refusal: Move = team ? { type: "keep_seat", team } : { type: "keep_lead" };
  const own = player !== null && player === you.player;
  return (
    <div class="request">
      <p>
        {team
          ? t("seat.countdown", { name, team: teamName(team, view), seconds })
          : t("lead.countdown", { name, seconds })}
      </p>
      {own ? <TakeBack /> : may("run") && <Button onClick={() => act(refusal)}>{t("refuse")}</Button>}
    </div>
  );
}
