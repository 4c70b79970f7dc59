import pytest

from ttt.labs.statements import split

RIGHT = '@cache\ndef f():\n    """Two\nlines."""\n# a note\n    return [\n1,\n]'


def statements(source):
    return [one for one, _ in split(1, source, source)]


@pytest.mark.parametrize(
    ("broken", "line", "binds"),
    [
        ("NAME = Ann Lee", 1, ["NAME"]),
        ("def g(x)\n    return x", 1, ["g"]),
        ("g(x):\n    return x", 1, ["g"]),
        ("def g(x):\n    return (x", 2, ["g"]),
        ("def g(x):\n    y = x\n      return y", 3, ["g"]),
        ("if x:\n    pass\nelse\n    pass", 3, []),
        ("print('a", 1, []),
        ("\0", 1, []),
    ],
)
def test_a_syntax_error_costs_only_its_statement(broken, line, binds):
    before, bad, after = statements(f"A = 1\n{broken}\n\n{RIGHT}")
    assert (before.trouble, after.trouble, after.source, after.binds) == ("", "", RIGHT, ["f"])
    assert (bool(bad.trouble), bad.source, bad.line, bad.binds) == (True, broken, line + 1, binds)


def test_a_line_that_has_slipped_out_of_a_function_belongs_to_it():
    _, slipped = statements("def f():\n    x = 1\nreturn x")
    assert (slipped.binds, slipped.trouble) == (["f"], "SyntaxError: 'return' outside function")


def test_only_the_notebooks_own_names_count_as_used_or_filled():
    [one] = statements("def f(grid):\n    own = []\n    own.append(g(grid))\n    TABLE[grid] = own")
    assert (one.binds, one.uses, one.fills) == (["f"], ["TABLE", "g"], ["TABLE"])


def test_what_could_hang_is_no_definition():
    found = statements("import os; A = [1]; b = f()\ndef f():\n    g()\nwhile True: f()")
    assert [one.only_defines for one in found] == [True, True, False, True, False]
