import type { PlayerView } from "shared/protocol";
import { roomStore } from "./roomStore";
/** The last announcement and team that this device's player has had time to read. */
export const newsRead = roomStore<{ heard: number; team: PlayerView["team"] }>();
