"""One HTML file that holds everything it needs: the book's look and the widgets' front end."""

from html import escape

from ttt.widgets import assets


def text_styles() -> str:
    """The CSS for text in an element of class `chapter`. It also colours the page."""
    return assets.built("text.css")


def standalone(body: str, *, title: str, language: str, head: str = "", tail: str = "") -> str:
    """A page around `body`. `head` and `tail` are HTML for before and after the widgets' script."""
    script, styles = assets.for_page(body + tail, language)
    if 'searchable"' in body or 'class="take-turns"' in body:
        script += assets.built("lesson-steps.js")
    return f"""<!doctype html>
<html lang="{escape(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<style>{text_styles()}{styles}</style>
{head}
</head>
<body>
<main class="chapter">
{body}
</main>
<script>{script}</script>
{tail}
</body>
</html>
"""
