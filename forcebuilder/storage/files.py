"""Reading within limits, and writing so that a failure leaves the old file whole."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

MEGABYTE = 1_000_000


class UnreadableError(Exception):
    """The message names the cause, in words for a player."""


def reason(fault: OSError) -> str:
    return fault.strerror or str(fault)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError("It is a folder or a device, not a file.")
        refuse_above(path.stat().st_size, limit)
        return path.read_bytes()
    except FileNotFoundError as fault:
        raise UnreadableError("It is not there: it may have been moved or deleted.") from fault
    except OSError as fault:
        raise UnreadableError(f"It could not be read: {reason(fault)}.") from fault


def on_disk(path: Path | None) -> bytes:
    """Empty if there is no such file, or it cannot be read."""
    with suppress(OSError):
        return path.read_bytes() if path else b""
    return b""


def refuse_above(size: int, limit: int) -> None:
    if size > limit:
        raise UnreadableError(f"It is larger than the limit of {limit // MEGABYTE} MB.")


def unique_name() -> str:
    return os.urandom(16).hex()


def write_atomically(path: Path, data: bytes) -> None:
    target = path.resolve()  # Through a link, so that the link stays one.
    draft = target.with_name(f".{unique_name()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def file_name(title: str, suffix: str) -> str:
    """A name that every system accepts."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", title).split())[:60].strip(". ")
    if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem):
        stem = f"_{stem}"
    return (stem or "Character") + suffix
