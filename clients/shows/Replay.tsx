import { useState } from "preact/hooks";
import { useGame } from "shared/room/context";
import { usePastGames } from "shared/room/useRecord";
import { Theatre } from "shared/stage/Theatre";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import type { Closable } from "shared/ui/Sheet";

interface Props extends Closable {
  number: number;
  line: number;
  /** Absent on a screen that only follows. */
  onStep?: (line: number) => void;
}

/** A finished game, line by line. */
export function Replay({ number, line, onStep, onClose }: Props) {
  const { record, fault } = usePastGames(`number=${number}`);
  const past = record?.games[0];
  const { story } = useGame(past?.mode);
  const worthShowing = past ? story.lines(past) : [];
  const at = Math.max(0, worthShowing.filter((place) => place <= line).length - 1);
  const [previous, shown, next] = [-1, 0, 1].map((step) => worthShowing[at + step]);
  const name = t("replay.of", { number });
  const more = next !== undefined || !past;
  // The last button has the focus, and is always the way on.
  const buttons = (
    <>
      {onStep && (
        <Button look="quiet" aria-disabled={!more} onClick={() => more && onClose()}>
          {t("skip")}
        </Button>
      )}
      {onStep && (
        <Button
          aria-disabled={previous === undefined}
          onClick={() => previous !== undefined && onStep(previous)}
        >
          {t("replay.previous")}
        </Button>
      )}
      <Button
        look={onStep ? "primary" : "plain"}
        onClick={() => (onStep && more ? next !== undefined && onStep(next) : onClose())}
      >
        {t(more ? (onStep ? "replay.next" : "skip") : "done")}
      </Button>
    </>
  );
  const frame = { name, buttons, onClose };
  if (!past || shown === undefined)
    return <Theatre {...frame} tone="bystander" title={name} caption={fault} />;
  return <story.Line {...{ past, frame }} line={shown} place={at + 1} count={worthShowing.length} />;
}

/** A past game on this screen alone. */
export function OwnReplay({ number, from = 0, onClose }: Closable & { number: number; from?: number }) {
  const [line, setLine] = useState(from);
  return <Replay {...{ number, line, onClose }} onStep={setLine} />;
}
