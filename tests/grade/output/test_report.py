import pytest
from bs4 import BeautifulSoup


def words(tag):
    return " ".join(tag.get_text(" ").split())


@pytest.fixture
def report(graded, hand_in):
    results = graded(
        hand_in("Anna", where="C", send="E9", cells="A1", fork="1", first="2"),
        hand_in("Boris", where="E, C", send="C1!", cells="A1", first="2"),
        hand_in("Chloe", where="E", send="E1, E9", cells="A4", first="2"),
        hand_in("<b>Dan", where="A, C", send="E9", cells="A1", first="2, 1"),
    )
    return BeautifulSoup(results.page, "html.parser")


def test_the_class_is_shown_by_topic(report):
    assert list(map(words, report.select_one("table").select("tbody tr"))) == [
        "Rule 2: your cell picks your opponent’s block 2 exercises 38% 75%",
        "Rule 3: three marks in a line win a block 1 exercise 0% 0%",
        "<i>Forks</i> 1 exercise 0% 0%",
        "From your teacher 1 exercise 0% 25%",
    ]


def test_a_confusion_counts_each_learner_once(report):
    assert list(map(words, report.select("ol > li"))) == [
        "4 learners: thinking that the last move picks the cell as well,"
        " when it picks only the block",
        "2 learners: looking at which block the last move was in, instead of at which cell it took",
    ]


def test_the_three_boards_most_often_missed_are_shown_with_their_answers_folded(report):
    positions = report.select(".position")
    assert [one["data-task"] for one in positions] == ["cells", "where", "send"]
    where = positions[1]
    assert "Wrong at the first try: 3 of 4." in words(where)
    assert "wrong answer (2 learners): E —" in words(where.select_one("details:not([open])"))
    assert where.select(".asked [data-tone=good]") == []


def test_names_come_only_at_the_end_and_stay_text(report):
    learners = report.select_one("#learners").extract()
    assert "<b>Dan" in words(learners)
    assert learners.select("b") == []
    assert "Anna" not in str(report)


def test_a_class_with_no_mistakes_has_nothing_to_go_over(graded, hand_in):
    assert "Nobody gave a wrong answer." in graded(hand_in("Anna", where="C")).page


def test_a_report_holds_nothing_that_it_does_not_show(graded, hand_in):
    roster = "Private list\nName,Phone,Remark\nAnna Lee,555-0199,anxious\nAl Ho,,\nTotal,,secret"
    page = graded(hand_in("Anna Lee", where="C"), roster=roster).page
    unseen = "555-0199", "anxious", "secret", "Private", "TTT1", "<script"
    assert [one for one in ("Anna Lee", *unseen) if one in page] == ["Anna Lee"]
