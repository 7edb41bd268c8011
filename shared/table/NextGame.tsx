import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";

export function NextGame() {
  const { view, act } = useRoom();
  const over = view.phase === "over";
  const label = t(over ? "next" : "next.abandon");
  const alone = view.mode.seats.length === 1;
  const go = (keep_spymasters: boolean) => () => act({ type: "next_game", keep_spymasters });
  return (
    <Opener label={label} look={over ? "primary" : "plain"}>
      {(close) => (
        <Sheet title={label} onClose={close}>
          <p>{t(over ? "next.question" : "next.abandon.question")}</p>
          <Button look="primary" onClick={go(true)}>
            {t(alone ? "next.same.alone" : "next.same")}
          </Button>
          <Button onClick={go(false)}>{t(alone ? "next.swap" : "next.new")}</Button>
        </Sheet>
      )}
    </Opener>
  );
}
