"""Directives and roles in the two hosts that have no Sphinx."""

import json
import re

import pytest

from ttt import InputError
from ttt.course.chapters import Chapter
from ttt.course.notebooks import notebook
from ttt.course.render import fragment


@pytest.mark.parametrize(
    ("myst", "in_a_notebook"),
    [
        ("```{note}\nOne.\n\nTwo.\n```", "> **Note**\n>\n> One.\n>\n> Two."),
        (
            ":::{admonition} Mine\n:class: tip\n[a](play.md)\n:::",
            "> **Mine**\n>\n> [a](play.ipynb)",
        ),
        ("- a\n\n  ```{tip} Look.\n  ```", "- a\n\n  > **Tip**\n  >\n  > Look."),
        ("```{code-block} python\n:linenos:\n[a](b.md)\n```", "```python\n[a](b.md)\n```"),
        ("```{take-turns}\n```\n### One", "### One"),
        (
            "```{after-move} *Why?*\n[a](play.md)\n```",
            '<details class="after-move searchable">\n<summary><em>Why?</em></summary>\n\n'
            "[a](play.ipynb)\n\n</details>",
        ),
        ("::::{tab-set}\n:::{tab-item} A\nOne.\n:::\n::::", "**A**\n\nOne."),
        ("(top)=\n% unseen\n# Title\n{doc}`rules`", "# Title\n\n[Title](rules.ipynb)"),
        ("{ref}`here <top>` {kbd}`Tab` `{kbd}`", "here <kbd>Tab</kbd> `{kbd}`"),
        ("[a][r]\n\n[r]: play.md", "[a](play.ipynb)"),
        ("    [a](play.md)", "```\n[a](play.md)\n```"),
        ("$a_1 * b_2$, {math}`c`\n\n$$\nd\n$$", "$a_1 * b_2$, $c$\n\n$$d$$"),
        ("See {eq}`a`.\n\n$$\nd\n$$ (a)", "See (1).\n\n$$d \\tag{1}$$"),
        (
            "```{note}\n$$\na % why\n= b\n$$ (a)\n```\n```{math}\n:name: c\nc\n```\n{eq}`c`",
            "> **Note**\n>\n> $$a = b \\tag{1}$$\n\n$$c \\tag{2}$$\n\n(2)",
        ),
        ("```{only} not latex\nScreen.\n```", "Screen."),
        ("5$ or 10$", "5<span>\\$</span> or 10<span>\\$</span>"),
        ("# A\n[a](./rules.md) <project:rules.md>", "# A\n\n[a](rules.ipynb) [A](rules.ipynb)"),
        (
            "```{only} latex\nPaper.\n```\n<!-- <img src='gone.png'> -->",
            "<!-- <img src='gone.png'> -->",
        ),
        (r"\$5 and ~~old~~", r"<span>\$</span>5 and \~\~old\~\~"),
        (
            "a | b\n--|--:\n[c](play.md) | \\|",
            "| a | b |\n| --- | --: |\n| [c](play.ipynb) | \\| |",
        ),
        ("---\nmyst: {substitutions: {side: '*X*'}}\n---\n{{ side }} starts.", "*X* starts."),
    ],
)
def test_a_notebook_gets_plain_markdown(write_chapter, myst, in_a_notebook):
    assert notebook(write_chapter(myst)).cells[0].source == in_a_notebook


