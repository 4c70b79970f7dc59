import assert from "node:assert/strict";
import { test } from "node:test";
import { indentAfter, indentWhileTyping } from "../../src/labs/indenting.js";

test("a line goes further in after a colon, and back after a return", () => {
  const lines = ["  if a:  # why", "    x = '#:'", "    return x", "pass", "    "];
  assert.deepEqual(lines.map(indentAfter), [6, 4, 0, 0, 4]);
});

test("an else lines up with the nearest if that is still open, however its body is indented", () => {
  const start = ["def f(a):", "    if a:"];
  assert.equal(indentWhileTyping("        else:", [...start, "            return 1"]), 4);
  assert.equal(indentWhileTyping("        else:", [...start, "        if b:", "          x"]), 8);
  const closed = [...start, "        if b:", "            x", "", "        y"];
  assert.equal(indentWhileTyping("        else:", closed), 4);
  assert.equal(indentWhileTyping("        )", closed), 8);
});
