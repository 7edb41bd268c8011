// Classic Codenames for boardgame.io, with the commands of Spyroom that the benchmark sends.
// Players 0 and 1 are the red and blue spymasters; the other even ones guess for red, the odd ones for blue.

import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const teamOf = (playerID) => (Number(playerID) % 2 ? "blue" : "red");
const isSpymaster = (playerID) => playerID === "0" || playerID === "1";
const other = (team) => (team === "red" ? "blue" : "red");
const mayGuess = (G, playerID) => G.phase === "guess" && teamOf(playerID) === G.game.turn;

function pass(G) {
  Object.assign(G.game, { turn: other(G.game.turn), clue: null, guesses_left: null });
  G.phase = "clue";
}

function finish(G, winner, reason) {
  G.game.result = { winner, reason };
  G.series[winner] += 1;
  G.phase = "over";
}

function clue({ G, playerID }, { word, number }) {
  if (G.phase !== "clue" || !isSpymaster(playerID) || teamOf(playerID) !== G.game.turn) return INVALID_MOVE;
  if (G.game.cards.some((card) => !card.covered && card.word === word)) return INVALID_MOVE;
  Object.assign(G.game, { clue: { word, number }, guesses_left: number + 1 });
  G.game.history.push({ team: G.game.turn, word, number, guesses: [] });
  G.phase = "guess";
}

function point({ G, playerID }, { card }) {
  if (!mayGuess(G, playerID) || G.game.cards[card]?.covered !== null) return INVALID_MOVE;
  G.players[playerID].pointing = card;
}

function guess({ G, playerID }, { card }) {
  if (!mayGuess(G, playerID) || G.game.cards[card]?.covered !== null) return INVALID_MOVE;
  const { game } = G;
  const identity = G.key[card];
  game.cards[card].covered = identity;
  G.players[playerID].pointing = null;
  game.history.at(-1).guesses.push({ card, identity });
  game.guesses_left -= 1;
  if (identity === "assassin") finish(G, other(game.turn), "assassin");
  else if (identity !== "bystander" && --game.remaining[identity] === 0) finish(G, identity, "agents");
  else if (identity !== game.turn || game.guesses_left === 0) pass(G);
}

function endTurn({ G, playerID }) {
  if (!mayGuess(G, playerID) || G.game.history.at(-1).guesses.length === 0) return INVALID_MOVE;
  pass(G);
}

function nextGame({ G, playerID }) {
  if (G.phase === "lobby" || !isSpymaster(playerID)) return INVALID_MOVE;
  Object.assign(G, { phase: "lobby", game: null, key: null });
}

export function codenames(words) {
  function start({ G, playerID, random }) {
    if (G.phase !== "lobby" || !isSpymaster(playerID)) return INVALID_MOVE;
    const turn = other(G.starter);
    const remaining = { [turn]: 9, [other(turn)]: 8 };
    const counts = Object.entries({ ...remaining, bystander: 7, assassin: 1 });
    const key = random.Shuffle(counts.flatMap(([identity, count]) => Array(count).fill(identity)));
    const dealt = new Set();
    while (dealt.size < key.length) dealt.add(words[random.Die(words.length) - 1]);
    const cards = [...dealt].map((word) => ({ word, covered: null }));
    const game = { cards, turn, clue: null, guesses_left: null, remaining, result: null, history: [] };
    Object.assign(G, { phase: "clue", starter: turn, key, game });
  }

  return {
    name: "codenames",
    setup: ({ ctx }) => ({
      phase: "lobby",
      starter: "blue",
      series: { red: 0, blue: 0 },
      players: ctx.playOrder.map(() => ({ pointing: null })),
      game: null,
      key: null,
    }),
    moves: { start, clue, point, guess, end_turn: endTurn, next_game: nextGame },
    turn: { activePlayers: ActivePlayers.ALL },
    playerView: ({ G, playerID }) => (isSpymaster(playerID) ? G : { ...G, key: null }),
    // Spares it a stack of past states that would grow with every move.
    disableUndo: true,
  };
}