@pytest.mark.parametrize(
    ("myst", "in_a_lesson"),
    [
        (
            "```{warning}\n*Да*\n```",
            '<div class="admonition warning"><p class="admonition-title">Предупреждение</p>'
            "<p><em>Да</em></p></div>",
        ),
        (
            ":::{dropdown} `E3`\n:open:\n```{toggle}\nДа\n```\n:::",
            '<details class="fold" open><summary><code>E3</code></summary><details class="fold">'
            "<summary>Подробнее</summary><p>Да</p></details></details>",
        ),
        (
            '```{figure} dot.svg\n:alt: Rule 2: "send"\n:width: 90px\nДа\n```',
            '<figure><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="Rule 2: &quot;send&quot;"'
            ' width="90"><figcaption><p>Да</p></figcaption></figure>',
        ),
        ("Term\n: Meaning", "<dl><dt>Term</dt><dd>Meaning</dd></dl>"),
        ("<img src='dot.svg'>", "<img src='data:image/svg+xml;base64,PHN2Zy8+'>"),
        ("![a](dot.svg)", '<p><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="a" /></p>'),
    ],
)
def test_a_lesson_gets_boxes_folds_and_its_pictures(write_chapter, tmp_path, myst, in_a_lesson):
    (tmp_path / "dot.svg").write_text("<svg/>")
    assert re.sub(r"\n", "", fragment(write_chapter(myst, language="ru"))) == in_a_lesson


@pytest.mark.parametrize(
    ("myst", "message"),
    [
        ("A\n\nB\n\n![a](gone.png)", r"rules\.md:5: there is no file “gone\.png”"),
        ("```{include} rules.md\n```", "Does a file include itself"),
        ("# A\n\n- b\n\n  ```{code-cell}\n  1\n  ```", r"rules\.md:3: a code cell cannot stand"),
        ("# A\n\n$x^$", r"rules\.md:3: the formula “x\^” cannot be read"),
        ("---\nmyst: {dmath: 1}\n---", r"rules\.md:1: a MyST setting .* dmath"),
    ],
)
def test_a_fault_in_the_text_is_named_with_its_line(write_chapter, myst, message):
    with pytest.raises(InputError, match=message):
        fragment(write_chapter(myst))


def test_a_reference_or_a_footnote_may_be_defined_after_a_code_cell(write_chapter):
    chapter = write_chapter(
        "```{note}\nSee [this][r].[^why]\n```\n\nAnd this.[^1]",
        [":tags: [remove-cell]", "1"],
        "[r]: play.md\n\n[^why]: Because.\n\n[^1]: First.\n\n[^unused]: Never.",
    )
    html = fragment(chapter).replace("\n", "")
    assert '<a href="play.html">this</a>.<sup><a href="#rules-note-2">[2]</a></sup>' in html
    assert html.endswith(
        '<ol><li id="rules-note-2" value="2"><p>Because.</p></li>'
        '<li id="rules-note-1" value="1"><p>First.</p></li></ol>'
    )
    assert "Because." in notebook(chapter).cells[-1].source


def test_a_saved_notebook_may_define_a_reference_in_a_later_cell(tmp_path):
    chapter = Chapter("mine", "en", "", tmp_path / "mine.ipynb")
    texts = ["---\n[a][r]\n\n---", "```\nnever closed", "[r]: play.md"]
    cells = [{"cell_type": "markdown", "source": text} for text in texts]
    chapter.path.write_text(json.dumps({"cells": cells}))
    assert '<a href="play.html">a</a>' in fragment(chapter)


def test_only_the_part_of_a_file_that_is_asked_for_is_included(write_chapter, tmp_path):
    (tmp_path / "task.py").write_text("before\n# from\nwanted\n# to\nanswer\n")
    chapter = write_chapter(
        '```{literalinclude} task.py\n:start-after: "# from"\n:end-before: "# to"\n```'
    )
    assert notebook(chapter).cells[0].source == "```\nwanted\n```"


def test_each_pasted_picture_of_a_saved_notebook_is_found_by_its_whole_name(tmp_path):
    chapter = Chapter("mine", "en", "", tmp_path / "mine.ipynb")
    pictures = {"я.png": {"image/png": "AA"}, "я.png-2.svg": {"image/svg+xml": "BB"}}
    text = "![](attachment:%D1%8F.png) ![](attachment:я.png-2.svg) <img src='attachment:я.png'>"
    cell = {"cell_type": "markdown", "source": text, "attachments": pictures}
    chapter.path.write_text(json.dumps({"cells": [cell]}))
    assert re.findall(r"src=.data:image/(\w+).*?,(\w+)", fragment(chapter)) == [
        ("png", "AA"),
        ("svg", "BB"),
        ("png", "AA"),
    ]
