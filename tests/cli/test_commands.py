import json
import os
import subprocess
import sys

import pytest

from forcebuilder.cli import main
from forcebuilder.cli.window import missing_library_text
from tests.samples import EXAMPLES

ANCHOR = str(EXAMPLES["anchor"])


def checked(capsys, *words):
    capsys.readouterr()
    status = main(["check", *map(str, words), "--json"])
    return status, json.loads(capsys.readouterr().out)


def python(code, **environment):
    """Runs code in a new process that has no display."""
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-c", f"import sys; from forcebuilder.cli import main; {code}"]
    return subprocess.run(command, env=bare | environment, capture_output=True, encoding="utf-8")


def test_the_examples_copy_out_and_are_legal(tmp_path, capsys):
    assert main(["examples", str(tmp_path / "new")]) == 0
    status, reports = checked(capsys, tmp_path)
    assert (status, len(reports)) == (0, len(EXAMPLES))


def test_examples_never_overwrite_an_edited_copy(tmp_path):
    (tmp_path / "anchor.fbchar").write_text("mine")
    assert main(["examples", str(tmp_path)]) == 1
    assert (tmp_path / "anchor.fbchar").read_text() == "mine"


@pytest.mark.parametrize("name", ["sheet.pdf", "ours.FBCampaign", "ours.fbpack"])
@pytest.mark.parametrize("words", [["fix"], ["plan", "--want", "level>=1"]])
def test_advice_never_writes_a_character_over_another_kind_of_file(tmp_path, words, name):
    (tmp_path / name).write_text("mine")
    assert main([*words, ANCHOR, "-o", str(tmp_path / name)]) == 2
    assert (tmp_path / name).read_text() == "mine"


def test_a_ruling_flag_beats_the_file(capsys):
    status, [report] = checked(capsys, ANCHOR, "--ruling", "First-Feat-Level=3")
    assert (status, report["verdict"], report["name"]) == (1, "illegal", "Anchor")
    found = [(p["code"], p["severity"], p["step"]) for p in report["problems"]]
    assert found == [("feat-slot", "error", 1), ("power-unknown", "error", 7)]
    assert report["values"]["power.telekinesis.dc"] == 17


def test_one_bad_file_does_not_stop_the_rest(tmp_path, capsys):
    (tmp_path / "fake.pdf").write_text("not a PDF")
    status, reports = checked(capsys, tmp_path / "fake.pdf", tmp_path / "gone.fbchar", ANCHOR)
    assert (status, [r["verdict"] for r in reports]) == (1, ["unreadable", "unreadable", "legal"])


@pytest.mark.parametrize("ruling", ["sensitivity=maybe", "colour=red"])
def test_a_wrong_ruling_is_a_wrong_call(ruling, capsys):
    assert main(["check", ANCHOR, "--ruling", ruling]) == 2
    assert ruling.partition("=")[0] in capsys.readouterr().err


def test_a_pdf_checks_as_its_character(tmp_path, capsys):
    assert main(["pdf", ANCHOR, "-o", str(tmp_path / "a.pdf"), "--paper", "Letter"]) == 0
    assert (
        checked(capsys, tmp_path / "a.pdf")[1][0]["values"]
        == checked(capsys, ANCHOR)[1][0]["values"]
    )


def test_a_pdf_is_never_written_over_a_character(tmp_path):
    assert main(["pdf", ANCHOR, "-o", str(tmp_path / "a.fbchar")]) == 2
    assert not list(tmp_path.iterdir())


def test_commands_load_no_qt_no_campaign_and_only_the_game_in_use(tmp_path):
    done = python(
        f"main(['pdf', {ANCHOR!r}, '-o', {str(tmp_path / 'a.pdf')!r}]); print(*sys.modules)"
    )
    modules = done.stdout.split()
    assert {m.split(".")[2] for m in modules if m.startswith("forcebuilder.games.")} == {
        "catalog",
        "d20",
    }
    assert "PySide6" not in modules
    assert "forcebuilder.campaign.campaign" not in modules


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have all that Qt needs")
def test_a_missing_library_is_to_be_installed_whatever_its_name():
    text = missing_library_text(ImportError("libdisplay-info.so.1: cannot open shared object file"))
    assert "libdisplay-info" in text and "apt install" in text


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_window_says_what_is_missing():
    done = python("sys.exit(main([]))")
    assert done.returncode == 1 and "there is no display" in done.stderr
    done = python("sys.exit(main([]))", QT_QPA_PLATFORM="absent")
    assert done.returncode == 1 and "apt install" in done.stderr
    done = python(
        "sys.modules['PySide6.QtWidgets'] = None; sys.exit(main([]))", QT_QPA_PLATFORM="xcb"
    )
    assert done.returncode == 1 and "apt install" in done.stderr
