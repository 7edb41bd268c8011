// One room of eight sockets, which makes one move at a time.

import { nextMove, PLAYERS } from "./players.js";

export class Room {
  static dropped = 0;
  static bytes = 0;

  // A spymaster's, and the TV's.
  view;
  publicView;

  #protocol;
  #nextClue;
  #seats;
  #sockets;
  #revision = 0;
  #unseen;
  #outcome;
  #queue = Promise.resolve();
  #broken = false;

  constructor(protocol, nextClue) {
    this.#protocol = protocol;
    this.#nextClue = nextClue;
  }

  async open(port) {
    this.#seats = await this.#protocol.admit(port, PLAYERS);
    this.#sockets = this.#seats.map((seat, place) =>
      this.#protocol
        .open(port, seat, {
          shown: (revision, frame) => this.#shown(place, revision, frame),
          refused: (error) => this.#refused(error),
        })
        .on("error", (error) => console.error(error.message))
        .on("close", () => this.#dropped()),
    );
    await this.#everyScreen(0);
  }

  // Resolves when the last screen has the move, with false if the room has lost a socket.
  move(style) {
    this.#queue = this.#queue.then(async () => {
      while (!this.#broken) {
        const { view } = this;
        const [place, command] = nextMove(view, this.#nextClue(), style);
        const revision = this.#revision;
        this.#sockets[place].send(this.#protocol.write(this.#seats[place], command, revision, view));
        if (await this.#everyScreen(revision + 1)) return true;
        this.#revision = revision;
      }
      return false;
    });
    return this.#queue;
  }

  #everyScreen(revision) {
    this.#revision = revision;
    this.#unseen = new Set(this.#seats.keys());
    return new Promise((resolve) => {
      this.#outcome = resolve;
    });
  }

  #shown(place, revision, frame) {
    if (place === 0) this.view = this.#protocol.read(frame, this.view);
    if (place === PLAYERS.length) this.publicView = this.#protocol.read(frame, this.publicView);
    if (revision < this.#revision) return;
    this.#revision = revision;
    Room.bytes += frame.length;
    if (this.#unseen.delete(place) && this.#unseen.size === 0) this.#outcome(true);
  }

  // The referee turns down a clue now and then. Another is tried, and both count as one move.
  #refused({ code, message }) {
    if (!code.startsWith("clue_")) throw new Error(`${code}: ${message}`);
    this.#outcome(false);
  }

  #dropped() {
    Room.dropped += 1;
    this.#broken = true;
    this.#outcome(false);
  }
}
