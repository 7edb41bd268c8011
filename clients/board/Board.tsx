import { SeatButton } from "clients/seats/SeatButton";
import { AfterTeamGame } from "clients/teams/AfterTeamGame";
import { Cue } from "clients/teams/family/Cue";
import { isForChildren } from "clients/teams/family/children";
import { GuessBar } from "clients/teams/GuessBar";
import { TurnHourglass } from "clients/teams/Hourglass";
import { isBetting, useHunches } from "clients/teams/hunches";
import { guessableCards, guessingSides, useSelection } from "clients/teams/selection";
import { useTeamSounds } from "clients/teams/sounds";
import { TeamGrid } from "clients/teams/TeamGrid";
import { TeamStage } from "clients/teams/TeamStage";
import type { ComponentChildren } from "preact";
import { sharing } from "shared/device/sharing";
import type { GameView, Team, View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import { useDoors } from "shared/room/doors";
import { usePlaysForTable } from "shared/room/usePlaysForTable";
import { type TextKey, t } from "shared/text";
import { isCurtained, playerWith } from "shared/text/wording";
import { Button } from "shared/ui/controls";
import { Face } from "shared/ui/Face";
import { Icon } from "shared/ui/Icon";

/** A team game's public board: a TV, a tablet on the table, or an operative's phone. */
export function Board({ menu }: { menu: ComponentChildren }) {
  const { game } = useRoom().view;
  useTeamSounds();
  return game && <InPlay game={game} menu={menu} />;
}

function InPlay({ game, menu }: { game: GameView; menu: ComponentChildren }) {
  const room = useRoom();
  const { view, you, me, passed, may } = room;
  const { sit } = useDoors();
  const plays = usePlaysForTable() || Boolean(me);
  const sides = plays ? guessingSides(room, game) : [];
  const selection = useHunches(game, useSelection(game, guessableCards(game, sides)));
  const over = view.phase === "over";
  let waiting: TextKey = sides.length ? "wait.point" : "wait.operative";
  if (me && game.clue && !sides.length) waiting = isBetting(game, me) ? "wait.bet" : "wait.bets_closed";
  if (me?.seen_key) waiting = "wait.seen_key";
  const guessing = sides.length > 0 && may("guess");
  const curtained = you.role === "host" ? view.mode.seats.filter((team) => isCurtained(team, view)) : [];
  const wanted = (curtained.length === 1 && curtained[0]) || seatAwaited(view, game);
  const giver = playerWith(view.seats[wanted]?.player, view);
  const actions = (
    <>
      {guessing && <GuessBar game={game} sides={sides} card={selection.card} />}
      {me && !over && !guessing && !you.seat && (
        <div class="row">
          <p class="waiting">{t(waiting)}</p>
          <TurnHourglass game={game} />
        </div>
      )}
      {view.mode.seats.map(
        (team) =>
          (!over || team === you.seat) && (
            <SeatButton key={team} team={team} awaited={isAwaited(team, game)} />
          ),
      )}
      {(passed || curtained.length > 0) && !view.key_shown && (
        <Button look={over || guessing ? "plain" : "primary"} onClick={() => sit({ team: wanted })}>
          <Icon name="key" /> {giver && <Face of={giver} />} {t("roles.spymaster")}
        </Button>
      )}
      {over && plays && <AfterTeamGame />}
      {!plays && you.role === "host" && view.phase === "guess" && (
        <Button look="quiet" onClick={() => sharing.amend(view.code, { playsForTable: true })}>
          {t("guess.here")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <TeamStage
        game={game}
        myMove={Boolean(me) && sides.length > 0}
        inviting={!plays}
        menu={menu}
        actions={actions}
      >
        <TeamGrid game={game} identities={over ? view.key : null} selection={plays ? selection : undefined} />
      </TeamStage>
      {isForChildren(view) && !me && <Cue game={game} />}
    </>
  );
}

function isAwaited(seat: Team, { waiting }: GameView): boolean {
  return waiting !== null && waiting.task !== "guess" && waiting.teams.includes(seat);
}

function seatAwaited({ undo, mode }: View, { waiting, turn }: GameView): Team {
  const stillToAgree = undo?.length ? mode.seats.find((team) => !undo.includes(team)) : undefined;
  return stillToAgree ?? (waiting?.teams.includes(turn) ? turn : waiting?.teams[0]) ?? turn;
}
