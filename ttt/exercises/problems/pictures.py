"""The two pictures that are not boards of the book's games: a tree, and a square of pairs."""

from collections.abc import Sequence
from html import escape

from ttt.drawing import Scene
from ttt.locale import listed, say

_TREE_WIDTH, _LEVEL, _MARGIN, _RADIUS = 272, 56, 22, 14
_CELL = 40


def tree_scene(levels: Sequence[Sequence[int]], *, solved: bool) -> Scene:
    """A tree in which X and O choose by turns between two moves. `levels` has its values."""

    def centre(depth: int, at: int) -> tuple[int, int]:
        return _MARGIN + _TREE_WIDTH * (2 * at + 1) // 2 ** (depth + 1), 16 + _LEVEL * depth

    edges, nodes = [], []
    for depth, values in enumerate(levels):
        is_leaf, player = depth == len(levels) - 1, "XO"[depth % 2]
        pen = "currentColor" if is_leaf else f"var(--ttt-{player.lower()})"
        if not is_leaf:
            nodes.append(_text(9, centre(depth, 0)[1], player, pen))
        for at, value in enumerate(values):
            x, y = centre(depth, at)
            if depth:
                width = 3.5 if solved and levels[depth - 1][at // 2] == value else 1
                top_x, top_y = centre(depth - 1, at // 2)
                edges.append(f'<path d="M{top_x} {top_y}L{x} {y}" stroke-width="{width}"/>')
            nodes.append(
                f'<rect x="{x - _RADIUS}" y="{y - _RADIUS}" width="{2 * _RADIUS}"'
                f' height="{2 * _RADIUS}" rx="{3 if is_leaf else _RADIUS}" stroke="{pen}"'
                f' stroke-width="2" fill="var(--ttt-paper)"/>'
            )
            if solved or is_leaf:
                nodes.append(_text(x, y, str(value), pen))
    label = say("typed.tree", leaves=listed(levels[-1]))
    height = 32 + _LEVEL * (len(levels) - 1)
    return _scene(_MARGIN + _TREE_WIDTH, height, label, "".join(edges + nodes))


def pairs_scene(size: int, pairs: Sequence[Sequence[int]]) -> Scene:
    """A square in which the two cells of each pair have the same number."""
    numbers = {cell: str(n) for n, pair in enumerate(pairs, start=1) for cell in pair}
    side = size * _CELL
    rules = "".join(f"M{at} 0v{side}M0 {at}h{side}" for at in range(0, side + 1, _CELL))
    body = f'<path d="M0 0h{side}v{side}H0z" fill="var(--ttt-paper)"/><path d="{rules}"/>'
    for cell, number in numbers.items():
        row, column = divmod(cell, size)
        body += _text(_CELL * column + _CELL // 2, _CELL * row + _CELL // 2, number, "currentColor")
    rows = (range(start, start + size) for start in range(0, size * size, size))
    spoken = "; ".join(", ".join(numbers.get(c, say("typed.blank")) for c in row) for row in rows)
    return _scene(side, side, say("typed.pairs", rows=spoken), body)


def _text(x: int, y: int, text: str, pen: str) -> str:
    return f'<text x="{x}" y="{y + 6}" fill="{pen}" stroke="none">{text}</text>'


def _scene(width: int, height: int, label: str, body: str) -> Scene:
    return {
        "picture": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width + 2}'
        f' {height + 2}" role="img" aria-label="{escape(label)}" stroke="currentColor"'
        f' font-size="17" font-weight="600" text-anchor="middle">{body}</svg>'
    }
