import { later } from "clients/later";
import { Lobby } from "clients/lobby/Lobby";
import { useRememberedGuests, WhoIsPlaying } from "clients/lobby/WhoIsPlaying";
import { OwnEntries } from "clients/menu/OwnEntries";
import { OwnTeam } from "clients/players/OwnTeam";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { passRound } from "shared/net/door";
import { useGame, useRoom } from "shared/room/context";
import { useDoors, useSitDown } from "shared/room/doors";
import { usePlaysForTable } from "shared/room/usePlaysForTable";
import { t } from "shared/text";
import { isDealt } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button } from "shared/ui/controls";
import { Opener } from "shared/ui/Sheet";
import { useSounds } from "./sounds";

const WrongNameSheet = later("WrongNameSheet");

/** What a device without a seat shows: the lobby, or the game. */
export function Public() {
  const { view } = useRoom();
  const { Screen } = useGame();
  useSounds();
  useOfferedSeat();
  useRememberedGuests();
  const menu = <OwnEntries />;
  return isDealt(view) ? <Screen menu={menu} /> : <PublicLobby menu={menu} />;
}

function PublicLobby({ menu }: { menu: ComponentChildren }) {
  const { view, you, me, passed } = useRoom();
  const doors = useDoors();
  const attempt = useAttempt();
  const guessesHere = usePlaysForTable();
  const inviting = !me && !passed;
  const tooFew = passed && view.players.length < view.mode.seats.length;
  // A tablet that has forgotten the room comes back to it like this.
  const mayPass =
    inviting && !you.asking && view.games_played > 0 && view.players.every(({ guest }) => guest);
  return (
    <Lobby {...{ inviting, guessesHere, menu }} instead={tooFew && <WhoIsPlaying />}>
      {inviting && (
        <span class="row phone-only">
          <Button onClick={doors.join}>{t("menu.join")}</Button>
        </span>
      )}
      {mayPass && <Button onClick={() => attempt(() => passRound(view.code))}>{t("home.one_device")}</Button>}
      <OwnTeam />
      {me?.code_name && me.id !== view.lead && (
        <Opener look="quiet" label={t("wrong_name")}>
          {(close) => <WrongNameSheet onClose={close} />}
        </Opener>
      )}
    </Lobby>
  );
}

/** Between games, a phone takes the seat that the table offers its player. */
function useOfferedSeat(): void {
  const { view, me } = useRoom();
  const sitDown = useSitDown();
  const offered = me && !isDealt(view) && view.mode.seats.find((team) => view.seats[team]?.offered === me.id);
  useEffect(() => {
    if (offered) sitDown(offered);
  }, [offered]);
}
