"""The `forcebuilder` command: a subcommand, or else the window."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from forcebuilder.cli.arguments import COMMANDS, command_parser, window_parser
from forcebuilder.cli.commands import LOADERS
from forcebuilder.cli.shell import expand_wildcards, set_up_output


def _run_command(words: list[str]) -> int:
    arguments = command_parser().parse_args(words)
    from forcebuilder.cli.output import WrongCallError, print_error

    gc.set_threshold(200_000)  # Loading makes about half as many objects, and all of them stay.
    atexit.register(gc.freeze)  # Spares the search of every class and model at exit.
    run = LOADERS[arguments.command]()
    try:
        return run(arguments)
    except WrongCallError as fault:
        print_error(str(fault))
        return 2


def tune() -> None:
    """Sets Python and pydantic up for speed. It has to run before any model is built."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them reads every package's metadata.
    gc.set_threshold(20_000)  # An evaluation makes thousands of tuples, and almost no cycles.
    sys.setswitchinterval(0.001)  # The window waits this long for a search, many times a frame.


def main(argv: Sequence[str] | None = None) -> int:
    """Each branch imports only what it needs: commands no Qt, and the window no game yet."""
    tune()
    set_up_output()
    words = expand_wildcards(list(sys.argv[1:] if argv is None else argv))
    if words and words[0] in COMMANDS:
        return _run_command(words)
    files = window_parser().parse_args(words).files
    from forcebuilder.cli.window import open_window

    return open_window(files)
