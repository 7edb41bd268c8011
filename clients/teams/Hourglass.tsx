import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useCountdown } from "shared/room/hooks";
import { t } from "shared/text";
import { IconButton } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";

export function Hourglass({ deadline }: { deadline: number }) {
  const seconds = useCountdown(deadline);
  return (
    <p class="clock hourglass" role="timer" aria-label={t("hourglass")}>
      <Icon name="token" />
      {seconds}
    </p>
  );
}

/** For whoever is waiting. */
export function TurnHourglass({ game }: { game: GameView }) {
  const { act } = useRoom();
  const turn = () => act({ type: "hourglass" });
  return (
    <IconButton icon="token" label={t("hourglass.turn")} disabled={game.hourglass_turned} onClick={turn} />
  );
}
