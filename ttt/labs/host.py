"""Whether a lab is running in a page of the book, and how to reach that page if it is."""

from collections.abc import Callable

_send: Callable[[dict[str, object]], object] | None = None


def use_page(send: Callable[[dict[str, object]], object] | None) -> None:
    """Say that this is the Python of a page, which `send` reaches. `None` takes that back."""
    global _send
    _send = send


def is_page() -> bool:
    return _send is not None


def tell_page(**news: object) -> None:
    """Tell the page how the work is going. Anywhere else this does nothing."""
    if _send:
        _send(news)
