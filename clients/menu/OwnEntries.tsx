import { OwnTeam } from "clients/players/OwnTeam";
import { pages } from "shared/device/address";
import { sharing } from "shared/device/sharing";
import { passRound } from "shared/net/door";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { OwnRequest } from "shared/room/Requests";
import { usePlaysForTable } from "shared/room/usePlaysForTable";
import { t } from "shared/text";
import { isDealt } from "shared/text/wording";
import { useAttempt } from "shared/ui/alerts";
import { Button, LinkButton, Switch } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
/** In the menu of a device without a seat: what it is to the room. */
export function OwnEntries() {
  const { view, you, me, passed, act } = useRoom();
  const { code } = view;
  const doors = useDoors();
  const attempt = useAttempt();
  const playsForTable = usePlaysForTable();
  return (
    <>
      {you.role === "host" && !passed && (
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
          onSwitch={(on) =>
            on ? attempt(() => passRound(code)) : sharing.amend(code, { passAndPlay: false })
          }
        />
      )}
      <div class="pairs">
        {!me && !passed && <Button onClick={doors.join}>{t("menu.join")}</Button>}
        {isDealt(view) && <OwnTeam />}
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
}
