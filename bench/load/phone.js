// A phone of a crowd, which uses the network as a page does and draws nothing.

import { open } from "./spyroom.js";
import { connections, exchange } from "./wire.js";

const CONNECTIONS_OF_A_BROWSER = 6;
const HEADERS = {
  "user-agent":
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Mobile Safari/537.36",
  accept: "*/*",
  "accept-encoding": "gzip, deflate",
  "accept-language": "en",
  referer: "http://192.168.1.20:8000/r/KQZP/board?player",
};

export class Phone {
  // Infinity once it has been dropped, so that nobody waits for it.
  revision = 0;
  #port;
  #seat;
  #path;
  #changed;
  #socket;
  #answers = [];
  #agent = connections(CONNECTIONS_OF_A_BROWSER);
  #cached = new Set();
  #polling = false;

  constructor(port, seat, changed) {
    this.#port = port;
    this.#seat = seat;
    this.#path = `/api/rooms/${seat.code}`;
    this.#changed = changed;
  }

  async dial() {
    this.#socket?.terminate();
    const socket = open(this.#port, this.#seat, {
      shown: (revision) => this.#show(revision),
      done: (id, revision) => this.#answers[id](revision),
      refused: ({ code, message }) => {
        throw new Error(`${code}: ${message}`);
      },
    });
    this.#socket = socket.on("error", () => {});
    socket.on("close", () => {
      for (const answer of this.#answers) answer(0);
      if (socket === this.#socket) this.#show(Number.POSITIVE_INFINITY);
    });
    // A page may dial again before the first socket has heard anything.
    await new Promise((resolve) => socket.once("message", resolve).once("close", resolve));
  }

  async poll() {
    const read = async (query) => this.#show((await this.#fetch(this.#path + query)).json().revision);
    const keepReading = async () => {
      while (true) await read(`?after=${this.revision}&wait=5&watching=true`);
    };
    await read("");
    this.#polling = true;
    keepReading().catch(() => this.#show(Number.POSITIVE_INFINITY));
  }

  // The revision that the command has made.
  async send(command) {
    if (this.#polling) {
      const { revision } = (await this.#fetch(`${this.#path}/commands`, command)).json();
      this.#show(revision);
      return revision;
    }
    if (this.revision === Number.POSITIVE_INFINITY) return 0;
    this.#socket.send(JSON.stringify({ id: this.#answers.length, command }));
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  // Unless a browser would have kept it.
  async load(path) {
    if (this.#cached.has(path)) return;
    this.#cached.add(path);
    const { headers } = await this.#fetch(path);
    if (!headers["cache-control"].includes("max-age")) this.#cached.delete(path);
  }

  #fetch(path, body) {
    const token = path.startsWith("/api/") && this.#seat.token;
    return exchange(this.#port, path, { body, token, headers: HEADERS, agent: this.#agent });
  }

  #show(revision) {
    this.revision = revision;
    this.#changed();
  }
}
