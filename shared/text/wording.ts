import type {
  AnnouncementView,
  CardView,
  ClueView,
  Identity,
  Option,
  PlayerView,
  Team,
  View,
} from "shared/protocol";
import { capitals, catalogue, comma, t } from "shared/text";
import { nameOf } from "./captions";
import { isolated } from "./direction";

export function teamName(team: Team | "both", view?: View): string {
  return (team !== "both" && view?.settings.team_names[team]) || t(`team.${team}`);
}

/** From the deal until the lobby is back. */
export function isDealt({ phase }: View): boolean {
  return phase !== "lobby";
}

export function lastNews({ announcements }: View): AnnouncementView | undefined {
  return announcements[announcements.length - 1];
}

export function playerWith(id: string | null | undefined, view: View): PlayerView | undefined {
  return view.players.find((player) => player.id === id);
}

export function isSeated({ id }: PlayerView, view: View): boolean {
  return view.mode.seats.some((team) => view.seats[team]?.player === id);
}

export function operativesOf(team: Team, view: View): PlayerView[] {
  return view.players.filter((player) => player.sides.includes(team) && !isSeated(player, view));
}

/** In the lobby: a team without whoever is to give the clues. */
export function nextOperativesOf(team: Team, view: View): PlayerView[] {
  const givers = Object.values(view.next_spymasters);
  return operativesOf(team, view).filter(({ id }) => !givers.includes(id));
}

/** The lead of a supervised room, who does not play. */
export function isTeacher(id: string | null, { settings, lead }: View): boolean {
  return settings.supervised && id === lead;
}

export function isClass({ settings }: View): boolean {
  return settings.supervised && settings.code_names;
}

export function holderName(team: Team, view: View): string | undefined {
  return playerWith(view.seats[team]?.player, view)?.name;
}

/** A guest's, at a table without PINs: it opens on a host's screen, and nowhere else. */
export function isCurtained(team: Team, view: View): boolean {
  return !view.settings.pins && Boolean(playerWith(view.seats[team]?.player, view)?.guest);
}

export function roomName({ code, kept }: View): string {
  return kept ? `${kept} · ${code}` : t("room", { code });
}

/** Where the seats guess too, they are sides and not spymasters. */
export function seatName(team: Team, view: View): string {
  return t(view.mode.seats_guess ? "seat.side" : "seat.of", { team: teamName(team, view) });
}

export function spymasterName(team: Team, view: View): string {
  return holderName(team, view) ?? seatName(team, view);
}

export function identityName(identity: Identity, view?: View): string {
  const ofTeam = identity === "red" || identity === "blue";
  return ofTeam ? t("identity.team", { team: teamName(identity, view) }) : t(`identity.${identity}`);
}

export function cardWord({ cards }: { cards: CardView[] }, place: number): string {
  const card = cards[place];
  return card ? capitals(nameOf(card).name, card.language) : "";
}

export function numberSign(number: ClueView["number"]): string {
  return number === "unlimited" ? "∞" : String(number);
}

export function clueWords({ word, number }: ClueView, { cards }: { cards: CardView[] }): string {
  const shown = word === null ? t("clue.spoken") : capitals(word, cards[0]?.language ?? "");
  return t("clue.both", { word: shown, number: numberSign(number) });
}

export function newsWords(
  { kind, team, name, by, was }: AnnouncementView,
  view: View,
  cards: CardView[] = [],
): string {
  const card = kind === "cover_taken" && cards.find(({ word }) => word === name);
  if (kind === "game_dealt" && !team) return t("news.game_dealt.either");
  if (kind === "player_joined" && !view.mode.seats.length)
    return t("news.player_joined.teamless", { name: name ?? "" });
  if (kind === "rules_changed" && view.mode.options.includes("pace"))
    return t("news.rules_changed.pace", { pace: nameOfValue("pace", view.settings.pace) ?? "" });
  // The bell does not wait.
  if (kind === "clock_paused" && view.mode.options.includes("minutes") && view.settings.minutes)
    return t("news.clock_paused.timed");
  if (was) return t("news.player_renamed.from", { was, name: name ?? "" });
  if (kind === "comeback_asked" && !name) return t("comeback.pupil");
  if (kind === "comeback_refused" && (!name || (name === by && isClass(view))))
    return t("news.comeback_refused.pupil", { by: by ?? t("news.host") });
  const opened = kind === "seat_opened" || kind === "seat_moved" || (kind === "seat_taken" && isDealt(view));
  const plainly = kind === "seat_given" ? "seat_taken" : kind;
  return t(opened && by && by !== name ? "news.seat_lent" : `news.${plainly}`, {
    by: by ?? t("news.host"),
    team: teamName(team ?? "both", view),
    name: card ? nameOf(card).name : (name ?? ""),
    spymaster: team ? spymasterName(team, view) : "",
  });
}

export function houseRule(name: Option, settings: View["settings"]): string {
  const value = settings[name];
  const named = typeof value === "number" ? value : nameOfValue(name, value);
  return named === undefined
    ? t(`rule.${name}`)
    : t("rules.number", { rule: t(`rule.${name}`), value: named });
}

/** For one that the catalogue has a word for. */
export function nameOfValue(name: Option, value: unknown): string | undefined {
  return catalogue.pages[`rule.${name}.${value}`];
}

/** Who hides on the chosen board, in a mode that has a choice of them. */
export function boardLine({ deal: { counts } }: View): string | undefined {
  return counts ? t(counts.assassins ? "board.counts" : "board.counts.safe", { ...counts }) : undefined;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Who will give the clues in the next game, if that is settled. */
export function nextGivers(view: View): string | undefined {
  const [first, second] = view.mode.seats.map((team) => playerWith(view.next_spymasters[team], view)?.name);
  if (!first || (view.mode.seats.length > 1 && !second)) return undefined;
  return second ? t("next.givers", { first, second }) : t("next.giver", { name: first });
}

export function namesOf(people: ({ name: string } | undefined)[]): string {
  return people.map((each) => isolated(each?.name ?? "")).join(comma());
}
