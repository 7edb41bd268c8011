import { Board } from "clients/board/Board";
import { later } from "clients/later";
import { Lobby } from "clients/lobby/Lobby";
import { useRememberedGuests, WhoIsPlaying } from "clients/lobby/WhoIsPlaying";
import { OwnTeam } from "clients/players/OwnTeam";
import { SeatButton } from "clients/seats/SeatButton";
import { useEffect, useState } from "preact/hooks";
import { pages } from "shared/device/address";
import { isTvSized } from "shared/device/screen";
import { sharing } from "shared/device/sharing";
import { recall } from "shared/device/storage";
import { passRound } from "shared/net/door";
import type { Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors, useSitDown } from "shared/room/doors";
import { OwnRequest } from "shared/room/Requests";
import { t } from "shared/text";
import { useAttempt } from "shared/ui/alerts";
import { Button, LinkButton, Switch } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
import { useSounds } from "./sounds";

const Party = later("Party");

/** The public board: a TV, a tablet on the table, or an operative's phone. */
export function Public() {
  const { view, you, me, passed, act } = useRoom();
  const { code } = view;
  const doors = useDoors();
  const host = you.role === "host";
  // Nobody hangs a phone on the wall, and a teacher enters the guesses.
  const [handheld] = useState(!isTvSized());
  const playsForTable = sharing.read(code).playsForTable ?? (handheld || view.settings.supervised);
  useSounds(() => !me && !view.muted && (host || !recall("muted")));
  useOfferedSeat();
  useRememberedGuests();
  const attempt = useAttempt();
  const pass = () => attempt(() => passRound(code));

  const join = !me && !passed && <Button onClick={doors.join}>{t("menu.join")}</Button>;
  const menu = (
    <>
      {host && !passed && (
        <Switch
          label={t("menu.play_here")}
          hint={t("menu.play_here.line")}
          on={playsForTable}
          onSwitch={(on) => sharing.amend(code, { playsForTable: on })}
        />
      )}
      <OwnRequest />
      {!you.player && !you.asking && (
        <Switch
          label={t("home.one_device")}
          hint={t("one_device.line")}
          on={passed}
          onSwitch={(on) => (on ? pass() : sharing.amend(code, { passAndPlay: false }))}
        />
      )}
      <div class="pairs">
        {join}
        {view.game && <OwnTeam />}
        {me ? (
          <Careful
            label={t("menu.leave")}
            question={t("menu.leave.question")}
            onYes={() => act({ type: "leave" })}
          />
        ) : (
          <LinkButton href={pages.home}>{t("ended.home")}</LinkButton>
        )}
      </div>
    </>
  );

  const guessesHere = host && (playsForTable || passed);
  if (view.party) return <Party party={view.party} menu={menu} />;
  if (view.game) return <Board game={view.game} plays={Boolean(me) || guessesHere} menu={menu} />;

  const seatAction = (team: Team) => {
    if (!passed) return <SeatButton team={team} />;
    return !view.seats[team]?.player && <Button onClick={() => doors.sit({ team })}>{t("seat.fill")}</Button>;
  };
  const tooFew = passed && view.players.length < view.mode.seats.length;
  // A tablet that has forgotten the room comes back to it like this.
  const mayPass = join && !you.asking && view.games_played > 0 && view.players.every(({ guest }) => guest);
  return (
    <Lobby
      inviting={!me && !passed}
      guessesHere={guessesHere}
      seatAction={seatAction}
      menu={menu}
      instead={tooFew && <WhoIsPlaying />}
    >
      {join && <span class="row phone-only">{join}</span>}
      {mayPass && <Button onClick={pass}>{t("home.one_device")}</Button>}
      <OwnTeam />
    </Lobby>
  );
}

/** Between games, a phone takes the seat that the table offers its player. */
function useOfferedSeat(): void {
  const { view, me } = useRoom();
  const sitDown = useSitDown();
  const offered = me && !view.game && view.mode.seats.find((team) => view.seats[team]?.offered === me.id);
  useEffect(() => {
    if (offered) sitDown(offered);
  }, [offered]);
}
