import type { ComponentChildren } from "preact";
import { Grid } from "shared/board/Grid";
import { GuessBar } from "shared/board/GuessBar";
import { HistorySheet } from "shared/board/History";
import { guessableCards, guessingSides, useSelection } from "shared/board/selection";
import type { GameView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { SeatButton } from "shared/room/SeatButton";
import { Stage } from "shared/screens/Stage";
import { NextGame } from "shared/table/NextGame";
import { t } from "shared/text";
import { Button } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Opener } from "shared/ui/Sheet";

interface Props {
  game: GameView;
  /** Whether cards are chosen on this screen. */
  plays: boolean;
  menu: ComponentChildren;
}

export function Game({ game, plays, menu }: Props) {
  const room = useRoom();
  const { view, you, me, passed, may } = room;
  const { sit } = useDoors();
  const sides = plays ? guessingSides(room, game) : [];
  const selection = useSelection(game, guessableCards(game, sides));
  const over = view.phase === "over";
  const waiting = me?.seen_key ? "wait.seen_key" : sides.length ? "wait.point" : "wait.operative";
  const guessing = sides.length > 0 && may("guess");
  const actions = (
    <>
      {guessing && <GuessBar game={game} sides={sides} card={selection.card} />}
      {me && !over && !guessing && !you.seat && <p class="waiting">{t(waiting)}</p>}
      {view.mode.seats.map((team) => (!over || team === you.seat) && <SeatButton key={team} team={team} />)}
      {(passed || (over && plays)) && (
        <div class="row">
          {passed && (
            <Button
              look={over || guessing ? "plain" : "primary"}
              onClick={() => sit({ team: seatAwaited(view, game) })}
            >
              <Icon name="key" /> {t("roles.spymaster")}
            </Button>
          )}
          {over && me && <Opener label={t("history")}>{(close) => <HistorySheet onClose={close} />}</Opener>}
          {over && may("run") && <NextGame />}
        </div>
      )}
    </>
  );
  return (
    <Stage
      game={game}
      myMove={Boolean(me) && sides.length > 0}
      inviting={!plays}
      menu={menu}
      actions={actions}
    >
      <Grid game={game} identities={over ? view.key : null} selection={plays ? selection : undefined} />
    </Stage>
  );
}

function seatAwaited({ undo, mode }: View, { waiting, turn }: GameView): Team {
  const stillToAgree = undo?.length ? mode.seats.find((team) => !undo.includes(team)) : undefined;
  return stillToAgree ?? (waiting?.task === "answer" ? waiting.teams[0] : undefined) ?? turn;
}
