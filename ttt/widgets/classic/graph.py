"""Every position that a classic board can show, as data. `classic/walk.js` reads it.

A position and its mirror images are one node. A node's cells are those of one view, and each move
says which symmetry takes the next node's view to this one's.
"""

import json
from functools import cache
from typing import TypedDict

from ttt.classic import Case, Game, Proof
from ttt.classic.argument import argument, closing, real_choices
from ttt.classic.commentary import (
    Remark,
    clause_number,
    proof_marks,
    proof_remarks,
    threat_marks,
    threat_remarks,
)
from ttt.classic.symmetry import standard_moves, standard_view
from ttt.drawing import Scene, Stroke
from ttt.geometry import SYMMETRIES, Mark, Symmetry, turned


class Node(TypedDict, total=False):
    turn: str
    to: dict[int, int]
    """Where each cell leads: eight times the next node's number, plus the symmetry's number."""
    result: str
    line: tuple[int, ...]
    strokes: list[Stroke]
    tones: dict[str, str]
    remarks: list[Remark]
    clause: int
    """On the strategy's turn, which of its clauses decides. `to` holds only what it allows."""
    real: list[int]
    """The opponent's moves that do not lose at once. It is left out if that is all of them."""
    closes: str
    """The name of the case of the proof that this position closes."""


class Graph:
    """Nodes by number, each stored once. The last one added is where play starts."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._numbers: dict[str, int] = {}

    def add(self, node: Node) -> int:
        number = self._numbers.setdefault(json.dumps(node), len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        return number


@cache
def whole_game() -> list[Node]:
    """Free play from the empty board."""
    graph = Graph()
    seen: dict[str, tuple[int, str]] = {}

    def edge_to(game: Game) -> int:
        view = standard_view(game.grid)
        if view not in seen:
            moves = {cell: edge_to(game.play(cell)) for cell in game.legal_moves()}
            seen[view] = graph.add(_node(game, moves, game.scene())), game.grid
        number, grid = seen[view]
        return _edge(number, next(s for s in SYMMETRIES if turned(grid, s) == game.grid))

    edge_to(Game())
    return graph.nodes


def strategy_games(proof: Proof, start: Case, *, argued: bool) -> list[Node]:
    """The games of a proof from one case on; if `argued`, with the reasons that close cases."""
    graph, player = Graph(), proof.player
    steps = argument(start, player).walk() if argued else ()
    closing_cases = {step.cases[-1] for step in steps if step.closing}

    def add(case: Case) -> int:
        game = case.game
        moves: dict[int, int] = {}
        for branch in case.branches:
            number = add(branch)
            moves |= {cell: _edge(number, view) for cell, view in branch.views.items()}
        marks, remarks = annotations(case, player, argued=argued)
        node = _node(game, moves, marks)
        real = [cell for branch in real_choices(case, player) for cell in branch.cells]
        if len(real) < len(moves):
            node["real"] = real
        if remarks:
            node["remarks"] = remarks
        if game.turn == player and moves:
            node["clause"] = clause_number(proof.strategy, game)
        if case in closing_cases:
            node["closes"] = case_name(case, player)
        return graph.add(node)

    add(start)
    return graph.nodes


def annotations(case: Case, player: Mark, *, argued: bool) -> tuple[Scene, list[Remark]]:
    """What is marked on a position and said about it. Outside a proof, only forks are."""
    game = case.game
    if argued:
        closed = closing(case, player)
        return proof_marks(game, player, closed), proof_remarks(game, player, closed)
    if closing(case, player) == "fork":
        return threat_marks(game), threat_remarks(game)
    return game.scene(), []


def case_name(case: Case, player: Mark) -> str:
    """The key under which a case is stored as closed. Mirror images and all boards share it."""
    return player + "".join(map(str, standard_moves(case.game)))


def _edge(number: int, symmetry: Symmetry) -> int:
    return number * len(SYMMETRIES) + SYMMETRIES.index(symmetry)


def _node(game: Game, moves: dict[int, int], marks: Scene) -> Node:
    node: Node = {"result": game.result} if game.result else {"turn": game.turn, "to": moves}
    if game.winning_line:
        node["line"] = game.winning_line
    if marks.get("strokes"):
        node["strokes"] = marks["strokes"]
    if marks.get("tones"):
        node["tones"] = marks["tones"]
    return node
