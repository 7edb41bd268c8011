// What a crowd does in one room. Each is made ready on a quick link, and gives what is then to be timed.

import { setTimeout as sleep } from "node:timers/promises";
import { Crowd } from "./crowd.js";
import { PLAYERS } from "./players.js";
import { admit, commander } from "./spyroom.js";
import { get, post } from "./wire.js";

const GUESSES = 7;
const TURNS = 3;

const pupils = (count, more) =>
  Array.from({ length: count }, (_, place) => ({ name: `Pupil ${place + 1}`, ...more }));
const waited = ({ tapped, shown }) => shown - tapped;
const viewOf = (port, { code, token }) => get(port, `/api/rooms/${code}`, token);

// Every phone points and marks once a second, while its team finds its agents.
export async function pointing(port, { phones, seconds }) {
  const seats = await admit(port, [...PLAYERS.slice(0, 2), ...pupils(phones, { team: "both" })]);
  const send = commander(port);
  const dealt = await send(seats[0], { type: "start", step: 0 });
  const { turn } = dealt.game;
  let { step } = await send(seats[turn === "red" ? 0 : 1], { type: "clue", number: 9, step: dealt.step });
  const cards = [...dealt.key.keys()];
  const agents = cards.filter((card) => dealt.key[card] === turn);
  const others = cards.filter((card) => dealt.key[card] !== turn);
  const crowd = new Crowd(port, seats);
  await crowd.all("dial");

  const point = async (count) => {
    await sleep((count * 1000) / phones);
    const card = others[(count + Math.floor(count / phones)) % others.length];
    // As a tap on a phone does. It has marked two cards before.
    const cards = [card, ...others.filter((each) => each !== card).slice(0, 2)];
    crowd.timed(2 + (count % phones), { type: "point", card });
    return waited(await crowd.timed(2 + (count % phones), { type: "hunch", cards }));
  };
  return async () => {
    const pointers = Promise.all(
      Array.from({ length: Math.ceil(phones * seconds) }, (_, each) => point(each)),
    );
    const moves = [];
    for (const card of agents.slice(0, GUESSES)) {
      await sleep((seconds * 1000) / (GUESSES + 1));
      moves.push(waited(await crowd.timed(2, { type: "guess", card, step: step++ })));
    }
    return { pointers: await pointers, moves, lost: crowd.dropped };
  };
}

// Turns of Party in which everybody picks within so many seconds.
export async function picking(port, { phones, seconds, polling }) {
  const seats = await admit(port, pupils(phones));
  const [host, send] = [seats.at(-1), commander(port)];
  await send(host, { type: "configure", settings: { mode: "party" } });
  await send(host, { type: "start", step: 0 });
  await writeClues(port, seats.slice(0, -1));
  const crowd = new Crowd(port, seats);
  await crowd.all(polling ? "poll" : "dial");

  const turn = async () => {
    const view = await viewOf(port, host);
    const picks = await Promise.all(
      pickersIn(view).map(async (place, order, all) => {
        await sleep(((order + 1) * seconds * 1000) / all.length);
        return crowd.timed(place, { type: "pick", cards: [order % 20, 21, 22], step: view.step });
      }),
    );
    await sleep(seconds * 100);
    await crowd.timed(phones, { type: "move_on", step: view.step + 1 });
    return Math.max(...picks.map(({ shown }) => shown)) - picks.at(-1).tapped;
  };
  return async () => {
    const reveals = [];
    while (reveals.length < TURNS && !crowd.dropped) reveals.push(await turn());
    return { reveals, lost: crowd.dropped };
  };
}

// A room in which so many classes have had a lesson of one round. The last is still there.
export async function teach(port, { lessons, phones }) {
  const host = await post(port, "/api/rooms", { settings: { preset: "class" } });
  const send = commander(port);
  await send(host, { type: "configure", settings: { minutes: null, rounds: 1 } });
  let seats;
  for (let left = lessons; ; left--) {
    const { invite } = await get(port, `/api/rooms/${host.code}/invitation`, host.token);
    seats = [];
    for (const pupil of pupils(phones, { invite })) {
      const { token } = await post(port, `/api/rooms/${host.code}/players`, pupil);
      seats.push({ code: host.code, token });
    }
    await send(host, { type: "start", step: (await viewOf(port, host)).step });
    await playRound(port, host, seats);
    if (left === 1) break;
    await send(host, { type: "next_class" });
  }
  await send(host, { type: "next_game", keep_spymasters: true, step: (await viewOf(port, host)).step });
  return { seats };
}

async function playRound(port, host, seats) {
  const send = commander(port);
  const meant = await writeClues(port, seats);
  for (let view = await viewOf(port, host); view.phase !== "over"; ) {
    const { players, party, step } = view;
    const pick = (place) => {
      const { giver } = party.circles.find((circle) => circle.players.includes(players[place].id));
      const [first, ...rest] = meant[players.findIndex(({ id }) => id === giver)];
      return send(seats[place], { type: "pick", cards: place % 3 ? [first, ...rest] : rest, step });
    };
    await Promise.all(pickersIn(view).map(pick));
    view = await send(host, { type: "move_on", step: step + 1 });
  }
}

// What each has meant.
function writeClues(port, seats) {
  const write = async (seat) => {
    const { hand, step } = await viewOf(port, seat);
    const meant = hand.agents.slice(0, 3);
    await commander(port)(seat, { type: "write", word: "qwertz", meant, step });
    return meant;
  };
  return Promise.all(seats.map(write));
}

function pickersIn({ players, party }) {
  const picks = (id) =>
    party.circles.some((each) => each.clue && each.giver !== id && each.players.includes(id));
  return [...players.keys()].filter((place) => picks(players[place].id));
}
