import assert from "node:assert/strict";
import { test } from "node:test";
import { namesIn, plainDigits } from "shared/text/typed";

test("digits of any script are digits, and the rest stays", () => {
  for (const typed of ["٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "０１２３４５６７８９", "०१२३४५६७८९", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"]) {
    assert.equal(plainDigits(typed), "0123456789");
  }
  assert.equal(plainDigits("1,٥ a²"), "1,5 a²");
});

test("names are told apart as people type them", () => {
  const four = ["Mum", "Dad", "Kim", "Lou"];
  for (const [typed, names] of [
    ["Mum Dad Kim Lou", four],
    [" Mum,Dad;  Kim، Lou, ", four],
    ["Mum Dad Kim and Lou", four],
    ["Mum & Dad, Kim, And Lou", four],
    ["Mum\u3000Dad Kim Lou mum", four],
    ["1. Mum 2. Dad 3) Kim 4.Lou", four],
    ["Mum - Dad/Kim + Lou.", four],
    ["Anne-Marie R2", ["Anne-Marie", "R2"]],
    ["Mary Ann, Sandy", ["Mary Ann", "Sandy"]],
    ["Mary Ann,", ["Mary Ann"]],
    [" , ", []],
  ]) {
    assert.deepEqual(namesIn(typed, "and"), names);
  }
});
