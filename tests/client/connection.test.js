import "./browser.js";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection } from "shared/net/connection";
import { world } from "./browser.js";

let connection;

const settled = () => new Promise(setImmediate);
const socket = () => world.sockets.at(-1);
const waiting = () => world.requests.filter(({ open }) => open);
const revision = () => connection.link.sight?.view.revision;

function start(token = "mine") {
  connection = new Connection("KQZP", token, () => {});
  connection.start();
}

async function push(number, more = {}) {
  socket().hear({ type: "view", view: { revision: number }, you: {}, now: 1000, build: "one", ...more });
  await settled();
}

async function answer(number, headers) {
  waiting().at(-1).answer({ revision: number }, 200, headers);
  await settled();
}

async function refuse(code, status) {
  waiting().at(-1).refuse(code, status);
  await settled();
}

async function pass(ms) {
  mock.timers.tick(ms);
  await settled();
}

beforeEach(() => {
  Object.assign(world, { requests: [], sockets: [] });
  mock.timers.enable({ apis: ["setTimeout"] });
});

afterEach(() => {
  connection.stop();
  mock.timers.reset();
});

test("it polls until the socket brings a view", async () => {
  start();
  await answer(3);
  assert.match(waiting()[0].url, /\?after=3&/);
  await push(4);
  assert.deepEqual([revision(), waiting()], [4, []]);
});

test("the token travels in the header and the hello, and never in an address", () => {
  start();
  socket().onopen();
  assert.equal(socket().sent[0].token, "mine");
  assert.deepEqual(
    [waiting()[0].headers.authorization, waiting()[0].url],
    ["Bearer mine", "/api/rooms/KQZP"],
  );
});

test("while the server is away a read is tried every second, so that a restart is not felt for long", async () => {
  start();
  for (let tries = 0; tries < 8; tries++) {
    assert.equal(waiting().length, 1);
    await refuse("restarting", 503);
    await pass(1000);
  }
});

test("a patch changes the socket's own last view, whatever a read has brought meanwhile", async () => {
  start();
  socket().onopen();
  assert.equal(socket().sent[0].patches, true);
  await answer(5);
  await push(4, { view: { revision: 4, players: ["Ann"] } });
  socket().hear({
    type: "patch",
    patch: [
      { op: "replace", path: "/view/revision", value: 6 },
      { op: "add", path: "/view/players/1", value: "Bo" },
    ],
  });
  assert.deepEqual(connection.link.sight.view, { revision: 6, players: ["Ann", "Bo"] });
});

for (const [op, path] of [
  ["replace", "/view/gone"],
  ["remove", "/view/players/1"],
  ["add", "/view/players/2"],
  ["add", "/view/gone/deeper"],
  ["add", "/view/revision/deeper"],
]) {
  test(`a patch that cannot ${op} ${path} changes nothing, and it dials again`, async () => {
    start();
    await push(1, { view: { revision: 1, players: ["Ann"] } });
    const first = socket();
    const fitting = { op: "replace", path: "/view/revision", value: 2 };
    first.hear({ type: "patch", patch: [fitting, { op, path, value: 0 }] });
    await pass(300);
    assert.deepEqual([revision(), first.closed, world.sockets.length], [1, true, 2]);
  });
}

test("a silent socket is trouble, and a poll takes over while it dials again", async () => {
  start();
  await push(1);
  await pass(9000);
  assert.equal(connection.link.trouble.code, "offline");
  await answer(2);
  await pass(300);
  assert.deepEqual([revision(), connection.link.trouble, world.sockets.length], [2, null, 2]);
});

test("an older view counts only once a fresh read confirms it", async () => {
  start();
  await push(9);
  await push(5);
  assert.equal(revision(), 9);
  await answer(5);
  assert.equal(revision(), 5);
});

test("a slow read does not undo what the socket has brought since", async () => {
  start();
  await push(9);
  await push(5);
  await push(10);
  await answer(5);
  assert.equal(revision(), 10);
});

test("a revoked token ends it for good, with no view left", async () => {
  start();
  await push(1);
  socket().onclose();
  await refuse("bad_token", 401);
  await pass(60_000);
  assert.deepEqual([connection.link.sight, connection.link.ended.code], [null, "bad_token"]);
  assert.deepEqual([world.sockets.length, waiting()], [1, []]);
});

test("the code alone stops at a private room's door", async () => {
  start(null);
  await refuse("private", 403);
  assert.equal(connection.link.ended.code, "private");
});

test("a token that knocks keeps asking until it is let in", async () => {
  start();
  for (const _ of [1, 2]) {
    await refuse("private", 403);
    assert.deepEqual([connection.link.trouble.code, connection.link.ended], ["private", null]);
    await pass(1000);
  }
  await answer(7);
  assert.deepEqual([revision(), connection.link.trouble], [7, null]);
});

test("a watcher's new token is taken from a poll or from the socket", async () => {
  start(null);
  await answer(1, { "spyroom-token": "by poll" });
  assert.equal(connection.link.given, "by poll");
  await push(2, { token: "by socket" });
  assert.equal(connection.link.given, "by socket");
});

test("a command fails when its socket is lost, and is not sent again", async () => {
  start();
  await push(1);
  const sending = connection.send({ type: "leave" });
  socket().onclose();
  await assert.rejects(sending, { code: "offline" });
  assert.deepEqual(
    world.requests.filter(({ url }) => url.endsWith("/commands")),
    [],
  );
});

test("a phone that wakes dials at once", async () => {
  start();
  await push(1);
  world.listeners.get("visibilitychange")({ type: "visibilitychange" });
  assert.deepEqual([world.sockets[0].closed, world.sockets.length, waiting().length], [true, 2, 1]);
});
