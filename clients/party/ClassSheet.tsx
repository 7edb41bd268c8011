import { ClassName, NextClass } from "clients/school/Classes";
import { ReportSheet } from "clients/school/Report";
import { Editor } from "clients/words/Editor";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { t } from "shared/text";
import { playerWith } from "shared/text/wording";
import { Button, Choice } from "shared/ui/controls";
import { type Closable, Opener, Sheet } from "shared/ui/Sheet";

const MINUTES = [5, 10, 15, 20, 30, 45];
const NO_CLASS = { supervised: false, code_names: false, vote: false, minutes: null };

/** All that a lesson needs: its words, and how long it may take. */
export function ClassSheet({ onClose }: Closable) {
  const { view, may, act } = useRoom();
  const asHost = useAsHost();
  const { own_words, settings } = view;
  return (
    <Sheet title={t("mode.class")} onClose={onClose}>
      <Opener label={own_words ? t("words.own.edit", { count: own_words }) : t("class.words")}>
        {(close) => <Editor onClose={close} />}
      </Opener>
      <Choice<number | null>
        label={t("rule.minutes")}
        hint={t("rule.minutes.line")}
        value={settings.minutes}
        options={MINUTES.map((minutes) => [minutes, String(minutes)])}
        onChoose={(minutes) => act({ type: "configure", settings: { minutes } })}
      />
      <ClassName />
      {!playerWith(view.lead, view) && <p class="hint">{t("class.own_phone")}</p>}
      <div class="row">
        {may("read_report") && view.games_played > 0 && (
          <Opener label={t("term")}>
            {(close) => <ReportSheet evening={view.evening?.number} opensAt="term" onClose={close} />}
          </Opener>
        )}
        {asHost && <NextClass onDone={onClose} />}
      </div>
      <Button look="primary" onClick={onClose}>
        {t("done")}
      </Button>
      <Button look="quiet" onClick={() => act({ type: "configure", settings: NO_CLASS }).then(onClose)}>
        {t("class.stop")}
      </Button>
    </Sheet>
  );
}
