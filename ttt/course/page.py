"""One HTML file that holds everything it needs: the book's look and the widgets' front end."""

from ttt import assets


def text_styles() -> str:
    """The CSS for text in an element of class `chapter`. It also colours the page."""
    return assets.built("text.css")


def standalone(
    body: str,
    *,
    title: str,
    language: str,
    head: str = "",
    live: bool = True,
    scope: str = "",
) -> str:
    """A page around `body`. `head` is more HTML for its head.

    The script and the styles have every widget, so they are the same whatever `body` holds. A page
    that is only to be read can leave the script out, with `live=False`. A page with a `scope` keeps
    its learners' work apart from that of every other page.
    """
    entry = assets.every_widget()
    code = entry.page_script(language) + assets.built("lesson-steps.js")
    script = f"<script>{code}</script>" if live else ""
    return assets.whole_page(
        f"<style>{text_styles()}{entry.styles()}</style>\n{head}",
        f'<main class="chapter">\n{body}\n</main>\n{script}',
        title=title,
        language=language,
        scope=scope,
    )
