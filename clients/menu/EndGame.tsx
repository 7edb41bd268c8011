import type { Move } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { TextKey } from "shared/text";
import { t } from "shared/text";
import { Careful } from "shared/ui/Sheet";
/** A forgotten PIN may be why, so its guests choose theirs again. */
export const END_THIS_GAME: Move = { type: "next_game", keep_spymasters: true, new_pins: true };

interface Props {
  onDone: () => void;
  /** For a game that can end early with a result. */
  finishing?: { question: TextKey; move: Move };
}

export function EndGame({ onDone, finishing }: Props) {
  const { view, may, act } = useRoom();
  if (!may("run") || view.phase === "lobby" || view.phase === "over") return null;
  return (
    <Careful
      label={t("next.abandon")}
      question={t(finishing?.question ?? "next.abandon.question")}
      onYes={() => act(finishing?.move ?? END_THIS_GAME).then(onDone)}
    />
  );
}
