import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PictureControls } from "shared/board/CloseUp";
import { HistorySheet } from "shared/board/History";
import { canFillScreen, toggleFullScreen } from "shared/device/screen";
import { recall, remember } from "shared/device/storage";
import { PhotosSheet } from "shared/pictures/PhotosSheet";
import { useRoom } from "shared/room/context";
import { ConnectionTips, Invite, useInvitation } from "shared/room/Invite";
import { EveningSheet } from "shared/show/EveningSheet";
import { DoorControls } from "shared/table/DoorControls";
import { FaceSheet } from "shared/table/FaceSheet";
import { KeepRoom } from "shared/table/KeepRoom";
import { PlayersSheet } from "shared/table/PlayersSheet";
import { TableControls } from "shared/table/TableControls";
import { t } from "shared/text";
import { roomName } from "shared/text/wording";
import { Button, Switch } from "shared/ui/controls";
import { Languages } from "shared/ui/Languages";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";
import { RoomLikeThis } from "shared/words/RoomLikeThis";

interface Props extends Closable {
  onHelp: () => void;
  /** This screen's own entries. */
  children?: ComponentChildren;
}

export function MenuSheet({ onClose, onHelp, children }: Props) {
  const { view, you, me, may } = useRoom();
  return (
    <Sheet title={roomName(view)} onClose={onClose}>
      <div class="pairs">
        <Opener label={t("history")}>{(back) => <HistorySheet onClose={back} />}</Opener>
        <Opener label={t("players")}>{(back) => <PlayersSheet onClose={back} />}</Opener>
        {(view.games_played > 0 || view.phase === "over") && (
          <Opener label={t("evening")}>{(back) => <EveningSheet onClose={back} />}</Opener>
        )}
        {me && <Opener label={t("face")}>{(back) => <FaceSheet player={me} onClose={back} />}</Opener>}
        {may("manage") && <KeepRoom />}
        <Opener label={t("invite")}>{(back) => <InviteSheet onClose={back} />}</Opener>
        <Button onClick={onHelp}>{t("help")}</Button>
        {view.photos > 0 && may("add_photos") && (
          <Opener label={t("photos")}>{(back) => <PhotosSheet onClose={back} />}</Opener>
        )}
        {canFillScreen && <Button onClick={toggleFullScreen}>{t("menu.full_screen")}</Button>}
      </div>
      <PictureControls onDone={onClose} />
      {may("run") && <TableControls onDone={onClose} />}
      {may("manage") && <RoomLikeThis />}
      {you.role !== "host" && <OwnSound />}
      {children}
      <Languages />
    </Sheet>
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
