"""The desk and Python agree on what an assignment is, and on every id that it goes by."""

import json
from dataclasses import replace

from tests.paths import FORMATS
from ttt.assign import rebuilding
from ttt.assign.labs import LAB_NAMES, lab_named
from ttt.assign.plan import make_plan
from ttt.assign.stored import released
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.unseen import PuzzleChoice
from ttt.course.chapters import chapter
from ttt.exercises import puzzles


def test_a_file_is_the_same_work_with_the_same_ids_and_labs(desk, compiled, plan):
    assignments = [
        *(read_assignment(FORMATS / f"assignment-{n}.json") for n in (1, "1-ready", 2, 3)),
        replace(plan.assignment, kept_id="0123abcd", written=["эссе"], resit=3),
        *(make_plan(names).assignment for names in (["index"], LAB_NAMES, ["board", "lab-proof"])),
        make_plan(["example"], seed="1").assignment,
        make_plan([], puzzles=PuzzleChoice(2, within=2)).assignment,
    ]
    told = """(text) => {
        const one = readAssignment(text);
        const labs = labsOf(one, catalogue).map((o) => [o.name, o.title, o.tasks.length]);
        return [one.work, one.resit, idsOf(one, catalogue), isQuiz(one), labs];
    }"""
    assert desk(told, [one.to_json() for one in assignments], compiled) == [
        [one.work, one.resit, one.ids, one.is_quiz, [list(lab_named(n)[:3]) for n in one.labs]]
        for one in assignments
    ]


def test_every_ready_choice_is_found_by_any_of_its_ids(desk, compiled):
    ids = [name for one in released.choices().values() for name in (one.work, *one.ids)]
    found = "async (id) => (await readyAssignment(catalogue, id))?.work ?? null"
    assert desk(found, [*ids, "00000000"], compiled) == [
        *(rebuilding.assignment_for(name).work for name in ids),
        None,
    ]
    today = """async () => Promise.all(catalogue.index.presets.map(async ({ id, title }) => {
        const made = await readyAssignment(catalogue, id);
        return [made.id === id && made.title === title, isQuiz(made)];
    }))"""
    [presets] = desk(today, [0], compiled)
    assert all(is_found for is_found, _ in presets) and sum(quiz for _, quiz in presets) == 1


def test_a_link_keeps_the_resit_and_an_old_one_its_id(desk, compiled):
    made = make_plan(["board"], only=["board-name"], resit=2).assignment
    choice = {"title": made.title, "chapters": ["board"], "exercises": ["board-name"], "resit": 2}
    opened = """async (given) => {
        const query = given.title ? linkQuery(catalogue, given, "0123abcd") : given;
        const { choice, id } = readLink(catalogue, query);
        return [id, (await makeAssignment(catalogue, choice)).text];
    }"""
    old = "?v=1&c=scoring.practice&x=PVKYhpDe&t=Week+2&id=7e71d743"
    resit, [old_id, old_text] = desk(opened, [choice, old], compiled)
    assert resit == ["0123abcd", made.to_json()]
    assert (old_id, len(json.loads(old_text)["exercises"])) == ("7e71d743", 2)


def test_puzzles_of_every_theme_and_length_are_those_of_the_command(desk, compiled):
    made = """async () => Promise.all(catalogue.index.groups.filter((one) => one.moves).map(
        async (group) => {
            const ticked = catalogue.ordered(new Map(group.exercises.map((id) => [id, group])));
            const link = linkQuery(catalogue, { title: "T", ...ticked }, "00000000");
            const { text } = await makeAssignment(catalogue, readLink(catalogue, link).choice);
            return [group.name, group.exercises.length, JSON.parse(text).checksum];
        }))"""
    [groups] = desk(made, [0], compiled)
    kinds = {f"{theme}-{one.within}" for one in puzzles() for theme in ("any", *one.themes)}
    kinds |= {"defend-1", "defend-2", "defend-3"}
    assert {name for name, *_ in groups} == kinds
    for name, number, checksum in groups:
        theme, _, moves = name.removeprefix("any").rpartition("-")
        plan = make_plan([], title="T", puzzles=PuzzleChoice(number, theme, int(moves)))
        assert json.loads(plan.assignment.to_json())["checksum"] == checksum, name


def test_the_time_for_a_chapter_goes_with_the_exercises_that_are_chosen(desk, compiled):
    minutes = """(part) => catalogue.index.groups.filter((one) => one.isChapter).map((one) =>
        [one.name, catalogue.minutes({
            chapters: [one.name], exercises: one.exercises.slice(0, part) })])"""
    two, whole = map(dict, desk(minutes, [2, 1000], compiled))
    assert whole == {name: chapter(name).minutes for name in whole}
    assert two["problems"] <= whole["problems"] / 3
