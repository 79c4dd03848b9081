"""The `forcebuilder` command: a subcommand, or else the window."""

import sys
from collections.abc import Sequence

from forcebuilder.cli.arguments import COMMANDS, command_parser, window_parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # Each branch imports only what it needs: commands no Qt, and the window no game yet.
    if words and words[0] in COMMANDS:
        arguments = command_parser().parse_args(words)
        from forcebuilder.cli.commands import run

        return run(arguments)
    files = window_parser().parse_args(words).files
    from forcebuilder.cli.window import open_window

    return open_window(files)
