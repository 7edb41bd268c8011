import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { HistorySheet } from "shared/board/History";
import { canFillScreen, toggleFullScreen } from "shared/device/screen";
import { useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { ConnectionTips, Invite, useInvitation } from "shared/room/Invite";
import { requestCount } from "shared/room/Requests";
import { PlayersSheet } from "shared/table/PlayersSheet";
import { TableControls } from "shared/table/TableControls";
import { t } from "shared/text";
import { Button, IconButton } from "shared/ui/controls";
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
  const { view, may } = useRoom();
  const [open, setOpen] = useState<"help" | "menu" | null>(null);
  const close = () => setOpen(null);
  // A request needs an answer, which the menu would hide.
  useChange(requestCount(view), (before) => before < requestCount(view) && open === "menu" && close());
  return (
    <div class="tools">
      {children}
      <IconButton icon="help" label={t("help")} onClick={() => setOpen("help")} />
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen("menu")} />
      {open === "help" && <Help view={view} onClose={close} />}
      {open === "menu" && (
        <Sheet title={t("room", { code: view.code })} onClose={close}>
          <div class="pairs">
            <Opener label={t("history")}>{(back) => <HistorySheet onClose={back} />}</Opener>
            <Opener label={t("players")}>{(back) => <PlayersSheet onClose={back} />}</Opener>
            <Opener label={t("invite")}>{(back) => <InviteSheet onClose={back} />}</Opener>
            {canFillScreen && <Button onClick={toggleFullScreen}>{t("menu.full_screen")}</Button>}
          </div>
          {may("run") && <TableControls onDone={close} />}
          {may("manage") && <RoomLikeThis />}
          {menu}
          <Languages />
        </Sheet>
      )}
    </div>
  );
}

function InviteSheet({ onClose }: Closable) {
  const invitation = useInvitation();
  return (
    <Sheet title={t("invite")} onClose={onClose}>
      <Invite invitation={invitation} />
      <ConnectionTips invitation={invitation} />
    </Sheet>
  );
}
