"""Look at one chapter without building the book: `python -m tools.preview rules --shots`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.chromium import launch
from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.course.render import fragment
from ttt.errors import InputError
from ttt.files import write_atomically
from ttt.locale import DEFAULT_LANGUAGE, languages


def photograph(page_file: Path) -> None:
    """Save whole-page pictures beside a page: wide and narrow, light and dark."""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.on("pageerror", lambda error: print(f"Script error: {error}"))
        page.goto(page_file.resolve().as_uri())
        for width, dark in product((1280, 360), (False, True)):
            page.set_viewport_size({"width": width, "height": 740})
            page.emulate_media(color_scheme="dark" if dark else "light")
            name = f"{page_file.stem}-{width}-{'dark' if dark else 'light'}.png"
            page.screenshot(path=page_file.with_name(name), full_page=True, animations="disabled")
            print(page_file.with_name(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapter")
    parser.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "ttt-preview"))
    parser.add_argument("--shots", action="store_true", help="also save four screenshots")
    options = parser.parse_args()
    found = chapter(options.chapter, options.lang)
    page_file = options.out / f"{found.name}-{found.language}.html"
    page = standalone(fragment(found), title=found.title, language=found.language)
    write_atomically(page_file, page)
    print(page_file)
    if options.shots:
        photograph(page_file)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        raise SystemExit(str(error)) from None
