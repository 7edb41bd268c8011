import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "shared/device/storage";
import { chooseToken, forgetToken, refileToken, tokens } from "shared/net/tokens";

const ALL = {
  seats: { blue: "seat" },
  player: { token: "player", id: "a" },
  host: "host",
  watcher: "watcher",
};

function fallingBack(showing) {
  remember("room.KQZP", ALL);
  const shown = [];
  for (let token; token !== null; forgetToken("KQZP", token)) {
    token = chooseToken(tokens.read("KQZP"), showing);
    shown.push(token);
  }
  return shown;
}

test("a phone falls back from its seat to the code alone", () => {
  assert.deepEqual(fallingBack("own"), ["seat", "player", "host", "watcher", null]);
  assert.equal(tokens.read("KQZP").former, "player");
});

test("a screen that shows the board never shows a seat's token, and a player's only to get in", () => {
  assert.deepEqual(fallingBack("board"), ["host", "watcher", null]);
  assert.deepEqual(fallingBack("board as player"), ["host", "watcher", "player", null]);
});

test("a token that another tab has replaced takes nothing with it", () => {
  remember("room.KQZP", ALL);
  forgetToken("KQZP", "older");
  assert.deepEqual(tokens.read("KQZP"), ALL);
});

test("a watcher's token is filed as whatever the table has made it", () => {
  const refiled = (token, you) => {
    remember("room.KQZP", { watcher: "mine" });
    refileToken("KQZP", token, you);
    return tokens.read("KQZP");
  };
  assert.deepEqual(refiled("mine", { role: "host" }), { host: "mine" });
  assert.deepEqual(refiled("mine", { role: "operative", player: "a" }), {
    player: { token: "mine", id: "a" },
  });
  assert.deepEqual(refiled("mine", { role: "watcher", player: null }), { watcher: "mine" });
  assert.deepEqual(refiled("another", { role: "host" }), { watcher: "mine" });
});
