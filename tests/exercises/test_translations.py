"""The bank is the same in every language, and nothing in it is left untranslated."""

import re

import pytest

from ttt.exercises import bank
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import chapters, translations
from ttt.locale import languages, own_messages, using_language


def texts(task):
    said = [task["prompt"], task["note"], *task["hints"], *(o["text"] for o in task["options"])]
    verdicts = [*task["verdicts"], task["solution"]]
    return said + [text for verdict in verdicts for text in written(verdict["why"])]


def written(message):
    for value in message[1].values():
        yield from written(value) if isinstance(value, list) else [str(value)]


@pytest.mark.parametrize("code", languages()[1:])
@pytest.mark.parametrize("chapter", chapters())
def test_a_translated_chapter_has_the_same_exercises_in_other_words(chapter, code):
    originals = bank(chapter)
    with using_language(code):
        translated = bank(chapter)
    assert set(translations(chapter, code)) <= {exercise.id for exercise in originals}
    for original, translation in zip(originals, translated, strict=True):
        one, other = original.task, translation.task
        assert (one["shape"], len(one["hints"])) == (other["shape"], len(other["hints"])), one["id"]
        if one["layout"] in ("ultimate", "classic", "scoreboard"):
            assert right_answers(one) == right_answers(other), one["id"]
        same = set(texts(one)) & set(texts(other))
        assert not [text for text in same if re.search(r"[a-z]{2,} [a-z]{2,}", text)], one["id"]


def test_a_russian_question_or_verdict_calls_each_player_by_a_word():
    groups = ("rules.", "tips.", "topic.", "question.", "verdict.", "tip_question.")
    said = {key: str(text) for key, text in own_messages("ru").items() if key.startswith(groups)}
    bare = r"\{(player|opponent|next|owner|winner)\}|\b[XO]\b"
    assert [key for key, text in said.items() if re.search(bare, text)] == []
