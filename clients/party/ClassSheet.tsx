import { Editor } from "clients/words/Editor";
import { useRoom } from "shared/room/context";
import { useAsHost } from "shared/room/useAsHost";
import { t } from "shared/text";
import { Button, Choice } from "shared/ui/controls";
import { Careful, type Closable, Opener, Sheet } from "shared/ui/Sheet";

const MINUTES = [5, 10, 15, 20, 30, 45];
const NO_CLASS = { supervised: false, code_names: false, vote: false, minutes: null };

/** All that a lesson needs: its words, and how long it may take. */
export function ClassSheet({ onClose }: Closable) {
  const { view, act } = useRoom();
  const asHost = useAsHost();
  const { own_words, settings, players } = view;
  const pupils = players.filter(({ id }) => id !== view.lead);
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
      <p class="hint">{t("class.own_phone")}</p>
      {asHost && pupils.length > 0 && (
        <Careful
          label={t("class.next")}
          question={t("class.next.question")}
          onYes={() => asHost({ type: "next_class" }).then(onClose)}
        />
      )}
      <Button look="primary" onClick={onClose}>
        {t("done")}
      </Button>
      <Button look="quiet" onClick={() => act({ type: "configure", settings: NO_CLASS }).then(onClose)}>
        {t("class.stop")}
      </Button>
    </Sheet>
  );
}
