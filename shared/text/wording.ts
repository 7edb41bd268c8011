import type { AnnouncementView, ClueView, GameView, Identity, Team, View } from "shared/protocol";
import { capitals, t } from "shared/text";

const UNCHANGED_NAMES = { red: "Red", blue: "Blue" };

export function teamName(team: Team, view?: View): string {
  const name = view?.settings.team_names[team];
  return name && name !== UNCHANGED_NAMES[team] ? name : t(`team.${team}`);
}

export function holderName(team: Team, view: View): string | undefined {
  return view.players.find((player) => player.id === view.seats[team]?.player)?.name;
}

export function spymasterName(team: Team, view: View): string {
  return holderName(team, view) ?? t("seat.of", { team: teamName(team, view) });
}

export function identityName(identity: Identity, view?: View): string {
  const ofTeam = identity === "red" || identity === "blue";
  return ofTeam ? t("identity.team", { team: teamName(identity, view) }) : t(`identity.${identity}`);
}

export function cardWord(game: GameView, place: number): string {
  const card = game.cards[place];
  return card ? capitals(card.word, card.language) : "";
}

export function numberSign(number: ClueView["number"]): string {
  return number === "unlimited" ? "∞" : String(number);
}

export function clueWords({ word, number }: ClueView, game: GameView): string {
  const shown = word === null ? t("clue.spoken") : capitals(word, game.cards[0]?.language ?? "");
  return t("clue.both", { word: shown, number: numberSign(number) });
}

export function newsWords({ kind, team, name }: AnnouncementView, view: View): string {
  return t(`news.${kind}`, { team: team ? teamName(team, view) : "", name: name ?? "" });
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
