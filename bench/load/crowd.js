// The phones of one room, and how long something takes to reach the last of them.

import { Phone } from "./phone.js";

export class Crowd {
  #phones;
  #waiting = new Set();
  #echoes = [];

  constructor(port, seats) {
    this.#phones = seats.map((seat) => new Phone(port, seat, () => this.#release()));
  }

  get dropped() {
    return this.#phones.filter(({ revision }) => revision === Number.POSITIVE_INFINITY).length;
  }

  // `act` is "dial" or "poll".
  all(act) {
    return Promise.all(this.#phones.map((phone) => phone[act]()));
  }

  // When the command was sent, and when the last screen showed what it did.
  async timed(place, command) {
    const tapped = performance.now();
    const revision = await this.#phones[place].send(command);
    await new Promise((resolve) => {
      this.#waiting.add({ revision, resolve });
      this.#release();
    });
    return { tapped, shown: performance.now() };
  }

  // Every phone asks for what a real page has just asked for. Without a path that was its socket.
  echo(path) {
    this.#echoes.push(...this.#phones.map((phone) => (path ? phone.load(path) : phone.dial())));
  }

  async echoed() {
    await Promise.all(this.#echoes.splice(0));
  }

  #release() {
    const everywhere = Math.min(...this.#phones.map(({ revision }) => revision));
    for (const waiter of this.#waiting) {
      if (waiter.revision <= everywhere && this.#waiting.delete(waiter)) waiter.resolve();
    }
  }
}
