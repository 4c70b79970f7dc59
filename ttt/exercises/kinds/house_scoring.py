"""Who has won under house rules, and why, beside what the book's rules would say."""

from ttt.errors import InputError
from ttt.exercises.question import PickVerdict, joined
from ttt.geometry import DRAWN, FREE, Mark, Result, block_at, line_of, outcome, place_of
from ttt.locale import Argument, Message, listed, message, say
from ttt.ultimate import Rules
from ttt.ultimate.scoreboard import result_by_count, result_by_line

_BY_THE_BOOK = {
    Result.DRAW: "house_verdict.book_drawn",
    None: "house_verdict.book_open",
}


def note_on(rules: Rules) -> Argument:
    """What a referee must be told of the house rules, even on paper with no book at hand."""
    both = message("house_verdict.drawn_note") if rules.drawn_blocks_count else ""
    return joined(rules.notice(), both)


def result_of(scoreboard: str, rules: Rules) -> Result | None:
    """How a game stands, from its scoreboard alone."""
    if rules.play_in_won_blocks:
        raise InputError(say("exercise_error.scoreboard_hides_moves"))
    if result := result_by_line(scoreboard, rules.drawn_blocks_count):
        return result
    if FREE in scoreboard:
        return None
    return result_by_count(scoreboard) if rules.most_blocks_wins else Result.DRAW


def why_so(scoreboard: str, rules: Rules, result: Result | None) -> Message:
    """Why the game stands as it does and, if the book's rules differ, what those would say."""
    by_the_book = _BY_THE_BOOK.get(outcome(scoreboard)) if outcome(scoreboard) != result else ""
    return joined(_reason(scoreboard, rules, result), message(by_the_book) if by_the_book else "")


def denied(scoreboard: str, rules: Rules, claim: Result | None) -> PickVerdict:
    """The verdict on a wrong claim about the result. It does not give away the right one."""
    if claim == outcome(scoreboard):
        return PickVerdict(False, message("house_verdict.by_the_book"), confusion="book-rules")
    if claim is None or claim is Result.DRAW:
        return PickVerdict(False, message("house_verdict.look_again"))
    if _line(scoreboard, claim, rules):
        key = "house_verdict.line_too"
    elif not rules.most_blocks_wins:
        key = "house_verdict.no_line"
    elif result_by_count(scoreboard) is claim:
        key = "house_verdict.too_soon_to_count"
    else:
        key = "house_verdict.not_ahead"
    return PickVerdict(False, message(key, player=claim))


def _reason(scoreboard: str, rules: Rules, result: Result | None) -> Message:
    lines = {player: _line(scoreboard, player, rules) for player in Mark}
    if all(lines.values()):
        return message("house_verdict.both_lines", x=listed(lines[Mark.X]), o=listed(lines[Mark.O]))
    for player, line in lines.items():
        if line:
            drawn = [block for block in line if scoreboard[place_of(block) - 1] == DRAWN]
            counts = [message("house_verdict.counts", block=one, player=player) for one in drawn]
            won = message("verdict.game_is_won", player=player, line=listed(line))
            return joined(*counts, won, _line_first(scoreboard, rules, player))
    if result is None:
        return message("verdict.game_is_open")
    if not rules.most_blocks_wins:
        return message("verdict.game_is_drawn")
    counted = message("house.counted", x=scoreboard.count("X"), o=scoreboard.count("O"))
    if result is Result.DRAW:
        return joined(counted, message("house_verdict.equal"))
    return joined(counted, message("house_verdict.ahead", player=result))


def _line_first(scoreboard: str, rules: Rules, winner: Mark) -> Argument:
    is_behind = rules.most_blocks_wins and result_by_count(scoreboard) not in (winner, Result.DRAW)
    return message("house_verdict.line_first") if is_behind else ""


def _line(scoreboard: str, player: str, rules: Rules) -> list[str]:
    return [block_at(at) for at in line_of(scoreboard, player, rules.drawn_blocks_count) or ()]
