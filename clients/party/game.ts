import { later } from "clients/later";
import type { View } from "shared/protocol";
import type { Game } from "shared/room/game";
import { tile } from "shared/room/game";
import { rulesInForce } from "shared/room/help";
import { language, t } from "shared/text";
import "./scannedTable";
import { story } from "./story";

const CLASS_MINUTES = 15;
const TOO_FEW_FOR_GOOD_TEAMS = 3;
const MOST_FOR_GOOD_TEAMS = 9;

export const party: Game = {
  tiles: {
    // In a class, Party is what the class's tile plays.
    party: {
      ...tile("mode.party", "mode.party.line", "balloon"),
      isOffered: (view) => !isClass(view),
      suggestion,
    },
    class: {
      ...tile("mode.class", "mode.class.line", "backpack"),
      isOffered: (view, toHost) => toHost || isClass(view),
      preparing: {
        settings: ({ settings }) => ({ language, minutes: settings.minutes ?? CLASS_MINUTES }),
        Sheet: later("ClassSheet"),
      },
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
  Choices: later("Tables"),
  cards: (view) => view.party?.cards,
  practises: true,
};

function isClass({ settings }: View): boolean {
  return settings.supervised && settings.code_names;
}

function suggestion({ lineup, players, mode, settings }: View): string | undefined {
  const phones = lineup?.phones ?? 0;
  const tooFew = phones === TOO_FEW_FOR_GOOD_TEAMS && players.length === phones && mode.opposed;
  const suits = settings.mode !== "party" && (tooFew || phones > MOST_FOR_GOOD_TEAMS);
  return suits ? t("party.suggest", { phones }) : undefined;
}
