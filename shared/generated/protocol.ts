// Generated from the server's models by scripts/generate.

export type Anything =
  | Admitted
  | Announcement
  | Answer
  | AskSeat
  | AskUndo
  | BankInfo
  | CardView
  | Challenge
  | ChangeTeam
  | ClockView
  | CloseRoom
  | Clue
  | ClueCheck
  | ClueVerdict
  | Command
  | Configure
  | Cover
  | DoneFrame
  | EmptySeat
  | EndTurn
  | GameView
  | GiveClue
  | Guess
  | HandBack
  | Health
  | Hello
  | Invitation
  | KeepSeat
  | Leave
  | LeaveSeat
  | MakeGuess
  | ModeView
  | Mute
  | NewPlayer
  | NewRoom
  | NextGame
  | OwnWords
  | Pause
  | PingFrame
  | PlayerView
  | Point
  | Preview
  | Problem
  | Records
  | Refused
  | RefusedFrame
  | RemovePlayer
  | ResetSeries
  | Result
  | RoomCreated
  | SeatClaim
  | SeatRequest
  | SeatView
  | SetPin
  | Settings
  | SettingsChange
  | ShowKey
  | ShuffleTeams
  | Start
  | Timer
  | Turn
  | View
  | ViewFrame
  | Withdraw;
export type Command =
  | Configure
  | Start
  | NextGame
  | ResetSeries
  | GiveClue
  | Answer
  | Withdraw
  | Challenge
  | Cover
  | AskUndo
  | MakeGuess
  | EndTurn
  | Point
  | ShowKey
  | Pause
  | Mute
  | CloseRoom
  | SetPin
  | EmptySeat
  | AskSeat
  | KeepSeat
  | LeaveSeat
  | HandBack
  | ChangeTeam
  | Leave
  | RemovePlayer
  | ShuffleTeams;

export interface Admitted {
  player: PlayerView;
  token: string;
}
export interface PlayerView {
  id: string;
  name: string;
  pointing: number | null;
  seen_key: boolean;
  sides: ("red" | "blue")[];
  team: "red" | "blue" | "both";
}
export interface Announcement {
  id: number;
  kind:
    | "seat_taken"
    | "seat_moved"
    | "seat_opened"
    | "seat_left"
    | "seat_emptied"
    | "seat_locked"
    | "seat_asked"
    | "seat_kept"
    | "pin_set"
    | "player_removed"
    | "teams_shuffled"
    | "room_closed"
    | "room_opened"
    | "series_reset"
    | "game_abandoned"
    | "clue_asked"
    | "clue_allowed"
    | "clue_refused"
    | "clue_withdrawn"
    | "clue_redo"
    | "clue_penalty"
    | "token_lost"
    | "cover_taken"
    | "cover_declined"
    | "undo_asked"
    | "undo_refused"
    | "undone"
    | "time_up"
    | "clock_paused"
    | "clock_idle"
    | "clock_resumed"
    | "key_shown";
  name: string | null;
  team: ("red" | "blue") | null;
}
/**
 * Allow or turn down the clue that the other spymaster asked about.
 */
export interface Answer {
  allow: boolean;
  step: number;
  type: "answer";
}
/**
 * Have a seat emptied in 30 seconds, unless its holder or the table refuses.
 */
export interface AskSeat {
  team: "red" | "blue";
  type: "ask_seat";
}
/**
 * Ask for, agree to or turn down undoing the last move.
 */
export interface AskUndo {
  agree?: boolean;
  step: number;
  type: "undo";
}
export interface BankInfo {
  id: string;
  language: string;
  name: string;
  size: number;
}
export interface CardView {
  covered: ("red" | "blue" | "double" | "agent" | "bystander" | "assassin") | null;
  language: string;
  word: string;
}
/**
 * Rule the other spymaster's clue invalid, before the first guess.
 */
export interface Challenge {
  ruling: "redo" | "penalty";
  step: number;
  type: "challenge";
}
/**
 * Play for another team.
 */
export interface ChangeTeam {
  team: "red" | "blue" | "both";
  type: "change_team";
}
/**
 * `deadline` is in the server's seconds since 1970. While it is null the clock stands at `left`.
 */
export interface ClockView {
  deadline: number | null;
  left: number;
  length: number;
  paused: ("table" | "idle") | null;
}
/**
 * Keep new players out, or let them in again.
 */
