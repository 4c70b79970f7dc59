"""The checks that other tests lean on can fail."""

import pytest


def test_a_console_error_and_a_script_error_are_problems(page, problems):
    page.set_content("<script>console.error('one')</script><script>throw Error('two')</script>")
    page.evaluate("0")
    assert [problem.split()[:2] for problem in problems] == [
        ["console:", "one"],
        ["script:", "two"],
    ]
    problems.clear()


def test_an_outside_request_is_a_problem(page, problems):
    page.route("**/*", lambda route: route.fulfill(body=""))  # answered here, so nothing is sent
    page.set_content('<script src="https://example.invalid/a.js"></script>')
    assert problems == ["outside request: https://example.invalid/a.js"]
    problems.clear()


def test_axe_objects_to_a_button_without_a_name(page, axe):
    page.set_content("<button></button>")
    with pytest.raises(AssertionError, match="button-name"):
        axe(page)
