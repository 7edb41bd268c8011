import { NextClass } from "clients/school/Classes";
import { ReportSheet } from "clients/school/Report";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Careful, Opener } from "shared/ui/Sheet";

/** A teacher's buttons once a class's game is over. */
export function AfterClass() {
  const { act } = useRoom();
  const asHost = useAsHost();
  return (
    <div class="after-game">
      <Opener look="primary" label={t("report")}>
        {(close) => <ReportSheet onClose={close} />}
      </Opener>
      <Button onClick={() => act({ type: "play_again" })}>{t("next.again")}</Button>
      <Button look="quiet" onClick={() => act({ type: "next_game", keep_spymasters: true })}>
        {t("next.change")}
      </Button>
      {asHost ? (
        <NextClass />
      ) : (
        <Careful
          look="quiet"
          label={t("evening.end")}
          question={t("evening.end.question")}
          onYes={() => act({ type: "end_evening" })}
        />
      )}
    </div>
  );
}
