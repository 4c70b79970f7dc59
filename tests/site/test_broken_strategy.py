import shutil

from ttt.course.chapters import HOME


def test_a_broken_strategy_fails_the_build_and_shows_the_game_that_beats_it(
    checkout, python, tmp_path
):
    shutil.rmtree(checkout / "book/ru")
    shutil.copy(HOME / "book/proof.md", checkout / "book")
    source = checkout / "ttt/classic/strategies.py"
    before, clause, after = source.read_text("utf-8").partition("    any_side,\n")
    assert clause
    source.write_text(before + after, "utf-8")

    result = python(checkout, "-m", "ttt", "build", tmp_path / "site")

    assert result.returncode != 0
    assert "with this strategy O can lose" in result.stderr
    assert "after the moves 1 5 9 3 7 4 8" in result.stderr
    assert not (tmp_path / "site").exists()
