"""Edge D6 in the homebrew editor."""

from forcebuilder.core.asks import KEY, NAME, TEXT, Ask, Section, amounts, names

_TERM = {"of": "Attribute or skill", "times": "Times", "per": "Divided by"}
_ADD_RANKED = "Add an attribute or skill…"
_BONUSES = amounts("bonuses", "Raises", "Attribute or skill", "By", _ADD_RANKED)
_FIGURES = Ask(
    "figures",
    "Figures for the sheet",
    "$n stands for the character’s own figure, as in “$n FP a rest”.",
    {KEY: "Phrase", **_TERM},
    "Add a phrase",
    {"of": "willpower"},
)
_PRICE = Ask("price", "Price in credits")
_PARTIAL = Ask("partial", "Only part of its rule is known")

_EDGE = (
    NAME,
    TEXT,
    Ask("group", "Listed under"),
    Ask("cost", "Cost to use", "As in “action, 2 FP”. Leave it empty if it is always on."),
    Ask("force", "Needs Force Sensitive"),
    Ask("lasting", "Lasts until ended"),
    _PARTIAL,
    amounts("needs.0", "Needs one of", "Attribute or skill", "At least", _ADD_RANKED),
    amounts("needs.1", "And also one of", "Attribute or skill", "At least", _ADD_RANKED),
    _BONUSES,
    Ask("adds", "Bonuses", "", {KEY: "Adds to", **_TERM}, "Add a bonus to…", {"of": "willpower"}),
    amounts("reroll", "Dice added to a Force Point’s reroll", "With", "Dice", "Add an attribute…"),
    _FIGURES,
)
_ITEM = (
    NAME,
    TEXT,
    Ask("group", "Listed under"),
    _PRICE,
    Ask("skill", "A weapon attacks with"),
    Ask("damage", "Damage dice"),
    _PARTIAL,
    _FIGURES,
)
_ARMOUR = (
    NAME,
    TEXT,
    _PRICE,
    Ask("rating", "Armor Rating"),
    Ask("defense", "Change to Defense"),
    Ask("slots", "Room for qualities"),
    names("barred", "Qualities that it cannot take", "Add a quality…"),
)
_FORMULA = (
    Ask("base", "Base"),
    Ask("terms", "Plus", "Each row is rounded down.", _TERM, _ADD_RANKED, {}),
)
_STATISTICS = {
    "resolve": "Resolve",
    "defense": "Defense",
    "initiative": "Initiative",
    "force-points": "Force Points",
}

SECTIONS = (
    Section("edges", "", _EDGE, {"group": "General"}),
    Section("roles", "", (NAME, TEXT, _BONUSES, names("gear", "Starting gear", "Add an item…"))),
    Section("skills", "", (NAME, TEXT, Ask("attribute", "Attribute")), {"attribute": "kno"}),
    Section(
        "effects",
        "",
        (NAME, TEXT, Ask("skill", "Skill to roll"), Ask("band", "Difficulty")),
        {"skill": "alter", "band": "moderate"},
    ),
    Section("items", "", _ITEM, {"group": "Equipment", "price": 100}),
    Section("armours", "", _ARMOUR, {"price": 500, "rating": 3, "slots": 2}),
    Section("qualities", "", (NAME, TEXT, _PRICE, _PARTIAL, _FIGURES), {"price": 500}),
    Section("formulas", "", _FORMULA, names=_STATISTICS),
)
