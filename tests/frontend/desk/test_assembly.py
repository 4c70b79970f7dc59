"""From the same choice, the desk and `ttt assign` put together the same bytes."""

import random

from ttt.assign.desk.groups import book_groups
from ttt.assign.lesson import lesson_pages
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import Plan

TITLES = ["7B", "<!--slot:title--> $& \\1", 'Аня\'s "<b>" & 😀']
MAKE_PAGES = """([choice, id, scorm]) => Promise.all([
    lessonHtml(catalogue, choice, { id, scorm }),
    sheetHtml(catalogue, choice, "worksheet"),
    sheetHtml(catalogue, choice, "key"),
])"""


def any_choice(chance, groups):
    """Some exercises of these groups, as a plan and as the desk's choice."""
    title = chance.choice([groups[0].title, *TITLES] if groups[1:] else [groups[0].title])
    ticked = {}
    for group in groups:
        share = chance.choice([0, 0.3, 1])
        for one in group.exercises:
            if chance.random() < share or one is groups[-1].exercises[-1]:
                ticked.setdefault(one.id, (one, group))
    in_order = sorted(ticked.values(), key=lambda pair: not pair[0].is_scored)
    plan = Plan(
        title,
        chapters=[group.chapter for group in groups if group.chapter],
        from_book=[one for one, group in in_order if group.chapter],
        own=[one for one, group in in_order if not group.chapter],
        resit=chance.randrange(2),
    )
    return plan, {
        "title": title,
        "chapters": plan.assignment.chapters,
        "exercises": [one.id for one in plan.exercises],
        "puzzles": [group.name for group in groups if group.moves],
        "resit": plan.resit,
    }


def test_any_choice_gives_the_same_lesson_worksheet_and_key(desk, compiled):
    chance, groups = random.Random(1), book_groups()
    chapters = [group for group in groups if group.chapter]
    others = [group for group in groups if not group.chapter]
    mixes = [
        [*(one for one in chapters if chance.random() < 0.25), chance.choice(others)]
        for _ in range(8)
    ]
    alone = [[group] for group in (*chapters, others[0], others[-1])]
    cases = [
        (*any_choice(chance, some), chance.random() < 0.5) for some in (*alone, *mixes, chapters)
    ]
    asked = [[choice, plan.assignment.id, scorm] for plan, choice, scorm in cases]
    for (plan, choice, scorm), made in zip(cases, desk(MAKE_PAGES, asked, compiled), strict=True):
        pages = lesson_pages(plan)
        expected = [pages.scorm if scorm else pages.plain, *dict(sheets(plan, 1)).values()]
        for page, wanted in zip(made, expected, strict=True):
            assert page.split("\n") == wanted.split("\n"), choice
