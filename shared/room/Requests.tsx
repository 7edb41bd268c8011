import { sharing } from "shared/device/sharing";
import { takeBack } from "shared/net/door";
import { tokens } from "shared/net/tokens";
import { type ComebackView, type Move, type RequestView, TEAMS, type Team } from "shared/protocol";
import { t } from "shared/text";
import { isClass, isTeacher, lastNews, playerWith, teamName } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button } from "shared/ui/controls";
import { useGame, useRoom } from "./context";
import { useChange, useCountdown } from "./hooks";
import { usePupils } from "./usePupils";

/** Of those that time may grant, and that a menu must not hide. */
export function useRequestCount(): number {
  const { view } = useRoom();
  const { seats, lead_request } = view;
  const comebacks = isClass(view) ? [] : view.comebacks;
  const asked = [...TEAMS.map((team) => seats[team]?.request), lead_request, ...comebacks];
  return [...asked, useGame().isAsking?.(view)].filter(Boolean).length;
}

/** What somebody has asked of the table, with the answers that this screen can give. */
export function Requests() {
  const { view, you } = useRoom();
  const comeback = !isClass(view) && (view.comebacks.find(({ deadline }) => deadline) ?? view.comebacks[0]);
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
      <NameRequest />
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

/** On the teacher's phone: a pupil who has typed a wrong name. */
function NameRequest() {
  const { view, act } = useRoom();
  const { pupils, fullName } = usePupils();
  const [asked] = view.name_requests ?? [];
  const pupil = asked && pupils?.[asked.player];
  if (!pupil) return null;
  const answer = (name: string) => act({ type: "correct_name", player: asked.player, name });
  return (
    <div class="request">
      <p>{t("wrong_name.asked", { pupil: fullName(asked.player, pupil.code_name), name: asked.name })}</p>
      <div class="row">
        <Button onClick={() => answer(pupil.name)}>{t("refuse")}</Button>
        <Button onClick={() => answer(asked.name)}>{t("undo.agree")}</Button>
      </div>
    </div>
  );
}

/** What this device has asked for, while it waits. */
export function OwnRequest() {
  const { view, you, me } = useRoom();
  const comeback = view.comebacks.find(({ id }) => id === you.asking);
  const seconds = useCountdown(comeback?.deadline);
  if (!you.asking) return null;
  let waiting = t(me && !comeback ? "wrong_name.waiting" : "door.knocking");
  if (comeback?.name) waiting = t("comeback.waiting", { name: comeback.name });
  if (comeback && view.settings.supervised) waiting = t("comeback.waiting.class");
  return (
    <div class="request">
      <p>
        {waiting} {seconds !== null && t("comeback.countdown", { seconds })}
      </p>
      {comeback && seconds === null && !view.settings.supervised && <p>{t("comeback.who")}</p>}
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

/** What speaks against letting somebody in under this person's name. */
export function Caution({ player }: { player: string | null | undefined }) {
  const { view } = useRoom();
  const { pupils } = usePupils();
  if (player && isTeacher(player, view)) return <>{t("comeback.teacher")}</>;
  return <>{pupils && playerWith(player, view) && t("comeback.here")}</>;
}

export function Comeback({ comeback: { id, player, name, deadline } }: { comeback: ComebackView }) {
  const { view, you, may, act } = useRoom();
  const { pupils, fullName } = usePupils();
  const named = name && (pupils || !view.pupils) && fullName(player, name);
  const seconds = useCountdown(deadline);
  const answer = (agree: boolean) => act({ type: "answer_comeback", comeback: id, agree });
  return (
    <div class="request">
      <p>
        {named ? t("comeback.asked", { name: named }) : t("comeback.pupil")} <Caution player={player} />{" "}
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
