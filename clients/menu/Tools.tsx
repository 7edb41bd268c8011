import { later, useSheetsLoading } from "clients/later";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CloseUp } from "shared/grid/CloseUp";
import { useGame, useRoom } from "shared/room/context";
import { useChange } from "shared/room/hooks";
import { useRequestCount } from "shared/room/Requests";
import { t } from "shared/text";
import { Button, IconButton } from "shared/ui/controls";
import { Help } from "shared/ui/Help";

const MenuSheet = later("MenuSheet");

interface Props {
  /** This screen's own entries in the menu. */
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

export function Tools({ menu, children }: Props) {
  const { view, may, act } = useRoom();
  const game = useGame();
  const requests = useRequestCount();
  useSheetsLoading();
  const [open, setOpen] = useState<"help" | "menu" | null>(null);
  const close = () => setOpen(null);
  // A request needs an answer, which the menu would hide.
  useChange(requests, (before) => before < requests && open === "menu" && close());
  useChange(JSON.stringify(view.show), () => view.show && close());
  const tutorial = game.Tutorial && view.phase === "lobby" && (may("run") || may("choose")) && (
    <Button look="primary" onClick={() => act({ type: "lesson" }).then(close)}>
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
        <Help page={game.help(view)} onClose={close}>
          {tutorial}
        </Help>
      )}
      {open === "menu" && (
        <MenuSheet onClose={close} onHelp={() => setOpen("help")}>
          {menu}
        </MenuSheet>
      )}
    </div>
  );
}
