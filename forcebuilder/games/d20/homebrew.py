"""Force d20 in the homebrew editor."""

from typing import Any

from forcebuilder.core.asks import ITEM, KEY, NAME, TEXT, Ask, Section, amounts, names
from forcebuilder.games.d20.content import Content


def _table(content: Content, key: str) -> dict[str, Any]:
    rows = [
        {"level": level, "gives": f"{kind}.{given}", **({"rank": rank} if rank else {})}
        for level, grants in content.class_tables.get(key, {}).items()
        for grant in grants
        for kind, entries in (("feature", grant.features), ("power", grant.powers))
        for given, rank in entries.items()
    ]
    return {"rows": rows} if rows else {}


_BONUSES = amounts("bonuses", "Bonuses", "Adds to", "Bonus", "Add a bonus to…")
_REQUIRES = (
    Ask("requires.level", "Least level"),
    names("requires.talents", "Talents needed first", "Add a talent…"),
    amounts("requires.powers", "Powers needed first", "Power", "Least rank", "Add a power…"),
)
_SHORT = Ask("short", "Short name", "Used where room is tight.")

_CLASS = (
    NAME,
    _SHORT._replace(hint="As in “Knight 3”. Without one, it is the name."),
    TEXT,
    Ask("force", "A Force class"),
    Ask("charter", "Bound by the Knights’ Charter"),
    Ask("never_falls", "Cannot Fall, being dark already"),
    Ask("track", "Dark track", "With none, it is the usual Dark Side Points."),
)
_TABLE = Ask(
    "rows",
    "What each class level gives",
    "A power with no rank is Rank 1. Make a feature of your own under Class features.",
    {"level": "Level", "gives": "Feature or power", "rank": "Rank"},
    "Add a feature or power…",
    {"level": 1},
    order="level",
)
_PROGRESSION = (
    Ask("skill_ranks", "Skill ranks each level"),
    amounts("per_ten_levels", "Growth", "Figure", "Over ten levels", "Add a figure…", 5),
)
_GROWN = ("dodge", "parry", "fortitude", "will", "attack.close", "attack.ranged")
_POWER = (
    NAME,
    _SHORT,
    TEXT,
    Ask("rolled", "Needs a Force check"),
    Ask("vulnerable", "Leaves its user Vulnerable"),
    Ask(
        "nature",
        "Nature",
        menu=(("clean", "Clean"), ("neutral", "Neutral"), ("dark", "Dark: can earn dark points")),
    ),
    Ask(
        "cross_training",
        "Cross-Training",
        "To have a class teach it, add it to that class’s level table.",
        menu=(("open", "Open to all"), ("unlisted", "With the GM’s word"), ("never", "Never")),
    ),
    Ask(
        "routes",
        "Fixed DCs",
        "These take the place of the DC from rank.",
        {KEY: "Use", ITEM: "DC"},
        "Add a fixed DC",
        15,
    ),
    Ask("charter.forbidden", "The Knights’ Charter forbids it"),
    names("charter.approvals", "Under the Charter, a Knight needs", "Add an approval…"),
)
_EFFECT = (
    Ask(
        "text",
        "On the sheet",
        "$rank stands for the rank, and $metres for a figure below that is called metres.",
        lines=2,
    ),
    Ask("brief", "In a few words"),
    Ask(
        "figures",
        "Figures that grow",
        "Give a base and a step, or a figure for each rank with spaces between; "
        "past the last it doubles.",
        {KEY: "Called", "base": "Base", "per_rank": "Each rank adds", "by_rank": "Or by rank"},
        "Add a figure",
        {"per_rank": 1},
    ),
)
_TARGETS = (
    ("", "Nothing in particular"),
    ("power", "One power"),
    ("skill", "One skill"),
    ("weapon", "One weapon group"),
    ("variant", "One of the list below"),
)
_FEAT = (
    NAME,
    TEXT,
    _BONUSES,
    Ask("force", "Only for Force users"),
    Ask("untrained", "Lets every skill be used without ranks"),
    Ask("times", "Times that it can be taken"),
    Ask("target", "Taken for", menu=_TARGETS),
    Ask("variants", "List to choose from", "", {ITEM: ""}, "Add a choice", ""),
    Ask("approval", "Approval needed"),
    *_REQUIRES,
)
_TALENT = (
    NAME,
    TEXT,
    names("classes", "Classes that can take it", "Add a class…"),
    _BONUSES,
    amounts("powers", "Powers that it teaches", "Power", "Rank", "Add a power…"),
    names("steadies", "Powers that no longer leave you Vulnerable", "Add a power…"),
    *_REQUIRES,
)
_FEATURE = (
    NAME,
    TEXT,
    _BONUSES,
    Ask("each_scene", "Used once a scene"),
    Ask("item", "Comes with"),
    Ask(
        "ranked", "Show its rank as", "Give a word, such as Deflect, to show it among the figures."
    ),
)
_SKILL = (NAME, TEXT, Ask("ability", "Ability"), Ask("trained_only", "Needs at least one rank"))
_ITEM = (
    NAME,
    TEXT,
    Ask("kind", "Kind"),
    Ask("weapon", "Weapon group"),
    Ask("damage", "Damage"),
    Ask("adds_strength", "Adds Strength to its damage"),
    Ask("toughness", "Toughness as armour"),
)
_BUDGETS = {
    "ability-points": "Ability points at creation",
    "starting-ability-least": "Lowest starting ability",
    "starting-ability-most": "Highest starting ability",
    "first-level-ranks": "Multiple of skill ranks at level 1",
}

SECTIONS = (
    Section("classes", "", _CLASS),
    Section("tables", "Level table", (_TABLE,), seed=_table),
    Section(
        "progressions",
        "Progression",
        _PROGRESSION,
        {"skill_ranks": 4, "per_ten_levels": dict.fromkeys(_GROWN, 5)},
    ),
    Section("features", "", _FEATURE),
    Section("powers", "", _POWER),
    Section("effects", "Effect by rank", _EFFECT),
    Section("feats", "", _FEAT, drops=("short",)),
    Section("talents", "", _TALENT),
    Section("species", "", (NAME, TEXT, _BONUSES, Ask("droid", "A droid, closed to the Force"))),
    Section("skills", "", _SKILL, {"ability": "int"}),
    Section("items", "", _ITEM, {"kind": "gear"}),
    Section("numbers", "", (Ask("value", "Figure"),), names=_BUDGETS),
    Section(
        "schedules",
        "",
        (Ask("levels", "At levels", "With spaces between, as in 4 8."),),
        names={"ability": "Ability raises", "talent": "Talents"},
    ),
)
