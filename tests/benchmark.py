"""Times edits in the real window, from the click to the last pixel: python -m tests.benchmark"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from PySide6.QtWidgets import QApplication

from forcebuilder.core.address import Address, Edit
from tests.views.driver import Driver

ROUNDS = 60


def timed(app: Driver, act: Callable[[int], None]) -> list[float]:
    times = []
    for round_ in range(-4, ROUNDS):
        start = time.perf_counter()
        act(round_)
        app.settle()
        times.append((time.perf_counter() - start) * 1000)
        app.wait(
            lambda: (
                getattr(app.build.editor, "model", None) is None or app.build.editor.model.settled
            )
        )
    return times[4:]


def report(name: str, times: list[float], limit: float) -> float:
    median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    print(f"{name:<58}{median:7.1f} ms   90%: {slow:6.1f}   limit {limit:.0f}")
    return median


def d20(app: Driver) -> None:
    app.example("Anchor")
    app.step("Knight 1")
    app.chip("Feat")
    feats = [option.id for option in app.build.editor.model.rows[:6]]
    times = timed(app, lambda n: app.document.edit(Edit(Address(1, "feat"), feats[n % 6])))
    report("Force d20: the feat at level 1 of 10", times, 16)
    skill = Address(1, "skills")
    times = timed(app, lambda n: app.document.edit(Edit(skill, "expertise-the-force", 3 + n % 2)))
    report("Force d20: Force ranks at level 1 of 10, feats on screen", times, 16)


def main() -> None:
    qt = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["FORCEBUILDER_HOME"] = home
        app = Driver(pytest.MonkeyPatch())
        print(f"Median of {ROUNDS} edits at 1440×900, on {qt.platformName()}")
        d20(app)
        app.quit()


if __name__ == "__main__":
    main()
