"""What a learner can finish in a chapter besides its exercises."""

from collections.abc import Iterator

from docutils import nodes

from ttt import assets
from ttt.course.chapters import Chapter
from ttt.course.running import shown
from ttt.locale import catalogue
from ttt.widgets import Crossword, ProofBoard


def credits_in(chapter: Chapter, document: nodes.document) -> list[dict[str, object]]:
    """For each kind of thing, a sentence that counts it and the names of the work that earns it."""
    values = shown(chapter)
    kinds = {
        "credit.crosswords": [f"finished:{one.id}" for one in values if isinstance(one, Crossword)],
        "credit.cases": [
            f"proof:{name}" for one in values if isinstance(one, ProofBoard) for name in one.names
        ],
        "credit.turns": [
            f"turn:{chapter.name}:{number}"
            for number, turn in enumerate(_turns(document), 1)
            if _widgets_in(turn) == {"board"}
        ],
    }
    return [
        {"words": catalogue(chapter.language)[key], "names": list(dict.fromkeys(names))}
        for key, names in kinds.items()
        if names
    ]


def _turns(document: nodes.document) -> Iterator[nodes.section]:
    """The subsections that take turns, in the order in which `course/turns.js` numbers them."""
    for mark in document.findall(nodes.raw):
        if mark.astext().startswith('<div class="take-turns"'):
            following = mark.parent[mark.parent.index(mark) :]
            yield from (one for one in following if isinstance(one, nodes.section))


def _widgets_in(section: nodes.section) -> set[str]:
    return assets.widgets_in("".join(raw.astext() for raw in section.findall(nodes.raw)))