export interface CloseRoom {
  closed: boolean;
  type: "close_room";
}
export interface Clue {
  number: number | "unlimited";
  word: string | null;
}
export interface ClueCheck {
  word: string;
}
/**
 * `visible` marks a word that is on the board, which nobody may allow.
 */
export interface ClueVerdict {
  reason: string;
  verdict: "legal" | "doubtful" | "illegal";
  visible: boolean;
}
/**
 * Change any of the settings, in the lobby.
 */
export interface Configure {
  settings: SettingsChange;
  type: "configure";
}
/**
 * Any subset of the settings. `words`, given without `banks`, is dealt alone.
 */
export interface SettingsChange {
  /**
   * @maxItems 64
   */
  banks?: string[];
  double_agent?: boolean;
  mode?: "classic" | "coop" | "duet";
  must_guess?: boolean;
  note?: string;
  phrases?: boolean;
  rival?: boolean;
  team_names?: {
    [k: string]: string;
  };
  timer?: Timer | null;
  tokens?: number;
  words?: string[];
  zero?: "unlimited" | "one_guess";
}
export interface Timer {
  enforced?: boolean;
  guess_seconds?: number | null;
  seconds: number;
}
/**
 * Deal, once the mode's seats are taken.
 */
export interface Start {
  step: number;
  type: "start";
}
/**
 * Go back to the lobby, abandoning an unfinished game.
 */
export interface NextGame {
  keep_spymasters: boolean;
  step: number;
  type: "next_game";
}
/**
 * Forget the wins and the records.
 */
export interface ResetSeries {
  type: "reset_series";
}
/**
 * Give a clue; `word` is null when it is only spoken. With `ask`, the other spymaster rules first.
 */
export interface GiveClue {
  ask?: boolean;
  number: number | "unlimited";
  step: number;
  type: "clue";
  word?: string | null;
}
/**
 * Take back a clue before the first guess, or an unanswered ask.
 */
export interface Withdraw {
  step: number;
  type: "withdraw";
}
/**
 * Cover a card in the phase `penalty`, or decline with null.
 */
export interface Cover {
  card: number | null;
  step: number;
  type: "cover";
}
/**
 * Guess a card. In sudden death, whoever plays for both sides names the `side` that guesses.
 */
export interface MakeGuess {
  card: number;
  side?: ("red" | "blue") | null;
  step: number;
  type: "guess";
}
/**
 * Stop guessing.
 */
export interface EndTurn {
  step: number;
  type: "end_turn";
}
/**
 * Show on every screen which card you have in mind, or none.
 */
export interface Point {
  card: number | null;
  type: "point";
}
/**
 * Show the key to everybody, after the game.
 */
export interface ShowKey {
  type: "show_key";
}
/**
 * Stop or restart the clock.
 */
export interface Pause {
  paused: boolean;
  type: "pause";
}
/**
 * Silence the TV, or give it its sound back.
 */
export interface Mute {
  muted: boolean;
  type: "mute";
}
/**
 * Set the PIN of an empty seat beforehand.
 */
export interface SetPin {
  pin: string;
  team: "red" | "blue";
  type: "set_pin";
}
/**
 * Empty a seat at once, and forget its PIN.
 */
export interface EmptySeat {
  team: "red" | "blue";
  type: "empty_seat";
}
/**
 * Refuse a request to empty a seat.
 */
export interface KeepSeat {
  team: "red" | "blue";
  type: "keep_seat";
}
/**
 * Give up your seat.
 */
export interface LeaveSeat {
  type: "leave_seat";
}
/**
 * Revoke the seat's token but keep its holder and PIN, so that a shared device holds no key.
 */
export interface HandBack {
  type: "hand_back";
}
/**
 * Leave the room.
 */
export interface Leave {
  type: "leave";
}
/**
 * Send a player out of the room.
 */
export interface RemovePlayer {
  player: string;
  type: "remove_player";
}
/**
 * Split the operatives at random into even teams, in the lobby.
 */
export interface ShuffleTeams {
  type: "shuffle_teams";
}
export interface DoneFrame {
  id: number | string;
  revision: number;
  type: "done";
}
export interface GameView {
  cards: CardView[];
  clue: Clue | null;
  clue_is_fresh: boolean;
  clues_given: number;
  conferring: boolean;
  finished: ("red" | "blue")[];
  guessers: ("red" | "blue")[];
  guesses_left: number | "unlimited" | null;
  history: Turn[];
  marks: Guess[];
  may_stop: boolean;
  remaining: {
    [k: string]: number;
  };
  result: Result | null;
  starter: "red" | "blue";
  sudden_death: boolean;
  tokens_left: number | null;
  turn: "red" | "blue";
}
/**
 * A line of the history: a clue, what was guessed, and what else befell it.
 */
