import { roomStore } from "./roomStore";

interface Sharing {
  /** The table's guesses are entered on this screen. */
  playsForTable: boolean;
  /** It goes round the table, once it is a host. */
  passAndPlay: boolean;
  /** Who last played on it. */
  names: string[];
}

/** How a whole table uses this device. */
export const sharing = roomStore<Sharing>();
