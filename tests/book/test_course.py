"""The boards of the first chapters show what the words beside them say."""

import re
from itertools import combinations, pairwise

import pytest

from ttt import IllegalMoveError
from ttt.course.chapters import chapter, contents, editions
from ttt.course.notebooks import notebook
from ttt.course.running import run
from ttt.geometry import DRAWN, FREE, PLACES, winning_line
from ttt.ultimate import Game
from ttt.widgets import Board


def boards(name, language="en"):
    """By the heading above it, each board's game, its outlined cell and its caption."""
    found, heading = {}, ""
    for cell, outputs in run(chapter(name, language)):
        if not cell.is_code:
            heading = [heading, *re.findall(r"^#+ (.+)", cell.source, re.MULTILINE)][-1]
        elif outputs and isinstance(board := outputs[0].value, Board):
            point = "".join(re.findall(r'data-cell="(..)"[^>]*data-tone', board.html()))
            caption = re.search(r'"ttt-caption">(.*?)<', board.html())[1]
            found[heading] = board.game, point, caption
    return found


def played(name, heading):
    """The game under a heading, before and after its outlined cell is played."""
    game, point, _ = boards(name)[heading]
    return game, game.play(point)


def rule_broken(game, move):
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(move)
    return refusal.value.rule


@pytest.mark.parametrize("language", editions())
@pytest.mark.parametrize(("name", "count"), [("rules", 5), ("scoring", 9)])
def test_every_edition_has_the_same_positions_and_captions_that_name_the_move(
    name, count, language
):
    found = list(boards(name, language).values())
    assert len(found) == count
    assert [board[:2] for board in found] == [board[:2] for board in boards(name).values()]
    assert [caption for _, point, caption in found if point not in caption] == []


def test_the_board_of_rule_1_allows_every_cell():
    game, _, _ = boards("rules")["Rule 1: the first move"]
    assert (game.turn, len(game.legal_moves())) == ("X", 81)


def test_the_move_of_rule_2_sends_o_to_c_and_nowhere_else():
    _, after = played("rules", "Rule 2: you send your opponent")
    assert (after.record, after.turn, after.allowed_blocks) == ("E3", "O", ("C",))
    assert rule_broken(after, "E1") == 2


def test_the_move_of_rule_3_wins_e_and_still_sends_o_to_i():
    before, after = played("rules", "Rule 3: winning a block")
    assert (before.grid("E"), before.scoreboard) == ("......XX.", ".........")
    assert (after.scoreboard, after.turn, after.forced_block) == ("....X....", "O", "I")


def test_the_move_of_rule_4_is_made_by_o_and_frees_x():
    before, after = played("rules", "Rule 4: a free choice")
    assert (before.turn, before.forced_block, before.owner("E")) == ("O", "I", "X")
    assert (after.turn, "".join(after.allowed_blocks)) == ("X", "ABCDFGHI")


def test_the_move_of_rule_5_completes_the_middle_row_of_blocks():
    before, after = played("rules", "Rule 5: winning the game")
    assert (before.scoreboard, after.scoreboard, after.result) == ("...XX....", "...XXX...", "X")


def test_x_wins_with_a_e_and_i_while_other_blocks_are_unfinished():
    before, after = played("scoring", "Keeping score")
    assert (before.scoreboard, after.scoreboard, after.result) == ("X.....O.X", "X...X.O.X", "X")


def test_an_empty_cell_of_a_won_block_is_refused_even_with_a_free_choice():
    game, point, _ = boards("scoring")["May I play in a won block?"]
    assert (game.owner("E"), game.mark_at(point), game.forced_block) == ("X", None, None)
    assert rule_broken(game, point) == 4


def test_winning_e_with_e5_gives_o_a_free_choice():
    before, after = played("scoring", "What if my winning move points at its own block?")
    assert (before.owner("E"), after.owner("E"), after.moves[-1]) == (None, "X", "E5")
    assert (after.turn, "".join(after.allowed_blocks)) == ("O", "ABCDFGHI")


def test_a_full_block_without_a_line_counts_for_nobody_though_x_has_more_marks():
    before, after = played("scoring", "Who gets a full block with no line?")
    assert (before.turn, after.grid("E"), after.scoreboard) == ("O", "OXOOXXXOX", "....=....")


def test_a_last_cell_that_makes_a_line_wins_the_block():
    before, after = played("scoring", "What if the last cell makes a line?")
    assert (before.grid("E"), before.owner("E")) == ("XOXXOO.XO", None)
    assert (after.grid("E"), after.owner("E")) == ("XOXXOOXXO", "X")


def test_three_drawn_blocks_in_a_line_win_nothing():
    before, after = played("scoring", "Do three drawn blocks make a line?")
    assert (before.scoreboard, after.scoreboard, after.result) == ("==.......", "===......", None)


def test_five_blocks_against_four_is_a_draw():
    before, after = played("scoring", "Do I win if I have more blocks?")
    assert (before.turn, before.scoreboard) == ("O", "X.XXOOOXX")
    assert (after.scoreboard, after.result) == ("XOXXOOOXX", "draw")


def test_the_game_goes_on_when_nobody_can_make_a_line():
    before, after = played("scoring", "Is it over when nobody can make a line?")
    assert (before.turn, before.allowed_blocks) == ("O", ("B",))
    assert [winning_line(before.scoreboard.replace(FREE, mark)) for mark in "XO"] == [None, None]
    assert (after.result, len(after.legal_moves())) == (None, 8)


def test_the_long_game_is_over_and_its_caption_counts_its_moves():
    game, _, caption = boards("scoring")["Should it take this long?"]
    assert (game.result, len(game.moves)) == ("O", 58)
    assert "58" in caption


def test_six_blocks_can_lack_a_line_but_seven_cannot():
    def scoreboards(owned):
        for places in combinations(PLACES, owned):
            yield "".join("X" if place in places else DRAWN for place in PLACES)

    assert [all(map(winning_line, scoreboards(owned))) for owned in (6, 7)] == [False, True]


def test_the_worked_example_outlines_exactly_the_cells_that_o_may_take():
    pictures = [out.value.html() for step in run(chapter("example")) for out in step.outputs]
    outlined = re.findall(r'data-cell="(..)"[^>]*data-tone', pictures[1])
    assert tuple(outlined) == Game.from_record("E3").legal_moves()


@pytest.mark.parametrize("language", editions())
def test_the_first_page_links_only_to_chapters_and_has_a_way_in_for_every_visitor(language):
    linked = set(re.findall(r"\]\(([\w-]+)\.md[)#]", chapter("index", language).prose))
    assert {"rules", "play", "instructors", "python"} <= linked <= set(contents())


def test_in_a_notebook_the_map_is_a_list_of_every_other_chapter():
    text = "".join(cell["source"] for cell in notebook(chapter("index", "ru"))["cells"])
    assert (
        "- **Твой путь:** [Пять правил](rules.ipynb) · [Два хода по шагам](example.ipynb)" in text
    )
    assert [name for name in contents() if f"({name}.ipynb)" not in text] == ["index"]


@pytest.mark.parametrize("name", ["rules", "scoring"])
def test_the_text_under_each_board_waits_for_the_move(name):
    for language in editions():
        for above, below in pairwise(run(chapter(name, language))):
            if any(isinstance(output.value, Board) for output in above.outputs):
                assert below.cell.source.startswith("```{after-move}"), below.cell
