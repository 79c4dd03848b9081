"""What the program remembers between runs."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from forcebuilder.storage.files import MEGABYTE, UnreadableError, read_bytes, write_atomically
from forcebuilder.storage.folders import config_folder

MOST_RECENT = 12


def settings_path() -> Path:
    return config_folder() / "settings.json"


@dataclass
class Settings:
    """Plain data, as the window needs it before pydantic has been imported."""

    recent: list[str] = field(default_factory=list)
    theme: str = "system"
    paper: str = ""
    geometry: str = ""
    folder: str = ""

    def remember(self, path: Path) -> None:
        name = str(path.resolve())
        self.recent = [name, *(other for other in self.recent if other != name)][:MOST_RECENT]
        self.folder = str(Path(name).parent)

    def save(self) -> None:
        path = settings_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps(asdict(self), indent=2).encode())


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if their file was damaged and the defaults stand in."""
    path, settings = settings_path(), Settings()
    try:
        stored = json.loads(read_bytes(path, MEGABYTE)) if path.exists() else {}
        for key, default in asdict(settings).items():
            if type(value := stored.get(key)) is type(default):
                setattr(settings, key, value)
    except (UnreadableError, OSError, ValueError, AttributeError, RecursionError):
        return Settings(), f"The settings and recent files in {path} were damaged, and are reset."
    settings.recent = [name for name in settings.recent if isinstance(name, str)]
    return settings, ""
