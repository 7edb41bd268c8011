// The load generator: node main.js spyroom|boardgame PORT CLUES_FILE
// Obeys one JSON line [order, arguments] at a time, and answers with one JSON line.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Bystander, dealer, saveList } from "./bystander.js";
import { picking, pointing, teach } from "./classroom.js";
import { Crowd } from "./crowd.js";
import { MOVES_IN_A_GAME } from "./players.js";
import { Room } from "./room.js";

const ROOMS_AT_ONCE = 25;

const [name, port, cluesFile] = process.argv.slice(2);
const protocol = await import(`./${name}.js`);
const rooms = [];
const nextClue = inTurn(JSON.parse(readFileSync(cluesFile)));
const nextRoom = inTurn(rooms);
let bystander;
let deal;
let play;
let crowd;

function inTurn(items) {
  let count = 0;
  return () => items[count++ % items.length];
}

async function aFewAtOnce(items, work) {
  const entries = items.entries();
  const worker = async () => {
    for (const [place, item] of entries) await work(item, place);
  };
  await Promise.all(Array.from({ length: ROOMS_AT_ONCE }, worker));
}

// Leaves rooms at every point of a game, so that any stretch of the load has the same mix of moves.
async function spread(room, place) {
  for (let left = 1 + ((place * 7) % MOVES_IN_A_GAME); left > 0; left--) await room.move();
  if (room.publicView.key !== null) throw new Error("The TV was sent the key.");
}

async function measured(play) {
  const [started, bytes, latencies] = [performance.now(), Room.bytes, []];
  await play(async (room) => {
    const tapped = performance.now();
    const moved = await room.move();
    if (moved) latencies.push(performance.now() - tapped);
    return moved;
  });
  return { latencies, seconds: (performance.now() - started) / 1000, bytes: Room.bytes - bytes };
}

const orders = {
  async grow({ total }) {
    const added = Array.from({ length: total - rooms.length }, () => new Room(protocol, nextClue));
    await aFewAtOnce(added, async (room, place) => {
      await room.open(Number(port));
      await spread(room, place);
    });
    rooms.push(...added);
  },

  // Plays the shortest games there are until every room is in this game of its series.
  age: ({ game }) =>
    aFewAtOnce(rooms, async (room, place) => {
      const played = ({ series }) => series.red + series.blue;
      while (played(room.view) < game - 1 && (await room.move({ lose: true })));
      await spread(room, place);
    }),

  // Moves fall due whether or not earlier ones are answered, so a stall shows in every move that it delays.
  pace: ({ rate, seconds }) =>
    measured(async (move) => {
      const [started, moves] = [performance.now(), []];
      for (let count = 0; count < rate * seconds; count++) {
        const early = started + (count * 1000) / rate - performance.now();
        if (early > 0) await sleep(early);
        moves.push(move(nextRoom()));
      }
      await Promise.all(moves);
    }),

  saturate: ({ busy, seconds }) =>
    measured((move) => {
      const end = performance.now() + seconds * 1000;
      // Each moves at least once, however late it gets its turn on a busy machine.
      const player = async () => {
        while ((await move(nextRoom())) && performance.now() < end);
      };
      return Promise.all(Array.from({ length: busy }, player));
    }),

  async prepare({ what, ...options }) {
    play = await { picking, pointing }[what](Number(port), options);
  },

  play: () => play(),

  teach: (options) => teach(Number(port), options),

  gather({ seats }) {
    crowd = new Crowd(Number(port), seats);
  },

  echo: ({ path }) => crowd.echo(path),

  echoed: () => crowd.echoed(),

  ask({ path }) {
    crowd.echo(path);
    return crowd.echoed();
  },

  bystand() {
    bystander = new Bystander(rooms[0]);
  },

  stand_still: () => bystander.stop(),

  rest: ({ seconds }) => sleep(seconds * 1000),

  longest: () => bystander.longestWait(),

  list: ({ words }) => saveList(Number(port), words),

  async deal({ words, times }) {
    deal ??= await dealer(Number(port), words);
    for (let left = times; left > 0; left--) await deal();
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [order, options] = JSON.parse(line);
  console.log(JSON.stringify({ ...(await orders[order](options)), dropped: Room.dropped }));
}
process.exit();
