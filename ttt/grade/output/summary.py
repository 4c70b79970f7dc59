"""What a run of `ttt grade` tells the teacher when it has finished."""

from collections.abc import Iterator, Sequence

from ttt.grade.gradebook.table import Gradebook
from ttt.grade.output.notes import Group
from ttt.locale import say
from ttt.text import printable


def summary(
    book: Gradebook, notes: Sequence[Group], earlier: int, paths: dict[str, str]
) -> Iterator[str]:
    """Its lines. `earlier` counts the hand-ins that were kept from earlier runs."""
    counts = [(one, len(book.works(one))) for one in book.shown]
    yield say("grade.marked", n=sum(count for _, count in counts))
    if len(counts) > 1:
        for column, count in counts:
            first = f" ({say('grade.counts_first')})" if column["counts"] == "first" else ""
            yield printable(f"  {column['title']}{first}: {count}")
    if earlier:
        yield say("grade.earlier", n=earlier, **paths)
    for heading, lines in notes:
        yield "\n  ".join([f"\n{heading}", *lines])
    yield f"\n{say('grade.written', **paths)}"
