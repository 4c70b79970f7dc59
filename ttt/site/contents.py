"""One edition as Sphinx sees it. Sphinx names a document by its path: `book/ru/rules`."""

from collections.abc import Iterator
from typing import Any

from ttt.course.chapters import (
    LEVELS,
    Chapter,
    chapters,
    edition_path,
    names_in,
    part_caption,
)
from ttt.course.settings import table_of_contents


def page_name(docname: str, language: str) -> str:
    """A document's place in its edition of the site: `book/ru/rules` is `rules`."""
    return docname.removeprefix(f"book/{edition_path(language)}")


def documents(language: str) -> dict[str, Chapter]:
    """An edition's chapters, by their names in Sphinx."""
    return {f"book/{edition_path(language)}{found.name}": found for found in chapters(language)}


def edition_contents(language: str) -> dict[str, Any]:
    """`_toc.yml` for one edition: its own files and captions, less the chapters that it lacks."""
    docnames = {found.name: docname for docname, found in documents(language).items()}
    root = next(iter(docnames.values()))  # the first chapter that this edition has

    def with_members(entry: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in entry.items() if key not in (*LEVELS, "glob")}
        if "caption" in kept:
            kept["caption"] = part_caption(kept["caption"], language)
        for level in LEVELS:
            if members := [one for member in entry.get(level) or () for one in entries(member)]:
                kept[level] = members
        return kept

    def entries(entry: dict[str, Any]) -> Iterator[dict[str, Any]]:
        kept = with_members(entry)
        if "file" not in entry and "glob" not in entry:
            yield from [kept] if "url" in kept or "chapters" in kept else []
            return
        files = [docnames[name] for name in names_in(entry) if docnames.get(name, root) != root]
        yield from (kept | {"file": file} for file in files)
        if not files:
            yield from kept.get("sections", ())

    return with_members(table_of_contents()) | {"root": root}
