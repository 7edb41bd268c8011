import type { ComponentChildren, ComponentType } from "preact";
import type { Sound } from "shared/device/sound";
import type { CardView, Mode, PastGameView, Team, View } from "shared/protocol";
import type { TextKey } from "shared/text";
import type { HelpPage } from "shared/ui/Help";
import type { Closable } from "shared/ui/Sheet";
/** What a game gives the pages. Each is a folder of `clients`, and a line in `clients/games.ts`. */
export interface Game {
  /** For the lobby, one for each of its modes. */
  tiles: { [mode in Mode]?: Tile };
  /** What the lobby says while there are not the people for it. */
  needs(view: View): string;
  /** From the deal to the result. `menu` has this device's entries, for `Tools`. */
  Screen: ComponentType<{ menu: ComponentChildren }>;
  story: Story;
  help(view: View): HelpPage;

  /** For a device on which a seat is open. */
  SeatScreen?: ComponentType<{ seat: Team; onHandBack?: () => void }>;
  /** Beside Settings, whichever game is chosen: a button with which the table sets it up for certain people. */
  Occasion?: ComponentType;
  /** In the lobby, below the tiles. */
  Choices?: ComponentType;
  /** One of the tutorial's steps. */
  Tutorial?: ComponentType<TutorialStep>;
  /** Its entries in the menu, around the one for the players. The usual one is `EndGame`. */
  MenuItems?: ComponentType<MenuProps>;
  /** What the table can change while it runs. */
  RoomItems?: ComponentType;
  /** What it adds to tonight's scores, around them. */
  Tonight?: ComponentType<{ children: ComponentChildren }>;
  /** What its players have asked of each other, and whether there is anything. */
  Request?: ComponentType;
  isAsking?(view: View): boolean;

  /** Those of the board that is being played. */
  cards?(view: View): CardView[] | undefined;
  /** A result may be not yet on record, and so have no replay. */
  holdsResultBack?(view: View): boolean;
  /** The card that the last move turns over. After a `hit`, the next move need not wait until it has. */
  turning?(view: View): { card: number | null; hit: boolean } | undefined;
  soundOf?(before: View, after: View): Sound | undefined;
  /** Whether it takes the command `practise`. */
  practises?: boolean;
}

export interface MenuProps {
  onDone: () => void;
  children: ComponentChildren;
}

export interface Tile {
  /** One of the things in the picture bank. */
  art: string;
  name(): string;
  line(view: View): string;
  /** About how long it would take this table. */
  minutes(view: View): number;
  /** In place of that, while there are not the people for it. */
  fewest(): string;
  /** Why it would suit these people better than what is chosen. */
  suggestion?(view: View): string | undefined;
}

/** How it tells a game that is on record. */
export interface Story {
  /** Those that its replay stops at. */
  lines(past: PastGameView): number[];
  Line: ComponentType<ReplayStep>;
  /** In place of the winners' names. */
  outcome?(past: PastGameView, view: View): string | undefined;
  /** The clue of a line, with the cards that it found. */
  clueAt?(past: PastGameView, line: number): { words: string; cards: CardView[] } | undefined;
  /** The clues that can be struck, and what is asked before one is. */
  striking?: { clues(past: PastGameView): Written[]; question: TextKey };
}

/** What a replay's theatre has in every step. */
export interface Frame extends Closable {
  name: string;
  buttons: ComponentChildren;
}

export interface ReplayStep {
  past: PastGameView;
  line: number;
  /** Which stop that is, from 1, and of how many. */
  place: number;
  count: number;
  frame: Frame;
}

export interface TutorialStep extends Closable {
  /** From 0. */
  place: number;
}

export interface Written {
  player: string;
  /** As `strike` counts it. */
  round: number;
  word: string;
}

export function gameOf(games: Game[], mode: Mode): Game {
  return games.find(({ tiles }) => mode in tiles) as Game;
}
