"""Figures as the current language writes them."""

from babel.numbers import format_decimal, format_percent

from ttt.locale import language


def number_text(figure: float) -> str:
    """A whole number, with its thousands set apart."""
    return format_decimal(round(figure), locale=_locale())


def percent_text(share: float) -> str:
    """A share of one, in whole per cent."""
    return format_percent(share, locale=_locale())


def _locale() -> str:
    return language().replace("-", "_")
