"""The last line of a benchmark."""


def judged(figures: str, holds: bool) -> bool:
    """Print a line of figures with its verdict."""
    print(f"{figures}: {'holds' if holds else 'MISSED'}", flush=True)
    return holds
