// Who sits in a room, and the move that they make next. A TV is the eighth screen.

export const PLAYERS = ["Ada", "Ben", "Cleo", "Dev", "Elif", "Finn", "Gus"].map((name, place) => ({
  name,
  team: place % 2 ? "blue" : "red",
  spymaster: place < 2,
}));

export const MOVES_IN_A_GAME = 43;

// The place of the player who moves, and the command. `view` is a spymaster's.
// Each clue is for three; they are found, and then red stops and blue tries a bystander.
// As on a phone, a card is pointed at before it is guessed.
export function nextMove({ phase, game, key, players }, clue, { lose = false } = {}) {
  if (phase === "lobby") return [0, { type: "start" }];
  if (phase === "over") return [0, { type: "next_game", keep_spymasters: true }];
  const spymaster = game.turn === "red" ? 0 : 1;
  if (phase === "clue") return [spymaster, { type: "clue", word: clue, number: 3 }];
  const guess = (identity) => {
    const card = key.findIndex((each, place) => each === identity && !game.cards[place].covered);
    const pointing = players[spymaster + 2].pointing === card;
    return [spymaster + 2, { type: pointing || lose ? "guess" : "point", card }];
  };
  if (lose) return guess("assassin");
  if (game.guesses_left > 1) return guess(game.turn);
  return game.turn === "red" ? [spymaster + 2, { type: "end_turn" }] : guess("bystander");
}
