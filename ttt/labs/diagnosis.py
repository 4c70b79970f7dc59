"""Finding why a function failed, by trying altered copies of it on the case that it failed.

The source alone would not do, since a line that is a slip in one function is right in another.
"""

import ast
import copy
import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from ttt.labs.answers import as_code
from ttt.labs.slips import Definition, definition_of
from ttt.locale import Message, message

Function: TypeAlias = Callable[..., object]
Passes: TypeAlias = Callable[[Function], bool]

_SEE = "_ttt_see"
_MOST_SEEN = 500


def cause_of_failure(function: Function, passes: Passes, passes_all: Passes) -> list[Message]:
    """The slip that is shown to be at work, in the function or in another that it calls.

    `passes` tries a function on the case that failed, and `passes_all` on every case.
    """
    # Whatever is odd about a learner's code, the failure itself must still be reported.
    with suppress(Exception):
        code = _Code(function)
        if code.definitions:
            early = _early_return(code, lambda one: passes(one) and passes_all(one))
            return early or _watched_slip(code, passes)
    return []


class _Code:
    """A function, and those of the learner's other functions that it uses."""

    def __init__(self, function: Function) -> None:
        self._names = inspect.unwrap(function).__globals__
        self.definitions: list[Definition] = []
        found = [function]
        for one in found:
            if not (definition := definition_of(one)):
                continue
            self.definitions.append(definition)
            for name in sorted(_names_in(definition.tree)):
                other = self._names.get(name)
                if self._is_learners(other) and other not in found:
                    found.append(other)

    def _is_learners(self, value: Any) -> bool:
        return callable(value) and getattr(inspect.unwrap(value), "__globals__", 0) is self._names

    def built(self, trees: list[ast.FunctionDef], **more: object) -> Function:
        """The function as these trees define it. The learner's own names stay as they are."""
        names: dict[str, Any] = self._names | more
        for name in set[str]().union(*map(_names_in, trees)):
            if type(names.get(name)) in (list, dict, set):  # It may be a table of earlier answers.
                names[name] = copy.copy(names[name])
        module = ast.fix_missing_locations(ast.Module(list(trees), []))
        exec(compile(module, "<copy>", "exec"), names)
        function: Function = names[trees[0].name]
        return function

    def copies(self) -> list[ast.FunctionDef]:
        return [copy.deepcopy(one.tree) for one in self.definitions]


def _names_in(node: ast.AST | None) -> set[str]:
    return {one.id for one in ast.walk(node) if isinstance(one, ast.Name)} if node else set()


# A return from inside a loop


def _early_return(code: _Code, passes: Passes) -> list[Message]:
    """A `return` is blamed if the function passes once it is moved after its loop, or left out."""
    for at, definition in enumerate(code.definitions):
        for number, loop in enumerate(_loops(definition.tree)):
            for is_moved in (True, False) if (hasty := _hasty_returns(loop)) else ():
                trees = code.copies()
                _take_out_returns(_loops(trees[at])[number], is_moved=is_moved)
                if passes(code.built(trees)):
                    return [message("lab.early_return", **definition.place(hasty[-1]))]
    return []


def _loops(tree: ast.AST) -> list[ast.For | ast.While]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)]


def _take_out_returns(loop: ast.For | ast.While, *, is_moved: bool) -> None:
    hasty = _hasty_returns(loop)
    for node in ast.walk(loop):
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                block[:] = [ast.Pass() if one in hasty else one for one in block]
    if is_moved:
        loop.orelse.append(hasty[-1])


def _names_set_in(loop: ast.AST) -> tuple[set[str], set[str]]:
    """The variables that a loop sets, and those that it adds to."""
    changing, collected = set[str](), set[str]()
    for node in ast.walk(loop):
        match node:
            case ast.AugAssign(ast.Name(name)) | ast.Attribute(ast.Name(name), "append" | "add"):
                collected.add(name)
            case ast.Name(name, ast.Store()):
                changing.add(name)
    return changing, collected


def _hasty_returns(loop: ast.For | ast.While) -> list[ast.Return]:
    """The returns that end the loop before it has found anything, or while it is collecting."""
    changing, collected = _names_set_in(loop)

    def among(block: list[ast.stmt], has_found: bool) -> Iterator[ast.Return]:
        for statement in block:
            match statement:
                case ast.Return(ast.Name(name)) if name in collected:
                    yield statement
                case ast.Return(ast.Name(name)) if name in changing and len(loop.body) == 1:
                    pass  # This is a fair way to take the first item.
                case ast.Return() if not has_found:
                    yield statement
                case ast.For(body=body) | ast.While(body=body):
                    yield from among(body, has_found)
                case ast.If(test, body, orelse):
                    picks = bool(_names_in(test) & (changing | collected))
                    skips = picks and isinstance(body[-1], ast.Continue | ast.Pass)
                    yield from among(body, has_found or picks)
                    yield from among(orelse, has_found or skips)
                    has_found |= picks and isinstance(body[-1], ast.Continue)

    return list(among(loop.body, False))


# Slips that show in the values of a running function


