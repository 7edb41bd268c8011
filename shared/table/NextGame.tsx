import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";

export function NextGame() {
  const { view, may, act } = useRoom();
  const over = view.phase === "over";
  const label = t(over ? "next" : "next.abandon");
  const { mode } = view.settings;
  const go = (keep_spymasters: boolean) => () => act({ type: "next_game", keep_spymasters });
  return (
    <Opener label={label} look={over ? "primary" : "plain"}>
      {(close) => (
        <Sheet title={label} onClose={close}>
          <p>{t(over ? "next.question" : "next.abandon.question")}</p>
          <Button look="primary" onClick={go(true)}>
            {t(`mode.${mode}.again`)}
          </Button>
          {may("manage") && <Button onClick={go(false)}>{t(`mode.${mode}.rotate`)}</Button>}
        </Sheet>
      )}
    </Opener>
  );
}
