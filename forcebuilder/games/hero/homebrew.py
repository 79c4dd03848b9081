"""The HERO System in the homebrew editor."""

from forcebuilder.core.asks import NAME, TEXT, Ask, Flat, Section, amounts, names
from forcebuilder.core.text import count, dotted
from forcebuilder.games.hero import costs, designs
from forcebuilder.games.hero.arithmetic import modifier_text
from forcebuilder.games.hero.content import Content
from forcebuilder.games.hero.homebrew_degrees import Row, from_rows, to_rows

_GROUP = Ask("group", "Listed under")
_SCALED = (
    NAME,
    TEXT,
    Ask("cost", "Points"),
    Ask("per", "For each amount of"),
    Ask("unit", "What its amount counts", "Such as Dice. Leave it empty for all or nothing."),
    Ask("shown", "How an amount reads", "$ stands for the number, as in $d6."),
    Ask("usual", "Usual amount"),
)
_ONLY_FOR = names("effects", "Only for these effects", "Add an effect…", "With none, it suits all.")
_ATTACKS = ((None, "None"), ("physical", "OCV against DCV"), ("mental", "OMCV against DMCV"))
_EFFECT = (*_SCALED, Ask("costs_end", "Costs END"), Ask("attack", "Attack roll", menu=_ATTACKS))
_END = (
    (None, "No change"),
    ("half", "Halves it"),
    ("zero", "Costs none"),
    ("costs", "Costs END though its effect is free"),
)


def _modifier(sign: int) -> tuple[Ask, ...]:
    values = (sign * quarters / 4 for quarters in range(13))
    return (
        NAME,
        TEXT,
        Ask("value", "Value", menu=tuple((value, modifier_text(value)) for value in values)),
        _ONLY_FOR,
        Ask("family", "Family", "A power takes only one of a family."),
        Ask("end", "END", menu=_END),
    )


_LIMITATION = (
    *_modifier(-1),
    Ask("end_times", "Multiplies END by"),
    Ask("roll_per", "Force roll at −1 for each", "Active Points. With 0 it calls for no roll."),
    Ask("dark_points", "Dark Side Points needed"),
    Ask("charges", "Charges", "Uses in a day, in place of END. With 0 there is no limit."),
)
_POWER = (
    NAME,
    TEXT,
    Ask("family", "Family", "A character holds one tier of a family, such as Force Push."),
    Ask("tier", "Tier"),
    Ask("effect", "Effect"),
    Ask("amount", "Amount", "The effect’s dice, metres or STR."),
    Ask("range", "Range in metres"),
    amounts("adders", "Adders", "Adder", "Amount", "Add an adder…"),
    names("advantages", "Advantages", "Add an advantage…"),
    names("limitations", "Limitations", "Add a limitation…"),
)
_SKILL = (
    NAME,
    TEXT,
    _GROUP,
    Ask("pricing", "Bought as"),
    Ask("characteristic", "Based on"),
    Ask("any_characteristic", "The player may base it on another"),
    Ask("everyman", "Everyone is familiar with it for free"),
    Ask("asks", "Example subjects", "Only for a skill that is bought once for each subject."),
    Ask("enhancer", "Cheaper with"),
)
_COMPLICATION = (
    NAME,
    TEXT,
    Ask("asks", "An example for the player"),
    Ask(
        "groups",
        "Degrees",
        "The player picks one degree from each group. With none, the player types its worth.",
        {"group": "Group", "name": "Degree", "points": "Points"},
        "Add a degree",
        {"name": "New degree", "points": 5},
        order="group",
        flat=Flat(Row, to_rows, from_rows),
    ),
)
_ITEM = (
    NAME,
    TEXT,
    _GROUP,
    Ask("figure", "Figures", "Damage, as in “2d6 killing”, makes it a weapon."),
    Ask("pd", "PD, as armour"),
    Ask("ed", "ED, as armour"),
)
_TIER = (
    NAME,
    Ask("total", "Points"),
    Ask("complications", "Points of complications"),
    Ask("cap", "The most from one complication"),
)


def _price(content: Content, key: str) -> str:
    design, _ = designs.resolve(content.as_rules, designs.as_pick(content.powers[key]))
    if design is None:
        return ""
    cost = costs.cost(design)
    real = f"By the formula it costs {count(cost.real, 'point')}"
    return dotted(real, count(cost.active, "Active Point"), f"{cost.end} END")


SECTIONS = (
    Section(
        "powers",
        "",
        _POWER,
        {"tier": 1, "effect": "blast", "amount": 6, "limitations": ["requires-force-roll"]},
        drops=("printed", "erratum"),
        figures=_price,
    ),
    Section("effects", "", _EFFECT, {"cost": 5}),
    Section("adders", "", (*_SCALED, _ONLY_FOR), {"cost": 5}),
    Section("advantages", "", _modifier(1), {"value": 0.25}),
    Section("limitations", "", _LIMITATION, {"value": -0.25}),
    Section(
        "skills", "", _SKILL, {"group": "Intellect", "pricing": "standard", "characteristic": "int"}
    ),
    Section("complications", "", _COMPLICATION),
    Section("items", "", _ITEM, {"group": "Gear"}),
    Section("tiers", "", _TIER, {"total": 175, "complications": 50, "cap": 25}),
)
