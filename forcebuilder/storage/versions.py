"""Earlier versions of each file, kept whenever it is saved over."""

import hashlib
import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from forcebuilder.storage.files import write_atomically
from forcebuilder.storage.folders import data_folder

MOST_VERSIONS = 10


class Version(NamedTuple):
    path: Path
    saved: datetime


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _shelf(path: Path) -> Path:
    return data_folder() / "versions" / fingerprint(os.fsencode(path.resolve()))[:16]


def _numbered(path: Path) -> list[Path]:
    """Newest first. They are numbered, not dated, as clocks can be set back."""
    return sorted((p for p in _shelf(path).glob("*") if p.stem.isdecimal()), reverse=True)


def versions(path: Path) -> list[Version]:
    return [Version(p, datetime.fromtimestamp(p.stat().st_mtime)) for p in _numbered(path)]


def keep_version(path: Path, data: bytes) -> None:
    """`data` is what the file holds now, before it is replaced."""
    kept = _numbered(path)
    copy = _shelf(path) / f"{int(kept[0].stem) + 1 if kept else 1:09}{path.suffix}"
    copy.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(copy, data)
    saved = path.stat().st_mtime
    os.utime(copy, (saved, saved))
    for old in kept[MOST_VERSIONS - 1 :]:
        old.unlink()
