"""Where the package and the book's source are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# The folder with _config.yml, _toc.yml and book/: inside a wheel's package, or the checkout.
HOME = PACKAGE / "_source" if (PACKAGE / "_source").is_dir() else PACKAGE.parent
