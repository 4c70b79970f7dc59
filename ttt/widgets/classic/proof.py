"""A part of a proof, or all of it, on a board, with its cases listed and ticked off."""

from collections.abc import Mapping
from html import escape
from typing import Any

from ttt.classic import Case, Game, Proof, StrategyError
from ttt.classic.argument import Step, argument
from ttt.classic.commentary import proof_marks
from ttt.errors import InputError
from ttt.geometry import OPPONENT
from ttt.locale import listed, say
from ttt.widgets.base import caption_html
from ttt.widgets.classic.boards import StrategyBoard, thumbnail
from ttt.widgets.classic.graph import annotations, case_name, strategy_games

CLAIMS = ("win", "draw")
_VERDICT_KEYS = {
    "won": "proof.won_verdict",
    "drawn": "proof.drawn_verdict",
    "fork": "proof.fork_verdict",
    "safe": "proof.safe_verdict",
    None: "proof.splits_verdict",
}


class ProofBoard(StrategyBoard):
    """The cases of a proof from a position on, each playable to its end.

    It refuses a strategy that can lose. `claim` says what the text around it promises: "win" if
    every game from here is won, "draw" if the opponent can hold a draw. A false claim is refused.
    """

    _front_end = "proofBoard"

    def __init__(
        self,
        proof: Proof,
        record: str | Game | None = None,
        *,
        claim: str | None = None,
        caption: str = "",
        **traits: Any,
    ) -> None:
        if not isinstance(proof, Proof):
            raise InputError(say("proof.not_a_proof", kind=type(proof).__name__))
        if proof.counterexample:
            raise StrategyError(say("proof.loses", player=proof.player), proof.counterexample)
        self._proof = proof
        self._case = case = proof.cases if record is None else proof.case(record)
        if claim is not None:
            self._check_claim(claim)
        self._argument = argument(case, proof.player)
        nodes = strategy_games(proof, case, argued=True)
        super().__init__(nodes, case.game, case.game, caption, **traits)

    def _check_claim(self, claim: str) -> None:
        if claim not in CLAIMS:
            raise InputError(say("proof.bad_claim", claim=str(claim), known=listed(CLAIMS, "or")))
        tally = self._case.tally
        if (claim == "draw") != bool(tally.draws):
            why = say("proof.false_claim", claim=claim, tally=tally.message(self._proof.player))
            raise StrategyError(why, self._case.game)

    @property
    def names(self) -> list[str]:
        """The names under which its cases are ticked off."""
        ends = (step.cases[-1] for step in self._argument.walk() if step.closing)
        return [case_name(end, self._proof.player) for end in ends]

    def _props(self) -> Mapping[str, object]:
        cases = [
            {
                "name": case_name(step.cases[-1], self._proof.player),
                "start": step.cases[0].game.record,
                "end": step.cases[-1].game.record,
            }
            for step in self._argument.walk()
            if step.closing
        ]
        return {**super()._props(), "cases": cases}

    def _skeleton(self) -> str:
        player, root = self._proof.player, self._argument
        marks, _ = annotations(self._case, player, argued=True)
        tally = escape(say("proof.checked", tally=self._case.tally.message(player)))
        # The first position is on the board, so a step that adds nothing to it needs no row.
        steps = root.splits if len(root.cases) == 1 and root.splits else (root,)
        cases = self._list_html(steps)
        if not root.splits:
            return caption_html(self._caption) + self._board_html(marks, cases)
        return (
            f'{caption_html(self._caption)}<div class="ttt-tree">{self._board_html(marks, "")}'
            f'<div>{cases}<p class="ttt-quiet ttt-tally">{tally}</p></div></div>'
        )

    def _list_html(self, steps: tuple[Step, ...]) -> str:
        items = "".join(f"<li>{self._row_html(s)}{self._list_html(s.splits)}</li>" for s in steps)
        return f'<ul class="ttt-cases">{items}</ul>' if steps else ""

    def _row_html(self, step: Step) -> str:
        player, end = self._proof.player, step.cases[-1].game
        played = [_move_html(case) for case in step.cases if case is not self._case]
        first, later = "".join(played[:1]), "".join(f", {move}" for move in played[1:])
        verdict = say(
            _VERDICT_KEYS[step.closing],
            player=player,
            opponent=OPPONENT[player],
            n=len(step.splits),
        )
        # The page hides what has this class until the reader has closed the case.
        outcome = '<span class="ttt-case-outcome">' if step.closing else "<span>"
        return (
            f'<div class="ttt-case" data-start="{step.cases[0].game.record}"'
            f' data-end="{end.record}">'
            f"{thumbnail(end.scene() | proof_marks(end, player, step.closing))}"
            f'<span><span class="ttt-case-moves">{first}{outcome}{later}</span></span>'
            f" {outcome}{escape(verdict)}</span></span></div>"
        )


def _move_html(case: Case) -> str:
    """A move and its mirror images: "X 2 (or 4)"."""
    player, (cell, *mirrored) = OPPONENT[case.game.turn], case.cells
    others = f" {escape(say('proof.or', cells=', '.join(map(str, mirrored))))}" if mirrored else ""
    return f'<b data-player="{player}" translate="no">{player}&nbsp;{cell}</b>{others}'
