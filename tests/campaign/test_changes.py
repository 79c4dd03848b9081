from forcebuilder.campaign.changes import changes
from forcebuilder.campaign.evaluating import evaluate
from tests.campaign.builders import character, levelled

SITH = {"class": "sith"}


def found(old, new):
    """Returns each change's sentence, and whether it is a rewrite."""
    return [(each.sentence, each.is_rewrite) for each in changes(evaluate(old), evaluate(new))]


def adjust(track, *steps):
    return [{"event": "adjust", "track": track, "by": by} for by in steps]


def test_old_levels_and_a_lower_dark_track_come_first():
    old = levelled(SITH | {"skills": {"stealth": 4}}, play=adjust("dark-side", 2))
    new = levelled(SITH | {"skills": {"stealth": 1}}, SITH, play=adjust("dark-side", 2, -1))
    assert found(old, new) == [
        ("Level 1: Skills: Stealth 4 → 1", True),
        ("In play: Dark Side went from 2 to 1", True),
        ("Level 2: New · Class: Sith", False),
        ("In play: Adjusted by hand · Dark Side −1", False),
    ]


def test_a_claim_of_the_gms_approval_is_no_change():
    assert found(levelled(SITH), levelled(SITH | {"gm": ["trainer"]})) == []


def test_a_removed_level_and_a_rewritten_log_are_rewrites():
    old = levelled(SITH, SITH, play=adjust("dark-side", 1, -1))
    assert found(old, levelled(SITH)) == [
        ("Level 2: Removed", True),
        ("In play: Earlier events in the log were changed or removed", True),
    ]


def test_in_hero_buying_is_usual_and_selling_back_is_not():
    old = character("hero", build={"characteristics": {"ego": 15, "str": 15}})
    new = character("hero", build={"characteristics": {"ego": 18, "str": 12}})
    assert found(old, new) == [
        ("Creation: Characteristics: Strength 15 → 12", True),
        ("In play: Characteristics: Ego 15 → 18", False),
    ]


def test_dice_and_edges_are_named():
    old, new = (character("d6", build={"skills": s}) for s in ({}, {"blaster": "1D"}))
    assert found(old, new) == [("Creation: Skills: Blaster 0 → 1D", True)]
    old, new = character("edge"), character("edge", build={"edge": "force-sensitive"})
    assert found(old, new) == [("Creation: Edge: none → Force Sensitive", True)]


def test_balance_is_a_rewrite_only_when_it_leaves_the_dark():
    def moved(*steps):
        old, new = (character("d6-balance", play=adjust("balance", *s)) for s in (steps[:1], steps))
        return found(old, new)[0][1]

    assert (moved(-2, 1), moved(-2, -1), moved(1, 1)) == (True, False, False)


def test_balance_goes_by_its_names_and_a_run_of_clicks_is_one_row():
    old, new = (character("d6-balance", play=adjust("balance", *s)) for s in ([-1], [-1, 1, 1]))
    assert found(old, new) == [
        ("In play: Force Balance went from Dark 1 to Light 1", True),
        ("In play: Adjusted by hand · Force Balance +2", False),
    ]


def test_a_raise_says_how_it_was_paid_and_its_repeats_are_counted():
    raises = [
        *[{"skill": "sneak", "pool": "lifetime"}] * 2,
        {"skill": "blaster", "from_lifetime": 5},
    ]
    old, new = (character("d6", build={"adventures": [{"raises": r}]}) for r in ([], raises))
    assert [sentence for sentence, _ in found(old, new)] == [
        "Adventure 1: Raises: added Sneak (paid with lifetime points), 2 times",
        "Adventure 1: Raises: added Blaster (5 points of it paid from lifetime points)",
    ]


def test_the_first_step_goes_by_its_name_on_the_build_page():
    old, new = (character(build={"species": key}) for key in ("human", "zabrak"))
    assert found(old, new) == [("Origin: Species: Human → Zabrak", True)]


def test_free_text_is_quoted_whatever_the_content_has_cached(monkeypatch):
    old, new = (character("hero", build={"concept": text}) for text in ("Smuggler", "Hermit"))
    monkeypatch.setitem(vars(evaluate(new).rules.everything), "a_cached_property", object())
    assert found(old, new) == [("In play: Concept: Smuggler → Hermit", False)]
