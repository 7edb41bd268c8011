import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Grid } from "shared/board/Grid";
import { guessingSides, mayGuess, useSelection } from "shared/board/selection";
import type { GameView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { Lobby } from "shared/screens/Lobby";
import { Stage } from "shared/screens/Stage";
import { t } from "shared/text";
import { Button, IconButton } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
import { Actions } from "./Actions";
import { KeyList } from "./KeyList";
import { useLeaving } from "./useLeaving";

interface Props {
  seat: Team;
  onHandBack?: () => void;
}

export function Spymaster(props: Props) {
  const { view, act } = useRoom();
  const menu = (
    <Careful
      label={t("seat.leave")}
      question={t("seat.leave.question")}
      onYes={() => act({ type: "leave_seat" })}
    />
  );
  return view.game ? (
    <Desk game={view.game} menu={menu} {...props} />
  ) : (
    <Lobby inviting={false} menu={menu} />
  );
}

function Desk({ game, seat, menu, onHandBack }: Props & { game: GameView; menu: ComponentChildren }) {
  const room = useRoom();
  const { view } = room;
  const [hidden, setHidden] = useState(false);
  useLeaving(() => setHidden(true));
  const [listed, setListed] = useState(false);
  const sides = guessingSides(room, game);
  const covering = view.phase === "penalty" && game.turn === seat;
  const selection = useSelection(game, (card) =>
    covering ? !game.cards[card]?.covered : sides.some((side) => mayGuess(game, side, card)),
  );
  const key = hidden && !view.key_shown ? null : view.key;
  const thinking = view.phase === "clue" && (game.turn === seat) !== game.conferring;
  const tools = (
    <>
      <IconButton icon="eye" label={t("key.hide")} aria-pressed={hidden} onClick={() => setHidden(!hidden)} />
      <IconButton
        icon="list"
        label={t("key.list")}
        aria-pressed={listed}
        onClick={() => setListed(!listed)}
      />
    </>
  );
  const actions = (
    <>
      {!key && <Button onClick={() => setHidden(false)}>{t("key.reveal")}</Button>}
      <Actions game={game} seat={seat} sides={sides} card={selection.card} />
      {onHandBack && <Button onClick={onHandBack}>{t("curtain.hand_back")}</Button>}
    </>
  );
  // The guessers of a seat that knows the answers are other people, so its phone stays still for them.
  const myMove = thinking || covering || (sides.length > 0 && game.turn !== seat);
  return (
    <Stage game={game} myMove={myMove} tools={tools} menu={menu} actions={actions}>
      {key && listed ? (
        <KeyList game={game} identities={key} seat={seat} selection={selection} />
      ) : (
        <Grid game={game} identities={key} selection={selection} />
      )}
    </Stage>
  );
}
