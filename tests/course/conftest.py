import pytest

from ttt.course.chapters import Chapter


@pytest.fixture
def write_chapter(tmp_path):
    """A chapter from its parts: a string is prose, and a list holds one cell's lines of code."""

    def write(*parts, name="rules", language="en"):
        blocks = [
            part if isinstance(part, str) else "\n".join(["```{code-cell} ipython3", *part, "```"])
            for part in parts
        ]
        path = tmp_path / f"{name}.md"
        path.write_text("\n\n".join(blocks) + "\n", "utf-8")
        return Chapter(name, language, "", path)

    return write
