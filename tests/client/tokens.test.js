import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { membership, remember } from "shared/device/storage";
import { chooseToken, forgetToken, refileToken } from "shared/net/tokens";

const ALL = {
  seats: { blue: "seat" },
  player: { token: "player", id: "a" },
  host: "host",
  watcher: "watcher",
};
const PHONE = { publicOnly: false, shutOut: false };
const TV = { publicOnly: true, shutOut: false };

function fallingBack(circumstances) {
  remember("room.KQZP", ALL);
  const shown = [];
  for (let token; token !== null; forgetToken("KQZP", token)) {
    token = chooseToken(membership("KQZP"), circumstances);
    shown.push(token);
  }
  return shown;
}

test("a phone falls back from its seat to the code alone", () => {
  assert.deepEqual(fallingBack(PHONE), ["seat", "player", "host", "watcher", null]);
  assert.equal(membership("KQZP").former, "player");
});

test("a screen that shows the board never shows a seat's token, and a player's only to get in", () => {
  assert.deepEqual(fallingBack(TV), ["host", "watcher", null]);
  assert.deepEqual(fallingBack({ ...TV, shutOut: true }), ["host", "watcher", "player", null]);
});

test("a borrowed seat comes first", () => {
  assert.equal(chooseToken(ALL, { ...TV, curtain: "lent" }), "lent");
});

test("a token that another tab has replaced takes nothing with it", () => {
  remember("room.KQZP", ALL);
  forgetToken("KQZP", "older");
  assert.deepEqual(membership("KQZP"), ALL);
});

test("a watcher's token is filed as whatever the table has made it", () => {
  const refiled = (token, you) => {
    remember("room.KQZP", { watcher: "mine" });
    refileToken("KQZP", token, you);
    return membership("KQZP");
  };
  assert.deepEqual(refiled("mine", { role: "host" }), { host: "mine" });
  assert.deepEqual(refiled("mine", { role: "operative", player: "a" }), {
    player: { token: "mine", id: "a" },
  });
  assert.deepEqual(refiled("mine", { role: "watcher", player: null }), { watcher: "mine" });
  assert.deepEqual(refiled("another", { role: "host" }), { watcher: "mine" });
});
