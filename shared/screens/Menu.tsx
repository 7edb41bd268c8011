import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CloseUp, PictureControls } from "shared/board/CloseUp";
import { HistorySheet } from "shared/board/History";
import { canFillScreen, toggleFullScreen } from "shared/device/screen";
import { recall, remember } from "shared/device/storage";
import { PhotosSheet } from "shared/pictures/PhotosSheet";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { ConnectionTips, Invite, useInvitation } from "shared/room/Invite";
import { requestCount } from "shared/room/Requests";
import { EveningSheet } from "shared/show/EveningSheet";
import { DoorControls } from "shared/table/DoorControls";
import { FaceSheet } from "shared/table/FaceSheet";
import { KeepRoom } from "shared/table/KeepRoom";
import { PlayersSheet } from "shared/table/PlayersSheet";
import { TableControls } from "shared/table/TableControls";
import { t } from "shared/text";
import { roomName } from "shared/text/wording";
import { Button, IconButton, Switch } from "shared/ui/controls";
import { Help } from "shared/ui/Help";
import { Languages } from "shared/ui/Languages";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { RoomLikeThis } from "shared/words/RoomLikeThis";

interface Props {
  /** This screen's own entries in the menu. */
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

export function Tools({ menu, children }: Props) {
  const { view, you, me, may, act } = useRoom();
  const [open, setOpen] = useState<"help" | "menu" | null>(null);
  const close = () => setOpen(null);
  // A request needs an answer, which the menu would hide.
  useChange(requestCount(view), (before) => before < requestCount(view) && open === "menu" && close());
  useChange(JSON.stringify(view.show), () => view.show && close());
  const lesson = !view.game && (may("run") || may("choose")) && (
    <Button look="primary" onClick={() => act({ type: "lesson" })}>
      {t("lesson.start")}
    </Button>
  );
  return (
    <div class="tools">
      {children}
      <IconButton
        class="button button--icon tools__help"
        icon="help"
        label={t("help")}
        onClick={() => setOpen("help")}
      />
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen("menu")} />
      <CloseUp />
      {open === "help" && (
        <Help view={view} onClose={close}>
          {lesson}
        </Help>
      )}
      {open === "menu" && (
        <Sheet title={roomName(view)} onClose={close}>
          <div class="pairs">
            <Opener label={t("history")}>{(back) => <HistorySheet onClose={back} />}</Opener>
            <Opener label={t("players")}>{(back) => <PlayersSheet onClose={back} />}</Opener>
            {(view.games_played > 0 || view.phase === "over") && (
              <Opener label={t("evening")}>{(back) => <EveningSheet onClose={back} />}</Opener>
            )}
            {me && <Opener label={t("face")}>{(back) => <FaceSheet player={me} onClose={back} />}</Opener>}
            {may("manage") && <KeepRoom />}
            <Opener label={t("invite")}>{(back) => <InviteSheet onClose={back} />}</Opener>
            <Button onClick={() => setOpen("help")}>{t("help")}</Button>
            {view.photos > 0 && may("add_photos") && (
              <Opener label={t("photos")}>{(back) => <PhotosSheet onClose={back} />}</Opener>
            )}
            {canFillScreen && <Button onClick={toggleFullScreen}>{t("menu.full_screen")}</Button>}
          </div>
          <PictureControls onDone={close} />
          {may("run") && <TableControls onDone={close} />}
          {may("manage") && <RoomLikeThis />}
          {you.role !== "host" && <OwnSound />}
          {menu}
          <Languages />
        </Sheet>
      )}
    </div>
  );
}

/** A watcher's sound, or a phone's signal for its turn. The host's sound is the table's. */
function OwnSound() {
  const [muted, setMuted] = useState(Boolean(recall("muted")));
  const change = (on: boolean) => {
    remember("muted", !on);
    setMuted(!on);
  };
  return <Switch label={t("menu.sound")} on={!muted} onSwitch={change} />;
}

function InviteSheet({ onClose }: Closable) {
  const { view, may } = useRoom();
  const invitation = useInvitation();
  return (
    <Sheet title={t("invite")} onClose={onClose}>
      <Invite invitation={invitation} />
      {view.private && <p class="hint">{t("invite.private")}</p>}
      {may("manage") && <DoorControls />}
      <ConnectionTips invitation={invitation} />
    </Sheet>
  );
}
