import { later } from "clients/later";
import type { View } from "shared/protocol";
import type { Game } from "shared/room/game";
import { rulesInForce } from "shared/room/help";
import { t } from "shared/text";
import { ClassButton } from "./ClassButton";
import "./scannedTable";
import { story } from "./story";

const FEWEST_PHONES = 3;
const LARGEST_CIRCLE = 8;
const TOO_FEW_FOR_GOOD_TEAMS = 3;
const MOST_FOR_GOOD_TEAMS = 9;

export const party: Game = {
  tiles: {
    party: {
      art: "balloon",
      name: () => t("mode.party"),
      line: ({ preset }) => t(preset === "class" ? "mode.class.line" : "mode.party.line"),
      minutes,
      fewest: () => t("tile.phones", { fewest: FEWEST_PHONES }),
      suggestion,
    },
  },
  needs: () => t("lobby.needs.phones"),
  Screen: later("PartyScreen"),
  story,
  help: (view) => ({
    cast: ["agent", "assassin"],
    line: t("mode.party.line"),
    topic: "party",
    ...rulesInForce(view, view.party?.cards),
  }),
  Tutorial: later("PartyTutorial"),
  MenuItems: later("PartyMenu"),
  RoomItems: later("PartyPace"),
  Occasion: ClassButton,
  Choices: later("Tables"),
  cards: (view) => view.party?.cards,
  practises: true,
};

/** A round is the writing, and then a clue from each of a circle. */
function minutes({ settings, lineup }: View): number {
  const clues = Math.min(Math.max(lineup?.phones ?? 0, FEWEST_PHONES), LARGEST_CIRCLE);
  return settings.minutes ?? 5 * Math.ceil((settings.rounds * (1.5 + 0.6 * clues)) / 5);
}

function suggestion({ lineup, players, mode, settings }: View): string | undefined {
  const phones = lineup?.phones ?? 0;
  const tooFew = phones === TOO_FEW_FOR_GOOD_TEAMS && players.length === phones && mode.opposed;
  const suits = settings.mode !== "party" && (tooFew || phones > MOST_FOR_GOOD_TEAMS);
  return suits ? t("party.suggest", { phones }) : undefined;
}
