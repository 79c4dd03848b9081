"""What may be typed after `forcebuilder`."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from pathlib import Path

from forcebuilder import __version__
from forcebuilder.core.text import slug

COMMANDS = {
    "examples": "copy out the bundled example characters",
    "check": "check characters against the rules",
    "pdf": "make one PDF of characters’ sheets",
}


def _ruling(text: str) -> tuple[str, str]:
    key, _, value = text.partition("=")
    if not key or not value:
        raise ArgumentTypeError(f"write it as ID=VALUE, not {text!r}")
    return slug(key), slug(value)


def window_parser() -> ArgumentParser:
    commands = "\n".join(f"  {name:<10}{text}" for name, text in COMMANDS.items())
    parser = ArgumentParser(
        prog="forcebuilder",
        description="Opens the character builder’s window.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="characters to open")
    parser.add_argument("--version", action="version", version=f"ForceBuilder {__version__}")
    return parser


def command_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="forcebuilder")
    commands = parser.add_subparsers(dest="command", required=True)
    sub = {name: commands.add_parser(name, description=text) for name, text in COMMANDS.items()}
    sub["examples"].add_argument("folder", type=Path, metavar="DIR")
    for name in ("check", "pdf"):
        sub[name].add_argument(
            "paths", nargs="+", type=Path, metavar="PATH", help="a character, a PDF or a folder"
        )
        sub[name].add_argument(
            "--ruling",
            action="append",
            default=[],
            type=_ruling,
            metavar="ID=VALUE",
            help="use this ruling in place of the file’s; may be repeated",
        )
    sub["check"].add_argument("--json", action="store_true", help="print problems and values")
    sub["pdf"].add_argument("-o", "--output", required=True, type=Path, metavar="OUT.pdf")
    sub["pdf"].add_argument("--paper", type=str.lower, choices=("a4", "letter"))
    return parser
