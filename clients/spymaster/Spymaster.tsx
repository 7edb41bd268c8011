import { Lobby } from "clients/lobby/Lobby";
import { guessableCards, guessingSides, useSelection } from "clients/teams/selection";
import { TeamGrid } from "clients/teams/TeamGrid";
import { TeamStage } from "clients/teams/TeamStage";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_GIVE_CLUE_NUMBER } from "shared/generated/limits";
import type { Selection } from "shared/grid/selection";
import type { GameView, Team } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { t } from "shared/text";
import { isCurtained } from "shared/text/wording";
import { Button, IconButton } from "shared/ui/controls";
import { Careful } from "shared/ui/Sheet";
import { Actions } from "./Actions";
import { Discreetly } from "./Discreetly";
import { HoldToLook } from "./HoldToLook";
import { KeyList } from "./KeyList";
import { OwnPin } from "./OwnPin";
import { useDeskState } from "./useDeskState";
import { useLeaving } from "./useLeaving";

interface Props {
  seat: Team;
  /** On a borrowed or passed device, the only way to hide the key is to put it back behind its PIN. */
  onHandBack?: () => void;
}

export function Spymaster(props: Props) {
  const { view, act } = useRoom();
  const { onHandBack } = props;
  const nothingSecret = !view.game || view.key_shown;
  useEffect(() => {
    if (nothingSecret) onHandBack?.();
  }, [nothingSecret]);
  const menu = (
    <div class="pairs">
      {!onHandBack && <OwnPin seat={props.seat} />}
      <Careful
        label={t("seat.leave")}
        question={t("seat.leave.question")}
        onYes={() => act({ type: "leave_seat" })}
      />
    </div>
  );
  if (view.game) return <Desk game={view.game} menu={menu} {...props} />;
  return onHandBack ? null : <Lobby inviting={false} menu={menu} />;
}

function Desk({ game, seat, menu, onHandBack }: Props & { game: GameView; menu: ComponentChildren }) {
  const room = useRoom();
  const { view } = room;
  const { desk } = view;
  const [{ hidden: putAway, ...draft }, amend] = useDeskState(game, seat, !onHandBack);
  const curtained = onHandBack && isCurtained(seat, view);
  const [held, setHeld] = useState(false);
  const hidden = curtained ? !held : putAway;
  const hide = onHandBack ?? (() => amend({ hidden: true }));
  const reveal = () => amend({ hidden: false });
  useLeaving(() => onHandBack?.());
  const [listed, setListed] = useState(false);
  const sides = guessingSides(room, game);
  const key = hidden && !view.key_shown ? null : view.key;
  // Which cards can be covered would give a hidden key away, as marks would.
  const coverable = (!putAway && desk?.coverable) || [];
  const choosing = useSelection(game, [...guessableCards(game, sides), ...coverable]);
  const meant = draft.meant.filter((card) => desk?.agents.includes(card));
  // A number that the marks have set follows them when one of their cards is covered.
  const number = draft.number && draft.number === draft.meant.length ? meant.length || null : draft.number;
  const giving = desk?.highest_number != null;
  const isBusy = sides.length > 0 || Boolean(desk?.coverable.length || view.asked || game.sudden_death);
  // On a device that goes round, the draft would go with the key.
  const ahead = !(giving || isBusy || onHandBack || hidden) && Boolean(desk?.agents.length);
  const marking: Selection = {
    card: null,
    marked: meant,
    allows: (card) => Boolean(desk?.agents.includes(card)),
    toggle: (card) => {
      if (!marking.allows(card)) return;
      const now = meant.includes(card) ? meant.filter((each) => each !== card) : [...meant, card];
      // Marks say nothing against a clue of 0 or ∞.
      const stays = draft.number === 0 || draft.number === "unlimited";
      amend({
        meant: now,
        number: stays ? draft.number : Math.min(now.length, MAX_GIVE_CLUE_NUMBER) || null,
      });
    },
  };
  const selection = key && (giving || ahead) ? marking : choosing;
  const tools = (
    <>
      {!curtained && (
        <IconButton
          icon="eye"
          label={t(hidden ? "key.reveal" : "key.hide")}
          look={hidden ? "primary" : "plain"}
          onClick={hidden ? reveal : hide}
        />
      )}
      {desk && (
        <IconButton
          icon="list"
          label={t("key.list")}
          aria-pressed={listed}
          onClick={() => setListed(!listed)}
        />
      )}
    </>
  );
  const actions = (
    <>
      {curtained && (
        <div class="row">
          <HoldToLook held={held} onHold={setHeld} />
          <Button onClick={onHandBack}>{t("done")}</Button>
        </div>
      )}
      <Actions
        {...{ game, sides, ahead }}
        draft={{ ...draft, meant, number }}
        card={selection.card}
        onDraft={amend}
      />
      {onHandBack && !curtained && <Button onClick={onHandBack}>{t("curtain.hand_back")}</Button>}
    </>
  );
  // The guessers of a seat that knows the answers are other people, so its phone stays still for them.
  const myMove = Boolean(
    game.waiting?.teams.includes(seat) && (game.waiting.task !== "guess" || game.turn !== seat),
  );
  return (
    <Discreetly hidden={!key}>
      <TeamStage game={game} myMove={myMove} tools={tools} menu={menu} actions={actions}>
        {key && desk && listed ? (
          <KeyList
            game={game}
            identities={key}
            agents={desk.agents}
            guessable={view.mode.seats_guess ? game.guessable[seat] : undefined}
            selection={selection}
          />
        ) : (
          <TeamGrid game={game} identities={key} selection={selection} />
        )}
      </TeamStage>
    </Discreetly>
  );
}
