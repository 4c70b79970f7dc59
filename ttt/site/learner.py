"""The files that look after a learner's work, which a page fetches only when it needs them."""

from ttt import assets
from ttt.text import compact_json

_PANEL_GROUPS = ("language", "learner")


def learner_files(language: str) -> dict[str, str]:
    """The header's panel, and the shelf on which Firefox keeps the work of a book on disk."""
    setup = {
        "language": language,
        "messages": assets.messages_named(_PANEL_GROUPS, language),
        "styles": assets.built("learner-panel.css"),
    }
    panel = f"window.tttPanel={compact_json(setup)};\n{assets.built('learner-panel.js')}"
    keeper = f"<script>{assets.built('shelf-keeper.js')}</script>"
    return {
        "_static/learner-panel.js": panel,
        "_static/shelf.js": assets.built("shelf.js"),
        "_static/shelf.html": f'<!doctype html><meta charset="utf-8"><title>ttt</title>{keeper}',
    }
