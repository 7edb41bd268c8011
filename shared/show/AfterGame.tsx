import { HistorySheet } from "shared/board/History";
import { useRoom } from "shared/room/context";
import { NextGame } from "shared/table/NextGame";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Opener } from "shared/ui/Sheet";
import { OwnReplay } from "./Replay";

/** The buttons once a game is over. */
export function AfterGame() {
  const { view, may, act } = useRoom();
  if (may("run")) {
    return (
      <div class="row">
        <Button onClick={() => act({ type: "replay" })}>{t("replay")}</Button>
        {!view.key_shown && <Button onClick={() => act({ type: "show_key" })}>{t("key.show")}</Button>}
        <NextGame />
      </div>
    );
  }
  return view.key_shown && view.games_played ? (
    <Opener label={t("replay")}>{(close) => <OwnReplay number={view.games_played} onClose={close} />}</Opener>
  ) : (
    <Opener label={t("history")}>{(close) => <HistorySheet onClose={close} />}</Opener>
  );
}