export interface Turn {
  clue: Clue | null;
  guesses: Guess[];
  notes: ("allowed" | "withdrawn" | "redo" | "penalty" | "token" | "cover" | "timeout" | "sudden_death")[];
  team: "red" | "blue";
}
export interface Guess {
  card: number;
  identity: "red" | "blue" | "double" | "agent" | "bystander" | "assassin";
  side: "red" | "blue";
}
export interface Result {
  reason: "agents" | "assassin" | "rival" | "sudden_death";
  score: number | null;
  winner: ("red" | "blue") | ("all" | "none");
}
export interface Health {
  status: "ok";
}
/**
 * A socket's first message.
 */
export interface Hello {
  language?: string | null;
  token: string | null;
}
/**
 * Where phones find the room, and this machine's other addresses to try.
 */
export interface Invitation {
  others: string[];
  reachable: boolean;
  url: string;
}
export interface ModeView {
  may_decline_cover: boolean;
  opposed: boolean;
  options: string[];
  rulings: ("redo" | "penalty")[];
  seats: ("red" | "blue")[];
}
export interface NewPlayer {
  name: string;
  team: "red" | "blue" | "both";
}
export interface NewRoom {
  settings?: SettingsChange | null;
}
export interface OwnWords {
  words: string[];
}
export interface PingFrame {
  now: number;
  type: "ping";
}
export interface Preview {
  notes: string[];
  parts: string[];
  words: string[];
}
export interface Problem {
  code:
    | "bad_token"
    | "wrong_pin"
    | "forbidden"
    | "bad_origin"
    | "no_room"
    | "not_found"
    | "bad_method"
    | "stale"
    | "not_now"
    | "must_guess"
    | "card_covered"
    | "room_full"
    | "too_large"
    | "invalid"
    | "clue_illegal"
    | "clue_doubtful"
    | "clue_too_high"
    | "pin_locked"
    | "rate_limited"
    | "store_unavailable"
    | "room_unreadable"
    | "restarting";
  message: string;
}
export interface Records {
  best_score: number | null;
  fewest_clues: number | null;
}
export interface Refused {
  error: Problem;
}
export interface RefusedFrame {
  error: Problem;
  id: number | string | null;
  type: "refused";
}
export interface RoomCreated {
  code: string;
  token: string;
}
/**
 * The PIN alone opens a seat for its holder. With `pass_and_play`, giving a clue revokes the token.
 */
export interface SeatClaim {
  name?: string | null;
  pass_and_play?: boolean;
  pin: string;
}
export interface SeatRequest {
  deadline: number;
  name: string;
}
export interface SeatView {
  has_pin: boolean;
  locked_until: number | null;
  player: string | null;
  request: SeatRequest | null;
  suggested: string | null;
}
export interface Settings {
  banks: string[];
  double_agent: boolean;
  mode: "classic" | "coop" | "duet";
  must_guess: boolean;
  note: string;
  phrases: boolean;
  rival: boolean;
  team_names: {
    [k: string]: string;
  };
  timer: Timer | null;
  tokens: number;
  zero: "unlimited" | "one_guess";
}
/**
 * A room as one audience sees it.
 */
export interface View {
  announcements: Announcement[];
  asked: Clue | null;
  clock: ClockView | null;
  closed: boolean;
  code: string;
  game: GameView | null;
  key: ("red" | "blue" | "double" | "agent" | "bystander" | "assassin")[] | null;
  key_shown: boolean;
  mode: ModeView;
  muted: boolean;
  own_words: number;
  phase: "lobby" | "clue" | "guess" | "penalty" | "over";
  players: PlayerView[];
  records: Records;
  revision: number;
  seats: {
    [k: string]: SeatView;
  };
  series: {
    [k: string]: number;
  };
  settings: Settings;
  sides: {
    [k: string]: ("red" | "blue" | "double" | "agent" | "bystander" | "assassin")[];
  } | null;
  step: number;
  undo: ("red" | "blue")[] | null;
}
/**
 * `now` is the server's time, by which a screen reads deadlines. `build` changes with an upgrade.
 */
export interface ViewFrame {
  build: string;
  now: number;
  type: "view";
  view: View;
}
