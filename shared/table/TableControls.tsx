import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button, Switch } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
import { NextGame } from "./NextGame";

/** The menu's entries for whoever runs the table. */
export function TableControls({ onDone }: { onDone: () => void }) {
  const { view, you, may, act } = useRoom();
  const paused = Boolean(view.clock?.paused);
  const mayUndo =
    view.undo && (may("undo_alone") || (may("hold_seat") && !view.undo.some((team) => team === you.seat)));
  return (
    <>
      <div class="pairs">
        {view.clock && (
          <Button onClick={() => act({ type: "pause", paused: !paused }).then(onDone)}>
            {t(paused ? "clock.resume" : "clock.pause")}
          </Button>
        )}
        {mayUndo && <Button onClick={() => act({ type: "undo" }).then(onDone)}>{t("undo")}</Button>}
        {view.game && <NextGame />}
        {may("manage") && (
          <Careful
            label={t("series.reset")}
            question={t("series.reset.question")}
            onYes={() => act({ type: "reset_series" }).then(onDone)}
          />
        )}
      </div>
      <Switch
        label={t("menu.tv_sound")}
        on={!view.muted}
        onSwitch={(on) => act({ type: "mute", muted: !on })}
      />
      {may("manage") && (
        <Switch
          label={t("menu.closed")}
          hint={t("menu.closed.line")}
          on={view.closed}
          onSwitch={(closed) => act({ type: "close_room", closed })}
        />
      )}
    </>
  );
}
