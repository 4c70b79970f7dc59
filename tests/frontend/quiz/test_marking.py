"""The front end's marking and wording of every exercise in the bank, against Python's."""

import json

import pytest

from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers, solution, wrong_answers
from ttt.locale import DEFAULT_LANGUAGE, catalogue, languages, using_language

MOST_ANSWERS = 24
MOST_TRANSLATED = 2  # a translation has the same verdicts, so only its words are in question

MARK = """([task, answers]) => {
    const marked = (verdict, before) =>
        [verdict.right, word(verdict.why), scenesOf(before, verdict).at(-1) ?? before];
    const markings = answers.map((picks) => {
        if (task.all_picked) return marked(faultInSet(task, picks) ?? task.all_picked, task.scene);
        let [at, marking] = [0, [false, "", task.scene]];
        for (const token of picks) {
            const verdict = verdictOn(task, at, token);
            [at, marking] = [verdict.then, marked(verdict, marking[2])];
        }
        return marking;
    });
    return [...markings, marked(task.solution, task.scene)];
}"""


def answers_to(task, most):
    kinds = wrong_answers(task), right_answers(task)
    return [answer for kind in kinds for answer in kind[:: -(-len(kind) // most) or 1]]


@pytest.mark.parametrize("code", languages())
def test_every_answer_gets_pythons_verdict_words_and_picture(node, code):
    most = MOST_ANSWERS if code == DEFAULT_LANGUAGE else MOST_TRANSLATED
    with using_language(code):
        cases = [(exercise.task, answers_to(exercise.task, most)) for exercise in bank()]
        before = f"useMessages({code!r}, {json.dumps(catalogue(code))})"
        results = node(["quiz/marking", "core/messages"], MARK, cases, before)
        for (task, answers), found in zip(cases, results, strict=True):
            markings = [*(mark(task, answer) for answer in answers), solution(task)]
            expected = [[marking.right, str(marking.why), marking.scene] for marking in markings]
            assert found == json.loads(json.dumps(expected)), task["id"]


def test_both_read_a_typed_number_in_the_same_way(node):
    task = Exercise(id="games", kind="number", prompt="How many?", answer=255168).task
    right = ["255168", " 255 168 ", "255,168", "255\xa0168", "0255168"]
    wrong, unread = ["0", "-255168", "9" * 5000], ["", "25 51 68", "2,5", "255168.0", "x", "٣"]
    typed = [*right, *wrong, *unread]
    tokens = node(
        ["quiz/marking"], "([t, text]) => numberToken(t, text)", [(task, t) for t in typed]
    )
    assert tokens == 5 * ["255168"] + 3 * ["?"] + 6 * [""]
    assert [mark(task, text).why for text in typed] == [mark(task, one).why for one in tokens]
