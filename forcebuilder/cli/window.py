"""Starts the window, or says what the computer lacks for one."""

import builtins
import os
import sys
from pathlib import Path

_INSTALL = """\
Install Qt's system libraries, then start ForceBuilder again.
  Debian, Ubuntu, Mint:  sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 \
libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
  Fedora:  sudo dnf install mesa-libEGL mesa-libGL fontconfig dbus-libs glib2 libxkbcommon-x11 \
xcb-util-cursor xcb-util-wm xcb-util-keysyms"""
_NO_DISPLAY = """\
Start ForceBuilder from a desktop, or connect with "ssh -X".
These work without a display: forcebuilder check, pdf and examples."""


def advice(cause: str) -> str:
    remedy = _NO_DISPLAY if "display" in cause else _INSTALL
    return f"ForceBuilder cannot open its window: {cause}\n{remedy}"


def _give_up(qt_said: list[str]) -> None:
    unreachable = any("could not connect to display" in line for line in qt_said)
    cause = "the display cannot be reached." if unreachable else "a system library is missing."
    print(advice(cause), file=sys.stderr, flush=True)
    os._exit(1)  # Qt would abort, with a crash report, as soon as this returned.


def open_window(files: list[Path]) -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in screens):
        print(advice("there is no display."), file=sys.stderr)
        return 1
    try:
        plain_import = builtins.__import__
        import PySide6  # noqa: F401

        # PySide hooks imports to read each module's source, for a feature that we do not use.
        builtins.__import__ = plain_import
        from forcebuilder.views.application import run
    except ImportError as fault:
        print(advice(f"{fault}."), file=sys.stderr)
        return 1
    return run(files, _give_up)
