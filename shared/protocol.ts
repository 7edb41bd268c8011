import type { CardView, Command, View, You } from "./generated/protocol";

export type * from "./generated/protocol";

export type Team = View["mode"]["seats"][number];
export type Identity = NonNullable<CardView["covered"]>;
export type Power = You["may"][number];
export type Option = View["settings"]["house_rules"][number];

type WithoutStep<Each> = Each extends unknown ? Omit<Each, "step"> : never;
/** A command as a screen makes it. The step is added from the view that the player is looking at. */
export type Move = WithoutStep<Command>;

export const TEAMS: readonly Team[] = ["red", "blue"];

export type Mode = View["settings"]["mode"];
