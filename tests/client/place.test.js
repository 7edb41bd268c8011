import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { after } from "clients/visit/place";

const RED = { team: "red" };
const walk = (name, ...steps) => steps.reduce(after, { name });
const sit = (sitting) => ({ to: "sit", sitting });
const lend = { to: "lend", token: "seat" };

test("a seat's form goes back to where it was opened, or to where the device has been sent since", () => {
  assert.deepEqual(walk("joining", sit(RED), sit(undefined)), { name: "joining" });
  assert.deepEqual(walk("joining", sit(RED), { to: "watching" }, sit(undefined)), { name: "watching" });
});

test("a lent seat's token outlasts its form, and goes when it is handed back or lost", () => {
  assert.equal(walk("watching", sit(RED), lend, sit(undefined)).token, "seat");
  assert.deepEqual(walk("watching", sit(RED), lend, { to: "hand back" }), { name: "watching" });
  assert.deepEqual(walk("watching", sit(RED), lend, sit(undefined), { to: "lose the seat" }), {
    name: "watching",
  });
});

test("a seat that is lost before its view has come leaves its form up", () => {
  assert.deepEqual(walk("watching", sit(RED), lend, { to: "lose the seat" }), walk("watching", sit(RED)));
});
