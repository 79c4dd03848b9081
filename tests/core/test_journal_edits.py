from datetime import date

import pytest

from forcebuilder.core.build import journal_edits
from forcebuilder.core.build.address import RefusalError
from tests.campaign.builders import character


def test_a_new_entry_has_the_date_in_words():
    [entry] = journal_edits.add_entry(character(), date(2026, 5, 4)).journal
    assert entry.date == "4 May 2026"


def test_what_would_not_open_again_is_refused():
    full = character(companions=[{"figures": [{}] * 30}] * 30, journal=[{}] * 10_000)
    with pytest.raises(RefusalError, match="at most 30 companions"):
        journal_edits.add_companion(full)
    with pytest.raises(RefusalError, match="at most 30 figures"):
        journal_edits.set_figure(full, 0, 30, "label", "Hull")
    with pytest.raises(RefusalError, match="at most 10,000 entries"):
        journal_edits.add_entry(full, date(2026, 5, 4))
    with pytest.raises(RefusalError, match="the most is 500"):
        journal_edits.set_text(full, ["journal", 0, "title"], "x" * 501)


@pytest.mark.parametrize(("letter", "entries"), [('"', 40), ("\n", 40), ("力", 27), ("\x01", 14)])
def test_a_journal_is_as_full_as_its_file_and_not_its_letters(letter, entries):
    full = character(journal=[{"text": letter * 100_000}] * entries)
    with pytest.raises(RefusalError, match="8 MB together"):
        journal_edits.set_text(full, ["private_notes"], "x")


def test_unknown_keys_count_towards_a_full_journal():
    full = character(journal=[{"sketch": "x" * 100_000}] * 90)
    with pytest.raises(RefusalError, match="8 MB together"):
        journal_edits.set_text(full, ["private_notes"], "x")


def test_a_file_that_is_too_full_may_shrink_but_not_grow():
    full = character(journal=[{"text": "x" * 100_000}] * 90)
    assert journal_edits.set_text(full, ["journal", 0, "text"], "x").journal[0].text == "x"
    with pytest.raises(RefusalError, match="8 MB together"):
        journal_edits.set_text(full, ["private_notes"], "x")


@pytest.mark.parametrize(("key", "why"), [("pc", "It is this character"), ("", "It has no id")])
def test_a_link_needs_another_characters_id(key, why):
    with pytest.raises(RefusalError, match=why):
        journal_edits.link(character(companions=[{}]), 0, "a.fbchar", character(key=key))
