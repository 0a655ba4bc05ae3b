"""The `rumix-edu` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from platformdirs import user_data_path

from rumix_edu import __version__
from rumix_edu.base.errors import RumixError
from rumix_edu.cli.course_copy import copy_course
from rumix_edu.cli.server import USUAL_PORT, free_port, rejoin, serve, take_turn
from rumix_edu.curriculum.course import shipped_course

COMMANDS = ("print", "report", "site")


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port. Give a number up to 65535.")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rumix-edu",
        description="Learn music theory by playing. Opens the course in your browser.",
        epilog="Also: 'rumix-edu site' writes the course as a web site, "
        "'rumix-edu print' makes cards, boards, worksheets and rules as PDF, and "
        "'rumix-edu report' marks a folder of hand-ins. Each has its own --help.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("view", nargs="?", choices=["lab"], help="open the notebooks in JupyterLab, code shown")
    add(
        "--port",
        type=port_number,
        help=f"the port to listen on (default: {USUAL_PORT}, or a free one)",
    )
    add("--no-browser", action="store_true", help="print the address without opening it")
    add(
        "--folder",
        type=Path,
        default=user_data_path("rumix-edu", appauthor=False) / "course",
        help="where your copy of the course is kept (default: %(default)s)",
    )
    add("--version", action="version", version=f"rumix-edu {__version__}")
    return parser


def _open_course(arguments: Sequence[str]) -> int:
    asked = _parser().parse_args(arguments)
    folder = asked.folder.expanduser().resolve()
    lab, browser = asked.view == "lab", not asked.no_browser
    end_turn = take_turn()
    try:
        for name in copy_course(shipped_course(), folder):
            print(f"Kept your edited {name}. Move it away to get the newer one.")
        print(f"Your copy of the course is in {folder}")
        if not rejoin(folder, lab=lab, port=asked.port, browser=browser):
            serve(folder, lab=lab, port=free_port(asked.port), browser=browser, ready=end_turn)
    finally:
        end_turn()
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, TextIOWrapper):  # Its encoding may lack the letters of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if given and given[0] in COMMANDS:
            return int(import_module(f"{__name__}.{given[0]}_command").main(given[1:]))
        return _open_course(given)
    except RumixError as error:
        print(f"rumix-edu: {error}", file=sys.stderr)
        return 1
