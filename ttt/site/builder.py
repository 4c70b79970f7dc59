"""Sphinx's HTML builder, with each page at its chapter's name and a search index of our own."""

import json
from pathlib import Path
from typing import Any

from sphinx.builders.html import StandaloneHTMLBuilder

from ttt import assets
from ttt.course.notebooks import notebook_files
from ttt.files import write_atomically
from ttt.site import labs
from ttt.site.contents import documents, page_name
from ttt.site.course import chapter_script
from ttt.site.learner import learner_files
from ttt.site.search import index_script


def widget_script_path(entry: assets.Entry) -> str:
    """Where an entry's script is, within an edition's folder."""
    return f"_static/widgets/{entry.name}.js"


class EditionBuilder(StandaloneHTMLBuilder):
    """Writes `book/ru/rules.md` as `rules.html` in the folder of its edition."""

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return super().get_target_uri(page_name(docname, self.config.language), typ)

    def get_outfilename(self, pagename: str) -> Any:
        return super().get_outfilename(page_name(pagename, self.config.language))

    def copy_static_files(self) -> None:
        super().copy_static_files()
        by_name = {
            page_name(docname, self.config.language): self.env.get_doctree(docname)
            for docname in documents(self.config.language)
        }
        pages = {self.get_target_uri(name): document for name, document in by_name.items()}
        files: dict[str, str | bytes] = {
            "_static/search.js": assets.built("search.js"),
            "_static/chapter.js": chapter_script(self.config.language, by_name),
            **learner_files(self.config.language),
            **labs.page_files(self.config.language),
            self.searchindex_filename: index_script(pages),
            ".nojekyll": "",  # or GitHub Pages would hide _static
        }
        for entry in assets.entries().values():
            if entry.widgets:
                files[widget_script_path(entry)] = entry.page_script(self.config.language)
        for name, content in notebook_files(self.config.language).items():
            files[f"notebooks/{name}"] = content
            text = json.dumps(content.decode(), ensure_ascii=False)
            files[f"notebooks/{name}.js"] = f"tttSave({text});\n"  # for a page opened from disk
        for name in files:
            write_atomically(Path(self.outdir, name), files[name])

    def load_indexer(self, *_: Any) -> None:
        """Do nothing, since our index is made afresh in every build."""

    def index_page(self, *_: Any) -> None:
        """Do nothing, since `copy_static_files` indexes all the pages at once."""

    def dump_search_index(self) -> None:
        """Do nothing. The index is written before the pages, because they need its checksum."""
