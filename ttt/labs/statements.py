"""A cell as separate statements, so that one which fails, or is not Python, costs only itself."""

import ast
import dis
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import CodeType

_STARTS = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_NAMED = re.compile(r"^(?:def +|class +|(?=\w+ *(?:=|\(.*\):)))(\w+)", re.MULTILINE | re.IGNORECASE)
_UNFINISHED = re.compile("never closed|triple-quoted|unexpected EOF")
_OUT_OF_ITS_BLOCK = re.compile("indent|outside")
_MOST_PIECES = 200
_FILLING = ("add", "append", "extend", "insert", "setdefault", "update")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass(frozen=True)
class Statement:
    """One statement at a cell's left margin, and the notebook's names that it touches."""

    cell: int
    """The number of its code cell, from 1."""
    line: int
    source: str
    trouble: str = ""
    """What went wrong in it."""
    binds: Sequence[str] = ()
    functions: Sequence[str] = ()
    """Those of `binds` that could be called once it had run."""
    uses: Sequence[str] = ()
    fills: Sequence[str] = ()
    """The names of the lists, sets and dictionaries that it adds to."""
    only_defines: bool = False


def split(cell: int, source: str, python: str) -> list[tuple[Statement, ast.stmt | None]]:
    """Each statement and its tree, or Python's complaint. `python` is `source` without magics."""
    lines = source.split("\n")
    found: list[tuple[Statement, ast.stmt | None]] = []
    for first, last, node in _parts(python.split("\n")):
        one = Statement(cell, first + 1, "\n".join(lines[first:last]).rstrip())
        if isinstance(node, ast.stmt):
            found.append((_with_names(one, node), node))
            continue
        if found and _OUT_OF_ITS_BLOCK.search(node.msg) and not _NAMED.search(one.source):
            one = replace(one, binds=found[-1][0].binds)
        at = min(first + (node.lineno or 1), last)
        why = f"{type(node).__name__}: {re.sub(r' [(]detected.*| on line .*', '', node.msg)}"
        one = replace(one, line=at, trouble=why, binds=one.binds or _NAMED.findall(one.source))
        found.append((one, None))
    return found


def with_effects(
    statement: Statement, before: Mapping[str, object], after: Mapping[str, object]
) -> Statement:
    """A statement that has run, with the names that it really bound."""
    changed = [name for name in {*before, *after} if after.get(name) is not before.get(name)]
    binds = sorted({*statement.binds, *map(str, changed)})
    functions = [name for name in binds if callable(after.get(name))]
    return replace(statement, binds=binds, functions=functions)


def _parts(lines: list[str]) -> Iterator[tuple[int, int, ast.stmt | SyntaxError]]:
    """Cut at each line that begins at the margin, and join the pieces that need the next one."""
    cuts = [0] if isinstance(_parsed(lines), list) else _margins(lines)
    cuts.append(len(lines))
    at = 0
    while at < len(cuts) - 1:
        first, end = cuts[at], at + 1
        found = alone = _parsed(lines[first : cuts[end]])
        while _is_unfinished(found) and end < min(at + _MOST_PIECES, len(cuts) - 1):
            end += 1
            found = _parsed(lines[first : cuts[end]])
        if isinstance(found, list):
            for node in found:
                ast.increment_lineno(node, first)
                top = min(one.lineno for one in [node, *getattr(node, "decorator_list", [])])
                yield top - 1, node.end_lineno or top, node
            at = end
        else:
            at += 1
            yield first, cuts[at], alone if isinstance(alone, SyntaxError) else found


def _margins(lines: list[str]) -> list[int]:
    starts = (at for at in range(1, len(lines)) if _STARTS.match(lines[at]))
    return [0, *(at for at in starts if not lines[at - 1].startswith("@"))]


def _is_unfinished(found: object) -> bool:
    return isinstance(found, SyntaxError) and bool(_UNFINISHED.search(found.msg))


def _parsed(lines: list[str]) -> list[ast.stmt] | SyntaxError:
    try:
        tree = ast.parse("\n".join(lines) + "\n")
        for node in tree.body:
            _compiled(node)  # only compiling finds such slips as a `return` outside a function
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return tree.body


def _compiled(node: ast.stmt) -> CodeType:
    code: CodeType = compile(ast.Module([node], []), "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    return code


def _with_names(statement: Statement, node: ast.stmt) -> Statement:
    code, inside = _compiled(node), list(ast.walk(node))
    uses = _names(code, "LOAD_NAME", "LOAD_GLOBAL")
    filled = {
        one.value.id
        for one in inside
        if isinstance(one, ast.Subscript | ast.Attribute) and isinstance(one.value, ast.Name)
        if isinstance(one.ctx, ast.Store) or getattr(one, "attr", "") in _FILLING
    }
    calls = any(isinstance(one, ast.Call) for one in inside)
    return replace(
        statement,
        binds=[one.argval for one in dis.get_instructions(code) if one.opname == "STORE_NAME"],
        uses=sorted(uses),
        fills=sorted(filled & uses | _names(code, "STORE_GLOBAL")),
        only_defines=isinstance(node, _DEFINITIONS) or (type(node) is ast.Assign and not calls),
    )


def _names(code: CodeType, *operations: str) -> set[str]:
    inner = (_names(one, *operations) for one in code.co_consts if isinstance(one, CodeType))
    own = {one.argval for one in dis.get_instructions(code) if one.opname in operations}
    return own.union(*inner)