def _watched_slip(code: _Code, passes: Passes) -> list[Message]:
    trees = code.copies()
    watcher = _Watcher()
    for watcher.definition, tree in zip(code.definitions, trees, strict=True):
        watcher.visit(tree)
    passes(code.built(trees, **{_SEE: watcher.see}))
    for spot in watcher.spots:
        if spot.is_dropped and any(_is_changed_copy(spot.node, *pair) for pair in spot.pairs):
            return [message("lab.dropped", name=spot.subject, **spot.place)]
    # `x == 1 or x == "1"` is careful and no slip, so one fitting comparison clears its subject.
    compared = [(spot, *pair) for spot in watcher.spots for pair in _compared(spot)]
    cleared = {spot.subject for spot, one, other in compared if _kind(one) is _kind(other)}
    # After `best = 0`, `best == 0` asks whether anything was found, even if moves are strings.
    stand_ins = [value for one in code.definitions for value in _constants_given(one.tree)]
    for spot, one, other in compared:
        is_fair = spot.subject in cleared or ("[" not in spot.subject and other in stand_ins)
        if {_kind(one), _kind(other)} == {str, int} and not is_fair:
            text, number = (one, other) if isinstance(one, str) else (other, one)
            values = {"text": as_code(text), "number": as_code(number)}
            advice = [message("lab.text_or_number")] if text.isdecimal() else []
            return [message("lab.never_equal", **values, **spot.place), *advice]
    return []


class _Spot:
    """A place in the code with two operands, and the values that they had as it ran."""

    def __init__(self, node: ast.expr, subject: ast.expr, definition: Definition) -> None:
        self.node, self.subject, self.place = node, ast.unparse(subject), definition.place(node)
        self.is_dropped = False
        self.waiting: list[object] = []
        self.pairs: list[tuple[Any, Any]] = []


class _Watcher(ast.NodeVisitor):
    """Passes the operands of comparisons, look-ups and unused results through `see`."""

    definition: Definition

    def __init__(self) -> None:
        self.spots: list[_Spot] = []

    def see(self, number: int, is_first: bool, value: object) -> object:
        spot = self.spots[number]
        if is_first:
            spot.waiting.append(value)
        elif len(spot.pairs) < _MOST_SEEN:
            spot.pairs.append((spot.waiting.pop(), value))
        else:
            spot.waiting.clear()
        return value

    def _watched(self, spot: _Spot, first: ast.expr, second: ast.expr) -> list[ast.expr]:
        self.spots.append(spot)
        see, number = ast.Name(_SEE, ast.Load()), ast.Constant(len(self.spots) - 1)
        return [ast.Call(see, [number, ast.Constant(x is first), x], []) for x in (first, second)]

    def generic_visit(self, node: ast.AST) -> None:
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [right]):
                spot = _Spot(node, left, self.definition)
                node.left, node.comparators[0] = self._watched(spot, left, right)
            case ast.Subscript(table, key, ast.Load()) if not isinstance(key, ast.Slice):
                spot = _Spot(node, key, self.definition)
                node.value, node.slice = self._watched(spot, table, key)
            case ast.Call(ast.Attribute(table, "get") as method, [key, *_]):
                spot = _Spot(node, key, self.definition)
                method.value, node.args[0] = self._watched(spot, table, key)
            case ast.Expr(made) if subject := _subject_used_later(made, self.definition.tree):
                spot = _Spot(made, subject, self.definition)
                spot.is_dropped = True
                node.value = ast.Tuple(self._watched(spot, subject, made), ast.Load())
        super().generic_visit(node)


def _compared(spot: _Spot) -> Iterator[tuple[Any, Any]]:
    """The pairs of values that were tested for equality there."""
    for first, second in () if spot.is_dropped else spot.pairs:
        match spot.node:
            case ast.Compare(ops=[ast.Eq() | ast.NotEq()]):
                yield first, second
            case ast.Compare() if isinstance(second, Collection):
                yield from ((first, item) for item, _ in zip(second, range(9), strict=False))
            case ast.Subscript() | ast.Call() if isinstance(first, dict):
                yield from ((second, key) for key, _ in zip(first, range(9), strict=False))


def _constants_given(tree: ast.FunctionDef) -> Iterator[object]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.Return) and node.value:
            for value in node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]:
                with suppress(ValueError):
                    yield ast.literal_eval(value)


def _kind(value: object) -> type:
    return str if isinstance(value, str) else type(value)


def _subject_used_later(made: ast.expr, tree: ast.FunctionDef) -> ast.Name | None:
    """The variable that a statement such as `game.play(move)` seems meant to change.

    A statement is let off if it is a test inside `try`, or if its value is also kept elsewhere.
    """
    subject = made
    while isinstance(subject, ast.Call | ast.Attribute | ast.BinOp | ast.Subscript):
        match subject:
            case ast.Call(ast.Name(), [inner, *_]) | ast.Call(inner) | ast.BinOp(inner):
                subject = inner
            case ast.Attribute(inner) | ast.Subscript(inner):
                subject = inner
    if not (isinstance(subject, ast.Name) and isinstance(made, ast.Call | ast.BinOp)):
        return None
    nodes = list(ast.walk(tree))
    blocks = (node for node in nodes if isinstance(node, ast.For | ast.While | ast.Try))
    around = [node for node in blocks if node.lineno <= made.lineno <= (node.end_lineno or 0)]
    values = [node.value for node in nodes if isinstance(node, ast.Expr)]
    kept = (node for node in nodes if type(node) is type(made) and node not in values)
    if ast.dump(made) in map(ast.dump, kept) or any(isinstance(node, ast.Try) for node in around):
        return None
    uses = (node for node in nodes if isinstance(node, ast.Name) and node.id == subject.id)
    return subject if around or any(one.lineno > made.lineno for one in uses) else None


def _is_changed_copy(node: ast.expr, subject: object, result: object) -> bool:
    """A call such as `sorted(moves)` or `moves.pop()` may be there for a reason of its own."""
    is_fixed = isinstance(node, ast.BinOp) or type(subject).__hash__ is not None
    return is_fixed and type(result) is type(subject) and result != subject
