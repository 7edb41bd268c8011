// One room in which every phone points once a second, while its team finds its agents.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS } from "./players.js";
import { admit } from "./spyroom.js";
import { connect, numberAfter, post, startsWith } from "./wire.js";

const GUESSES = 7;

class Screens {
  bytes = 0;
  #sockets;
  #revisions;
  #answers = new Map();
  #waiting = new Set();

  async open(port, seats) {
    this.#revisions = seats.map(() => 0);
    this.#sockets = seats.map(({ code, token }, place) => {
      const socket = connect(port, `/api/rooms/${code}/live`);
      socket.on("open", () => socket.send(JSON.stringify({ token })));
      return socket.on("message", (frame) => this.#hear(place, frame));
    });
    await Promise.all(this.#sockets.map((socket) => once(socket, "message")));
    this.bytes = 0;
  }

  // The milliseconds until the last screen shows what the command did.
  async timed(place, command) {
    const [tapped, id] = [performance.now(), this.#answers.size];
    this.#sockets[place].send(JSON.stringify({ id, command }));
    const revision = await new Promise((resolve) => this.#answers.set(id, resolve));
    await new Promise((resolve) => {
      this.#waiting.add({ revision, resolve });
      this.#release();
    });
    return performance.now() - tapped;
  }

  #hear(place, frame) {
    this.bytes += frame.length;
    if (startsWith(frame, '{"type":"view"')) {
      this.#revisions[place] = numberAfter(frame, '"revision":');
      return this.#release();
    }
    const { type, id, revision, error } = JSON.parse(frame);
    if (type === "refused") throw new Error(`${error.code}: ${error.message}`);
    if (type === "done") this.#answers.get(id)(revision);
  }

  #release() {
    const everywhere = Math.min(...this.#revisions);
    for (const waiter of this.#waiting) {
      if (waiter.revision <= everywhere && this.#waiting.delete(waiter)) waiter.resolve();
    }
  }
}

export async function pointTogether(port, { phones, seconds }) {
  const pupils = Array.from({ length: phones }, (_, place) => ({ name: `Pupil ${place + 1}`, team: "both" }));
  const seats = await admit(port, [...PLAYERS.slice(0, 2), ...pupils]);
  const send = (place, command) =>
    post(port, `/api/rooms/${seats[0].code}/commands`, command, seats[place].token);
  const dealt = await send(0, { type: "start", step: 0 });
  const { turn } = dealt.game;
  let { step } = await send(turn === "red" ? 0 : 1, { type: "clue", number: 9, step: dealt.step });
  const cards = [...dealt.key.keys()];
  const agents = cards.filter((card) => dealt.key[card] === turn);
  const others = cards.filter((card) => dealt.key[card] !== turn);

  const screens = new Screens();
  await screens.open(port, seats);
  const started = performance.now();
  const point = async (count) => {
    await sleep((count * 1000) / phones);
    const card = others[(count + Math.floor(count / phones)) % others.length];
    // As a tap on a phone does. It has marked two cards before.
    const cards = [card, ...others.filter((each) => each !== card).slice(0, 2)];
    screens.timed(2 + (count % phones), { type: "point", card });
    return screens.timed(2 + (count % phones), { type: "hunch", cards });
  };
  const pointers = Promise.all(
    Array.from({ length: Math.ceil(phones * seconds) }, (_, count) => point(count)),
  );
  const moves = [];
  for (const card of agents.slice(0, GUESSES)) {
    await sleep((seconds * 1000) / (GUESSES + 1));
    moves.push(await screens.timed(2, { type: "guess", card, step: step++ }));
  }
  return { pointers: await pointers, moves, rate: (1000 * screens.bytes) / (performance.now() - started) };
}

// A party game in which everybody picks within two seconds, turn after turn.
export async function pickTogether(port, { phones, seconds }) {
  const guests = Array.from({ length: phones }, (_, place) => ({ name: `Guest ${place + 1}` }));
  const seats = await admit(port, guests);
  const send = (place, command) =>
    post(port, `/api/rooms/${seats[0].code}/commands`, command, seats[place].token);
  const look = (place) => send(place, { type: "wait_for_me" });
  await send(phones, { type: "configure", settings: { mode: "party" } });
  let view = await send(phones, { type: "start", step: 0 });
  for (const place of guests.keys()) {
    const meant = (await look(place)).hand.agents.slice(0, 3);
    view = await send(place, { type: "write", word: "qwertz", meant, step: view.step });
  }

  const screens = new Screens();
  await screens.open(port, seats);
  const [rates, reveals] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    const [started, before, { step, players, party }] = [performance.now(), screens.bytes, view];
    const pickers = [...guests.keys()].filter(
      (place) => !party.circles.some(({ giver }) => giver === players[place].id),
    );
    const pick = async (place, order) => {
      await sleep(((order + 1) * seconds * 1000) / pickers.length);
      return screens.timed(place, { type: "pick", cards: [order % 20, 21, 22], step });
    };
    reveals.push((await Promise.all(pickers.map(pick))).pop());
    rates.push((1000 * (screens.bytes - before)) / (performance.now() - started));
    view = await send(phones, { type: "move_on", step: step + 1 });
    await sleep(seconds * 250);
  }
  return { rates, reveals };
}
