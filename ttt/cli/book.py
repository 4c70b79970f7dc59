"""`ttt book`, `build`, `notebooks` and `lab`: four ways to get the book."""

import argparse
from contextlib import suppress
from pathlib import Path

from ttt.cli.options import Commands, add_language
from ttt.locale import listed, say

# A browser keeps progress for each address, so the book asks for the same port every time.
PORT = 8739


def register(commands: Commands) -> None:
    """Add these subcommands."""

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    book = add("book", say("help.book"))
    add_language(book, say("help.book_lang"))
    _add_server_options(book, PORT)
    book.set_defaults(run=_book)

    build = add("build", say("help.build"))
    build.add_argument("folder", metavar="DIR", type=Path, help=say("help.build_folder"))
    add_language(build, say("help.build_lang"))
    build.set_defaults(run=_build)

    notebooks = add("notebooks", say("help.notebooks"))
    notebooks.add_argument("folder", metavar="DIR", type=Path, help=say("help.notebooks_folder"))
    add_language(notebooks, say("help.notebooks_lang"))
    notebooks.set_defaults(run=_notebooks)

    lab = add("lab", say("help.lab"))
    lab.add_argument("folder", metavar="DIR", type=Path, nargs="?", help=say("help.lab_folder"))
    add_language(lab, say("help.notebooks_lang"))
    _add_server_options(lab, 8888)
    lab.add_argument("--allow-root", action="store_true", help=say("help.allow_root"))
    lab.set_defaults(run=_lab)


def _add_server_options(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument("--no-open", action="store_true", help=say("help.no_open"))
    parser.add_argument(
        "--port", type=_port, default=port, metavar="N", help=say("help.port", port=port)
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(say("help.bad_port", text=text))
    return int(text)


def _book(options: argparse.Namespace) -> int:
    import webbrowser
    from threading import Thread

    from ttt.cli.builder.cache import built_site
    from ttt.course.chapters import edition_path
    from ttt.site.server import listen

    with listen(built_site(), options.port) as server, suppress(KeyboardInterrupt):
        if options.port not in (0, server.server_port):
            print(say("command.port_busy", port=options.port))
        address = server.address + edition_path(options.lang)
        print(say("command.serving", address=address))
        if not options.no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
    return 0


def _build(options: argparse.Namespace) -> int:
    from ttt.cli.builder.cache import copy_site

    copy_site(options.folder)
    print(say("command.built", path=str(options.folder / "index.html")))
    return 0


def _notebooks(options: argparse.Namespace, *, with_contents: bool = False) -> int:
    from ttt.course.notebooks import write_notebooks

    written, kept = write_notebooks(options.folder, options.lang, with_contents=with_contents)
    print(say("command.notebooks", n=written, path=str(options.folder)))
    if kept:
        print(say("command.kept", names=listed(kept)))
    return 0


def _lab(options: argparse.Namespace) -> int:
    from ttt.course.jupyterlab import open_lab
    from ttt.course.notebooks import CONTENTS

    options.folder = options.folder or Path(f"notebooks-{options.lang}")
    _notebooks(options, with_contents=True)
    flags = ["--no-browser"] * options.no_open + ["--allow-root"] * options.allow_root
    return open_lab(options.folder / CONTENTS, [f"--port={options.port}", *flags])
