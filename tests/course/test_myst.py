"""Directives and roles in the two hosts that have no Sphinx."""

import re

import pytest

from ttt import InputError
from ttt.course.notebooks import notebook
from ttt.course.render import fragment


@pytest.mark.parametrize(
    ("myst", "in_a_notebook"),
    [
        ("```{note}\nOne.\n\nTwo.\n```", "> **Note**\n> \n> One.\n> \n> Two."),
        (
            ":::{admonition} Mine\n:class: tip\n[a](play.md)\n:::",
            "> **Mine**\n> \n> [a](play.ipynb)",
        ),
        ("- a\n\n  ```{tip} Look.\n  ```", "- a\n\n\n  > **Tip**\n  > \n  > Look."),
        ("```{code-block} python\n:linenos:\n[a](b.md)\n```", "```python\n[a](b.md)\n```"),
        ("```{take-turns}\n```\n### One", "### One"),
        (
            "```{after-move} *Why?*\n[a](play.md)\n```",
            '<details class="after-move searchable">\n<summary><em>Why?</em></summary>\n\n'
            "[a](play.ipynb)\n\n</details>",
        ),
        ("::::{tab-set}\n:::{tab-item} A\nOne.\n:::\n::::", "**A**\n\nOne."),
        ("(top)=\n% unseen\n# Title\n{doc}`rules`", "# Title\n[Title](rules.ipynb)"),
        ("{ref}`here <top>` {kbd}`Tab` ``{kbd}`x` ``", "here <kbd>Tab</kbd> ``{kbd}`x` ``"),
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
            "````{dropdown} `E3`\n:open:\n```{toggle}\nДа\n```\n````",
            '<details class="fold" open><summary><code>E3</code></summary><details class="fold">'
            "<summary>Подробнее</summary><p>Да</p></details></details>",
        ),
        (
            '```{figure} dot.svg\n:alt: Rule 2: "send"\n:width: 90px\nДа\n```',
            '<figure><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="Rule 2: &quot;send&quot;"'
            ' width="90"><figcaption><p>Да</p></figcaption></figure>',
        ),
        ("![a](dot.svg)", '<p><img src="data:image/svg+xml;base64,PHN2Zy8+" alt="a" /></p>'),
    ],
)
def test_a_lesson_gets_boxes_folds_and_its_pictures(write_chapter, tmp_path, myst, in_a_lesson):
    (tmp_path / "dot.svg").write_text("<svg/>")
    assert re.sub(r"\n", "", fragment(write_chapter(myst, language="ru"))) == in_a_lesson


@pytest.mark.parametrize(
    ("myst", "message"),
    [
        ("![a](gone.png)", r"rules\.md: there is no file “gone\.png”"),
        ("```{include} rules.md\n```", "Does a file include itself"),
    ],
)
def test_a_missing_or_endless_file_is_named(write_chapter, myst, message):
    with pytest.raises(InputError, match=message):
        notebook(write_chapter(myst))
