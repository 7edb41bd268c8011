import type { PlayerView } from "shared/protocol";
import { roomStore } from "./roomStore";

/** The team that this device's player has had time to see that they are on. */
export const teamKnown = roomStore<{ team: PlayerView["team"] }>();
