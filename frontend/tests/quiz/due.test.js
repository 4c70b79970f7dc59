// Who is given more exercises, and which.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { recordAnswer } from "../../src/learner/progress.js";
import { dueIn } from "../../src/quiz/due.js";
import { newComputer } from "../computer.js";

const QUIZ = {
  asked: ["send", "aim", "free"],
  more: { send: ["send-2", "send-3"], aim: ["send-2", "send-3"], free: ["free-2"] },
};
const answer = (id, ...tries) => tries.map((isRight) => recordAnswer(id, ["A"], isRight));

beforeEach(() => newComputer());

test("a learner who does not slip is given nothing more", () => {
  for (const id of QUIZ.asked) answer(id, true, false);
  assert.deepEqual(dueIn(QUIZ), ["send", "aim", "free"]);
});

test("a slip earns one more on that rule, straight after it, even once it is put right", () => {
  answer("send", false, false, true);
  assert.deepEqual(dueIn(QUIZ), ["send", "send-2", "aim", "free"]);
});

test("more come until one is right at the first try, or there are none left", () => {
  answer("free", false);
  answer("free-2", false);
  answer("aim", false);
  answer("send-2", false);
  answer("send-3", true);
  assert.deepEqual(dueIn(QUIZ), ["send", "aim", "send-2", "send-3", "free", "free-2"]);
});
