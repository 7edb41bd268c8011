// A room that plays on while another does something heavy, and the heavy things.

import { setTimeout as sleep } from "node:timers/promises";
import { PLAYERS } from "./players.js";
import { admit, commander } from "./spyroom.js";
import { post } from "./wire.js";

const REST_MS = 5;

export class Bystander {
  #longest = 0;
  #moving;
  #stopped = false;

  constructor(room) {
    this.#play(room);
  }

  // Since the last call.
  async longestWait() {
    await this.#moving;
    const ms = this.#longest;
    this.#longest = 0;
    return { ms };
  }

  async stop() {
    this.#stopped = true;
    await this.#moving;
  }

  async #play(room) {
    while (!this.#stopped) {
      const tapped = performance.now();
      this.#moving = room.move().then(() => {
        this.#longest = Math.max(this.#longest, performance.now() - tapped);
      });
      await this.#moving;
      await sleep(REST_MS);
    }
  }
}

// As the page does it: a spreadsheet is previewed, and its words are saved.
export async function saveList(port, words) {
  const rows = words.map((word, place) => `${place + 1},${word},"noun, common"`);
  const preview = await post(port, "/api/wordlists/preview", ["id,word,notes", ...rows].join("\n"));
  if (preview.words.length !== words.length) throw new Error("The list was misread.");
  const host = await post(port, "/api/rooms", {});
  await commander(port)(host, { type: "configure", settings: { words: preview.words } });
}

// Each call deals a game from these words alone, and abandons it.
export async function dealer(port, words) {
  const [seat] = await admit(port, PLAYERS, words);
  const send = (command) => commander(port)(seat, command);
  let { step } = await send({ type: "configure", settings: { banks: [] } });
  return async () => {
    ({ step } = await send({ type: "start", step }));
    ({ step } = await send({ type: "next_game", keep_spymasters: true, step }));
  };
}
