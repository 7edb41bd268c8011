import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { cardWord, spymasterName } from "shared/text/wording";
import { Button } from "shared/ui/controls";
export function UndoQuestion() {
  const { view, you, may, act } = useRoom();
  const { game } = view;
  const asker = view.undo?.[0];
  if (!asker) return null;
  const move = game?.last_move;
  const word = game && move?.card != null ? cardWord(game, move.card) : "";
  const details = { name: spymasterName(asker, view), word };
  return (
    <div class="request">
      <p>{t(move ? `undo.asked.${move.kind}` : "undo.asked", details)}</p>
      {may("hold_seat") && you.seat === asker && (
        <Button onClick={() => act({ type: "undo", agree: false })}>{t("request.take_back")}</Button>
      )}
      {(may("undo_alone") || (may("hold_seat") && you.seat !== asker)) && (
        <div class="row">
          <Button onClick={() => act({ type: "undo", agree: false })}>{t("refuse")}</Button>
          <Button onClick={() => act({ type: "undo" })}>{t("undo.agree")}</Button>
        </div>
      )}
    </div>
  );
}
