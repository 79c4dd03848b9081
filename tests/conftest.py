import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test sees the real user's settings, or another test's."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("FORCEBUILDER_HOME", str(folder))
    return folder
