import { EndGame } from "clients/menu/EndGame";
import { Striking } from "clients/scores/Striking";
import { TimerSettings } from "clients/settings/TimerSettings";
import { VoteSwitch } from "clients/settings/VoteSwitch";
import type { ComponentChildren } from "preact";
import type { GameView } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import type { MenuProps } from "shared/room/game";
import { t } from "shared/text";
import { playerWith } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Opener, Sheet } from "shared/ui/Sheet";
import { History } from "./History";
import { written } from "./story";

export function TeamMenu({ onDone, children }: MenuProps) {
  return (
    <>
      <Undo onDone={onDone} />
      <EndGame onDone={onDone} />
      {children}
    </>
  );
}

/** On a passed device a spymaster asks from behind their PIN. */
function Undo({ onDone }: { onDone: () => void }) {
  const { view, you, passed, may, act } = useRoom();
  const { sit } = useDoors();
  const [team] = view.mode.seats.filter((seat) => !view.undo?.includes(seat));
  const mayAsk = may("undo_alone") || (may("hold_seat") && !view.undo?.some((seat) => seat === you.seat));
  if (!(view.undo && team && (mayAsk || (passed && !you.seat)))) return null;
  const ask = () => (mayAsk ? act({ type: "undo" }).then(onDone) : sit({ team, undo: true }));
  return <Button onClick={ask}>{t("undo")}</Button>;
}

export function NextTurn() {
  const { game } = useRoom().view;
  if (!game || game.result) return null;
  return (
    <>
      <h3>{t("menu.next_turn")}</h3>
      <VoteSwitch />
      <TimerSettings />
    </>
  );
}

export function TeamTonight({ children }: { children: ComponentChildren }) {
  const { game, key_shown } = useRoom().view;
  return (
    <>
      {game && game.history.length > 0 && (
        <>
          <h3>{t("history.clues")}</h3>
          <History game={game} withGuesses withNames />
          <StrikeClue game={game} />
        </>
      )}
      {children}
      {game?.result && !key_shown && <p class="hint">{t("scores.waits")}</p>}
    </>
  );
}

/** In a class. Once the game is on record, its clues are struck from there. */
function StrikeClue({ game }: { game: GameView }) {
  const { view, may, act } = useRoom();
  const clues = written(game).map((clue) => ({
    ...clue,
    name: playerWith(clue.player, view)?.name ?? t("somebody"),
  }));
  if (!clues.length || view.key_shown || !may("amend")) return null;
  return (
    <Opener label={t("strike")}>
      {(close) => (
        <Sheet title={t("strike")} onClose={close}>
          <Striking
            clues={clues}
            question={t("strike.question.teams")}
            onStrike={({ player, round }) => act({ type: "strike", player, round }).then(close)}
          />
        </Sheet>
      )}
    </Opener>
  );
}
