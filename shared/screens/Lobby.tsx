import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Missions } from "shared/campaign/Missions";
import { canFillScreen, isTvSized, toggleFullScreen } from "shared/device/screen";
import type { Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { ConnectionTips, Invite, useInvitation } from "shared/room/Invite";
import { Knocks } from "shared/room/Knocks";
import { News } from "shared/room/News";
import { Requests, requestCount } from "shared/room/Requests";
import { HouseRules } from "shared/table/HouseRules";
import { t } from "shared/text";
import { playerWith, roomName, teamName } from "shared/text/wording";
import { Button, IconButton } from "shared/ui/controls";
import { Fit } from "shared/ui/Fit";
import { Icon } from "shared/ui/Icon";
import { Opener } from "shared/ui/Sheet";
import { useSettling } from "shared/ui/useSettling";
import { Games } from "./Games";
import { later } from "./later";
import { Tools } from "./Menu";
import { TeamBox } from "./TeamBox";

const SettingsSheet = later("SettingsSheet");

const TIPS_AFTER_MS = 40_000;

interface Props {
  /** Whether this is the screen from which others join. */
  inviting: boolean;
  /** Whether the guesses will be made on this screen, so that no team needs operatives. */
  guessesHere?: boolean;
  /** What this screen offers for a seat. */
  seatAction?: (team: Team) => ComponentChildren;
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

export function Lobby({ inviting, guessesHere, seatAction, menu, children }: Props) {
  const { view, me, may, act } = useRoom();
  const invitation = useInvitation();
  const [waitedLong, setWaitedLong] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setWaitedLong(true), TIPS_AFTER_MS);
    return () => clearTimeout(waiting);
  }, []);
  const stuck = inviting && !view.players.length && (waitedLong || invitation?.reachable === false);
  const needed = view.mode.seats.filter((team) => !view.seats[team]?.player);
  const [first = "", second = ""] = needed.map((team) => teamName(team, view));
  const status = needed.length
    ? t(second ? "lobby.needs.both" : "lobby.needs", { first, second })
    : t(may("run") ? "lobby.ready" : "lobby.waiting");
  const asking = requestCount(view) + view.knocks.length > 0;
  const waitingFor = view.mode.seats_guess && needed.length > 0 && t("lobby.needs.partner");
  const warning = !needed.length && !guessesHere && aboutGuessers(view);
  return (
    <main class={`lobby ${inviting ? "lobby--inviting" : ""} ${asking ? "lobby--asking" : ""}`}>
      <div class="lobby__head">
        <h1 class="brand">
          <Icon name="key" /> {inviting ? "Spyroom" : roomName(view)}
        </h1>
        <Tools menu={menu}>
          {canFillScreen && inviting && isTvSized() && (
            <IconButton icon="fill" label={t("menu.full_screen")} onClick={toggleFullScreen} />
          )}
        </Tools>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lobby__body" tabIndex={0}>
        {inviting && <Invite invitation={invitation} />}
        <div class="lobby__table">
          <Games withPhotos={!inviting} />
          {view.mode.has_missions && <Missions />}
          {stuck ? (
            <ConnectionTips invitation={invitation} />
          ) : (
            <div class="teams">
              {view.mode.seats.map((team) => (
                <TeamBox key={team} team={team} warning={Boolean(warning)}>
                  {seatAction?.(team)}
                </TeamBox>
              ))}
            </div>
          )}
          <HouseRules />
          {me && !view.games_played && may("choose") && (
            <Button class="button button--quiet lobby__lesson" onClick={() => act({ type: "lesson" })}>
              {t("lesson.invite")}
            </Button>
          )}
        </div>
      </div>
      <div class="lobby__foot stack">
        <Requests />
        <Knocks />
        <News>
          <Fit class="lobby__needs" of={warning || waitingFor || status}>
            {warning || waitingFor || status}
          </Fit>
        </News>
        <div class="row">
          {children}
          {may("manage") && (
            <Opener label={t("settings")}>{(close) => <SettingsSheet onClose={close} />}</Opener>
          )}
          {may("run") && <Start ready={!needed.length} />}
        </div>
      </div>
    </main>
  );
}

function aboutGuessers(view: View): string | undefined {
  const lone = playerWith(view.lineup?.lone, view);
  const [team, another] = view.lineup?.without_guessers ?? [];
  if (lone) return t("lobby.lone", { name: lone.name });
  return team && t(another ? "lobby.no_guessers" : "lobby.no_guesser", { team: teamName(team, view) });
}

/** Until the seats are taken, the same button offers them to whoever is next. */
function Start({ ready }: { ready: boolean }) {
  const { view, may, passed, act } = useRoom();
  const next = view.mode.seats
    .map((team) => ({ team, player: playerWith(view.seats[team]?.suggested, view) }))
    .filter(({ player }) => player && may("assign_seats") && !passed);
  const offer = () => {
    for (const { team, player } of next) act({ type: "offer_seat", team, player: player?.id ?? "" });
  };
  const settling = useSettling(String(ready));
  return next.length ? (
    <Button look="primary" onClick={offer}>
      {t("lobby.seat_next")}
    </Button>
  ) : (
    <Button
      class={`button button--primary ${settling}`}
      disabled={!ready}
      onClick={() => act({ type: "start" })}
    >
      {t("lobby.start")}
    </Button>
  );
}
