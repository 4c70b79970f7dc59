"""The editions must not drift apart."""

import ast
import re

import pytest
from babel import Locale

from ttt.course.chapters import HOME, chapter, chapters, contents, edition_path, part_caption
from ttt.locale import DEFAULT_LANGUAGE, PLACEHOLDER, languages, own_messages

TRANSLATIONS = languages()[1:]
each_translation = pytest.mark.parametrize("language", TRANSLATIONS)
each_chapter = pytest.mark.parametrize("name", [found.name for found in chapters()])


def is_caption(text):
    """Words for a reader, unlike "E3 C5", "draw" or "send-corner"."""
    wordy = r"[A-Z][a-z]|[A-Z]{3,} [A-Z]{3}|[a-z]{2}[,.:]? | [a-z]{2}"
    return not text.isascii() or bool(re.search(wordy, text))


def code(found):
    """Each cell's code without its captions, and without the lines that choose the language."""
    cells = [ast.parse(cell.source) for cell in found.cells if cell.is_code]
    for node in (node for cell in cells for node in ast.walk(cell)):
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and is_caption(node.value)
        ):
            node.value = "…"
    lines = [[ast.unparse(statement) for statement in cell.body] for cell in cells]
    lines[0] = [line for line in lines[0] if not re.match(r"import ttt$|ttt.use_language", line)]
    return lines


def outline(found):
    """Headings, rule cards, tables, links and cells, in order."""
    text = "\n".join("\n<cell>\n" if cell.is_code else cell.source for cell in found.cells)
    parts = re.findall(r"^#+ |(?<=\n\n)[>|]|<cell>", text, re.MULTILINE)
    return parts, sorted(re.findall(r"\]\((?!http)([^)]+)\)", text))


def forms(template):
    return list(template.values()) if isinstance(template, dict) else [template]


def placeholders(template):
    return {name for form in forms(template) for name, *_ in PLACEHOLDER.findall(form)}


@pytest.mark.parametrize("language", languages())
def test_an_edition_has_the_chapters_of_the_contents_and_no_others(language):
    folder = HOME / "book" / edition_path(language)
    assert {path.stem for path in folder.glob("*.md")} == set(contents())


@each_translation
@each_chapter
def test_a_translated_chapter_has_the_same_boards_and_exercises(name, language):
    assert code(chapter(name, language)) == code(chapter(name))


@each_translation
@each_chapter
def test_a_translated_chapter_has_the_same_outline(name, language):
    assert outline(chapter(name, language)) == outline(chapter(name))


@each_translation
@each_chapter
def test_a_translated_chapter_chooses_its_language_and_leaves_no_sentence_in_english(
    name, language
):
    english, translated = (chapter(name, code) for code in (DEFAULT_LANGUAGE, language))
    first_cell = next(cell.source for cell in translated.cells if cell.is_code)
    assert f'ttt.use_language("{language}")' in first_cell
    phrases = [
        set(re.findall(r"\b[A-Z][a-z]+(?: [a-z]+){3}", found.path.read_text("utf-8")))
        for found in (english, translated)
    ]
    assert phrases[0] & phrases[1] == set()


@each_translation
def test_a_translation_has_the_same_messages(language):
    assert own_messages(language).keys() == own_messages(DEFAULT_LANGUAGE).keys()


@each_translation
def test_a_translated_message_has_the_same_placeholders(language):
    english = own_messages(DEFAULT_LANGUAGE)
    differing = {
        key: placeholders(template) ^ placeholders(english[key])
        for key, template in own_messages(language).items()
        if key in english and placeholders(template) != placeholders(english[key])
    }
    assert differing == {}


@pytest.mark.parametrize("language", languages())
def test_a_counted_message_has_every_plural_form_of_its_language(language):
    needed = {*Locale.parse(language, sep="-").plural_form.tags, "other"}
    counted = {key: t for key, t in own_messages(language).items() if isinstance(t, dict)}
    assert {key: set(t) ^ needed for key, t in counted.items() if set(t) != needed} == {}


@each_translation
def test_every_part_of_the_contents_has_a_translated_caption(language):
    assert {part for part in contents().values() if part_caption(part, language) == part} == {""}


@pytest.mark.parametrize(
    ("translated", "same"),
    [
        ('Board("E3", caption="Твой ход")', True),
        ('Board("E4", caption="Твой ход")', False),
        ('Board("E3")', False),
    ],
)
def test_only_a_caption_may_differ(write_chapter, translated, same):
    english = code(write_chapter(['Board("E3", caption="Your move")']))
    assert (code(write_chapter([translated])) == english) == same
