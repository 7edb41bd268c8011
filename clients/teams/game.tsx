import { Board } from "clients/board/Board";
import { later } from "clients/later";
import { Spymaster } from "clients/spymaster/Spymaster";
import { Missions } from "clients/teams/campaign/Missions";
import type { View } from "shared/protocol";
import { useRoom } from "shared/room/context";
import type { Game, Tile } from "shared/room/game";
import { rulesInForce } from "shared/room/help";
import { t } from "shared/text";
import type { HelpPage } from "shared/ui/Help";
import { usualHelp } from "shared/ui/Help";
import { isForChildren } from "./family/children";
import { FamilyButton } from "./family/FamilyButton";
import { soundOf } from "./sounds";
import { story } from "./story";
import { UndoQuestion } from "./UndoQuestion";

const MINUTES = { classic: 20, coop: 15, duet: 20 };
const MINUTES_OF_EASY_PICTURES = 10;

export const teams: Game = {
  tiles: {
    classic: tile("classic", "magnifying-glass-tilted-left", 3),
    coop: tile("coop", "puzzle-piece", 2),
    duet: { ...tile("duet", "cherries", 2), suggestion: forTwo },
  },
  needs: ({ mode }) => t(mode.seats_guess ? "lobby.needs.partner" : "lobby.needs.players"),
  Screen: Board,
  SeatScreen: Spymaster,
  story,
  help,
  Occasion: FamilyButton,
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

function tile(mode: keyof typeof MINUTES, art: string, fewest: number): Tile {
  return {
    art,
    name: () => t(`mode.${mode}`),
    line: () => t(`mode.${mode}.line`),
    minutes: (view) => (isForChildren(view) && mode !== "duet" ? MINUTES_OF_EASY_PICTURES : MINUTES[mode]),
    fewest: () => t("tile.players", { fewest }),
  };
}

function forTwo({ players, mode }: View): string | undefined {
  return mode.opposed && players.length === 2 ? t("duet.suggest") : undefined;
}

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
