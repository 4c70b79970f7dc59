"""The exact search behind `solver`: can the mover force a win, or at least avoid losing?"""

from ttt.ultimate.bitboards import ALL, COMPLETES, HAS_LINE, LACKS, MEMBERS, Position, play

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

    def succeeds(self, position: Position, move: int, must_win: bool, turns: int) -> bool:
        """Whether a move forces a win, or else avoids a loss, in so many turns of both players."""
        if self.positions >= self.budget:
            raise OutOfBudgetError
        self.positions += 1
        after = play(position, move)
        if HAS_LINE[after[5]]:
            return True
        if not after[9]:
            return not must_win
        return not self.can_succeed(after, not must_win, turns - (turns < TO_THE_END))

    def can_succeed(self, position: Position, must_win: bool, turns: int) -> bool:
        """Whether the mover of an unfinished game has a move that succeeds."""
        mine, won, near, hopes, theirs, their_won, _, their_hopes, _, allowed = position
        if COMPLETES[won] & near & allowed:
            return turns > 0 or not must_win
        if must_win:
            if not HAS_LINE[hopes] or turns < 3 or 2 * LACKS[won] - 1 > turns:
                return False
        elif not HAS_LINE[their_hopes] or 2 * LACKS[their_won] > turns:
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

    def promising(self, position: Position, must_win: bool) -> list[int]:
        """The legal moves, those most likely to succeed first."""
        mine, _, _, _, theirs, _, their_near, _, is_open, allowed = position
        successes, ranked = self._successes[must_win], []
        for block in MEMBERS[allowed]:
            start = 9 * block
            own = mine >> start & ALL
            for cell in MEMBERS[ALL & ~(own | theirs >> start)]:
                cost = 4 * (their_near >> cell & 1) if is_open >> cell & 1 else 6
                cost -= 5 * (COMPLETES[own] >> cell & 1)
                ranked.append((cost, -successes[start + cell], start + cell))
        return [move for _, _, move in sorted(ranked)]
