import { Board } from "clients/board/Board";
import { later } from "clients/later";
import { Spymaster } from "clients/spymaster/Spymaster";
import { Missions } from "clients/teams/campaign/Missions";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { Game } from "shared/room/game";
import { tile } from "shared/room/game";
import { rulesInForce } from "shared/room/help";
import { t } from "shared/text";
import type { HelpPage } from "shared/ui/Help";
import { usualHelp } from "shared/ui/Help";
import { soundOf } from "./sounds";
import { story } from "./story";
import { UndoQuestion } from "./UndoQuestion";

export const teams: Game = {
  tiles: {
    classic: tile("mode.classic", "mode.classic.line", "magnifying-glass-tilted-left"),
    pictures: tile("mode.pictures", "mode.pictures.line", "framed-picture"),
    family: tile("mode.family", "mode.family.line", "teddy-bear"),
    duet: tile("mode.duet", "mode.duet.line", "cherries"),
    coop: tile("mode.coop", "mode.coop.line", "puzzle-piece"),
  },
  needs: ({ mode }) => t(mode.seats_guess ? "lobby.needs.partner" : "lobby.needs.players"),
  Screen: Board,
  SeatScreen: Spymaster,
  story,
  help,
  Choices: () => (useRoom().view.mode.has_missions ? <Missions /> : null),
  Tutorial: later("TeamTutorial"),
  MenuItems: later("TeamMenu"),
  RoomItems: later("NextTurn"),
  Tonight: later("TeamTonight"),
  Request: UndoQuestion,
  isAsking: ({ undo }) => Boolean(undo?.length),
  cards: ({ game }) => game?.cards,
  holdsResultBack: ({ key_shown }) => !key_shown,
  turning: ({ game }) => (game?.last_move?.kind === "guess" ? game.last_move : undefined),
  soundOf,
};

function help(view: View): HelpPage {
  const changed = view.settings.house_rules;
  const usual = [
    !changed.includes("zero") && t("help.table.zero"),
    !changed.includes("must_guess") && t("help.table.must_guess"),
  ];
  const page = { ...usualHelp(), ...rulesInForce(view, view.game?.cards, usual) };
  if (view.deal.counts?.assassins !== 0) return page;
  const cast = page.cast.filter((identity) => identity !== "assassin");
  return { ...page, cast, line: `${t("help.short")} ${t("help.goal.safe")}`, unusual: true };
}
