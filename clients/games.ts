import { party } from "clients/party/game";
import { teams } from "clients/teams/game";
import type { Game } from "shared/room/game";

export const GAMES: Game[] = [
  // One for each folder in the server's list.
  teams,
  party,
];
