"""The exact search behind `solver`: can the mover force a win, or at least avoid losing?"""

from functools import cache

from ttt.ultimate.bitboards import (
    ALL,
    ALLOWED,
    COMPLETES,
    HAS_LINE,
    LACKS,
    LINE_SETS,
    MEMBERS,
    THEIR_WON,
    Bitboards,
    play,
)

# A table of this size takes about 30 MB. A full one is emptied, which costs only time.
TABLE_LIMIT = 340_000
TO_THE_END = 127
"""A number of turns that no game reaches."""


class OutOfBudgetError(Exception):
    """The search has looked at as many positions as it was allowed."""


class Search:
    """Answers questions about one game, and remembers what it has proved."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.positions = 0
        self._proved: dict[int, bool] = {}
        self._successes = [0] * 81, [0] * 81

    def succeeds(self, position: Bitboards, move: int, must_win: bool, turns: int) -> bool:
        """Whether a move forces a win or, without `must_win`, at least avoids a loss.

        The search looks `turns` moves ahead, counting those of both players.
        """
        if self.positions >= self.budget:
            raise OutOfBudgetError
        self.positions += 1
        after = play(position, move)
        if HAS_LINE[after[THEIR_WON]]:
            return True
        if not after[ALLOWED]:
            return not must_win
        return not self.can_succeed(after, not must_win, turns - (turns < TO_THE_END))

    def can_succeed(self, position: Bitboards, must_win: bool, turns: int) -> bool:
        """Whether the mover of an unfinished game has a move that succeeds."""
        mine, won, near, winnable, theirs, their_won, _, their_winnable, _, allowed = position
        if COMPLETES[won] & near & allowed:
            return turns > 0 or not must_win
        if must_win:
            if not HAS_LINE[winnable] or turns < 3 or 2 * LACKS[won] - 1 > turns:
                return False
        elif not HAS_LINE[their_winnable] or 2 * LACKS[their_won] > turns:
            return True

        key = (mine << 81 | theirs) << 17 | allowed << 8 | turns << 1 | must_win
        answer = self._proved.get(key)
        if answer is None:
            answer = False
            for move in self.promising(position, must_win):
                if self.succeeds(position, move, must_win, turns):
                    self._successes[must_win][move] += 1
                    answer = True
                    break
            if len(self._proved) >= TABLE_LIMIT:
                self._proved.clear()
            self._proved[key] = answer
        return answer

    def promising(self, position: Bitboards, must_win: bool) -> list[int]:
        """The moves that do not let the opponent win at once, the likeliest to succeed first.

        The costs were tuned on random endgames. They change the time taken, never an answer.
        """
        mine, won, _, winnable, theirs, their_won, their_near, their_winnable, is_open, allowed = (
            position
        )
        worth = _worth(won, winnable) if must_win else _worth(their_won, their_winnable)
        fatal = COMPLETES[their_won] & their_near
        successes, taken, ranked = self._successes[must_win], mine | theirs, []
        for block in MEMBERS[allowed]:
            start = 9 * block
            cells, wins = ALL & ~(taken >> start), COMPLETES[mine >> start & ALL]
            if elsewhere := fatal & ~(1 << block):
                cells &= is_open & ~elsewhere
            for cell in MEMBERS[cells]:
                if is_open >> cell & 1:  # the fewer the replies, the smaller the proof
                    cost = 36 - 4 * (taken >> 9 * cell & ALL).bit_count()
                    if their_near >> cell & 1:
                        cost += 2 * worth[cell] - 12
                else:
                    cost = 64
                if wins >> cell & 1:
                    cost -= 64 + worth[block]
                move = start + cell
                ranked.append((cost - 4 * successes[move].bit_length()) << 7 | move)
        ranked.sort()
        return [entry & 127 for entry in ranked]


@cache
def _worth(won: int, winnable: int) -> tuple[int, ...]:
    """What each block means to the player who must win, by the lines that they can still make."""
    lines = [line for line in LINE_SETS if line & winnable == line]
    return tuple(
        sum((1, 2, 7)[(line & won).bit_count()] for line in lines if line >> block & 1)
        for block in range(9)
    )
