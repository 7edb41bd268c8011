import type { Command, GuessView, View } from "./generated/protocol";

export type * from "./generated/protocol";

export type Team = GuessView["side"];
export type Identity = GuessView["identity"];
export type Mode = View["settings"]["mode"];

type WithoutStep<Each> = Each extends unknown ? Omit<Each, "step"> : never;
/** A command as a screen makes it. The step is added from the view that the player is looking at. */
export type Move = WithoutStep<Command>;

export const TEAMS: readonly Team[] = ["red", "blue"];

export function isAgent(identity: Identity, team: Team): boolean {
  return identity === team || identity === "double" || identity === "agent";
}

export function other(team: Team): Team {
  return team === "red" ? "blue" : "red";
}
