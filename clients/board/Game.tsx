import type { ComponentChildren } from "preact";
import { Grid } from "shared/board/Grid";
import { GuessBar } from "shared/board/GuessBar";
import { HistorySheet } from "shared/board/History";
import { guessingSides, mayGuess, useSelection } from "shared/board/selection";
import { pages } from "shared/device/address";
import { type GameView, other, type Team, type View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Stage } from "shared/screens/Stage";
import { NextGame } from "shared/table/NextGame";
import { t } from "shared/text";
import { Button, LinkButton } from "shared/ui/controls";
import { Icon } from "shared/ui/Icon";
import { Opener } from "shared/ui/Sheet";

interface Props {
  game: GameView;
  /** Whether guesses are entered on this screen. */
  plays: boolean;
  passAndPlay: boolean;
  menu: ComponentChildren;
}

export function Game({ game, plays, passAndPlay, menu }: Props) {
  const room = useRoom();
  const { view, role, me } = room;
  const sides = plays ? guessingSides(room, game) : [];
  const selection = useSelection(game, (card) => sides.some((side) => mayGuess(game, side, card)));
  const over = view.phase === "over";
  const vacant = me && view.mode.seats.find((team) => !view.seats[team]?.player && me.sides.includes(team));
  const actions = (
    <>
      {sides.length > 0 && <GuessBar game={game} sides={sides} card={selection.card} />}
      {me && !over && !sides.length && (
        <p class="waiting">{t(me.seen_key ? "wait.seen_key" : "wait.operative")}</p>
      )}
      {vacant && !over && <LinkButton href={pages.spymaster(view.code, vacant)}>{t("seat.take")}</LinkButton>}
      {(passAndPlay || (over && plays)) && (
        <div class="row">
          {passAndPlay && (
            <Button
              look={over || sides.length ? "plain" : "primary"}
              // Replaced, not added, so that Back can never lead to a page that showed the key.
              onClick={() => location.replace(pages.curtain(view.code, seatAwaited(view, game)))}
            >
              <Icon name="key" /> {t("roles.spymaster")}
            </Button>
          )}
          {over && me && <Opener label={t("history")}>{(close) => <HistorySheet onClose={close} />}</Opener>}
          {over && role.kind === "host" && <NextGame />}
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

function seatAwaited(view: View, game: GameView): Team {
  const undoAsker = view.undo?.[0];
  if (undoAsker) return other(undoAsker);
  return game.conferring ? other(game.turn) : game.turn;
}
