"""Both D6 games in the homebrew editor."""

from forcebuilder.core.asks import KEY, NAME, TEXT, Ask, Section, amounts, names

_ATTRIBUTES = ("dexterity", "knowledge", "mechanical", "perception", "strength", "technical")
_SIDE = Ask("side", "Side")

_SPECIES = (
    NAME,
    TEXT,
    Ask("budget", "Attribute dice", "A die code, such as 18D."),
    Ask(
        "ranges",
        "Attribute ranges",
        "",
        {KEY: "Attribute", "0": "Least", "1": "Most"},
        "Add an attribute…",
        ["2D", "4D"],
    ),
    Ask("move.0", "Starting Move"),
    Ask("move.1", "Highest Move"),
    amounts("bonuses", "Skill bonuses", "Adds to", "Dice", "Add a bonus to…", "1D"),
    names("gifted", "Skills in which a starting die counts twice", "Add a skill…"),
    Ask("primitive", "Starts with no vehicle, starship or repair skills"),
)
_SKILL = (
    NAME,
    TEXT,
    Ask("attribute", "Attribute"),
    Ask("kind", "Kind"),
    Ask("species", "Only for the species"),
    Ask("machine", "A vehicle, starship or repair skill"),
    Ask("common", "Printed on the sheet even when not raised"),
    amounts("needs.0.skills", "An advanced skill needs", "Skill", "At least", "Add a skill…", "5D"),
    Ask("needs.0.count", "How many of those"),
    Ask("needs.0.text", "In short", "For a list too long to spell out."),
    amounts("needs.1.skills", "And it also needs", "Skill", "At least", "Add a skill…", "5D"),
    Ask("needs.1.count", "How many of those"),
)
_POWER = (
    NAME,
    TEXT,
    names("skills", "Force skills to roll", "Add a Force skill…"),
    Ask("difficulty", "Difficulty"),
    names("requires", "Powers needed first", "Add a power…"),
    Ask("kept_up", "Can be kept up"),
    Ask("dark", "A dark side power"),
    Ask("dark_points", "Dark Side Points for each use", "Only if it is a dark side power."),
    Ask("force_points", "A success costs", menu=((0, "Nothing"), (1, "A Force Point"))),
    Ask(
        "fallen",
        "Open to",
        menu=((None, "Anyone"), (True, "Only the fallen"), (False, "All but the fallen")),
    ),
)
_TEMPLATE = (
    NAME,
    TEXT,
    Ask("species", "Species"),
    Ask("force_sensitive", "Force-sensitive"),
    amounts("attributes", "Attributes", "Attribute", "Dice", "Add a Force skill…", "1D"),
    amounts("skills", "Skill dice", "Skill", "Dice added", "Add a skill…", "1D"),
    names("powers", "Powers", "Add a power…"),
    names("career_skills", "Career skills", "Add a skill…"),
    Ask("gear", "Gear", lines=2),
)

SECTIONS = (
    Section(
        "species",
        "",
        _SPECIES,
        {"budget": "18D", "ranges": {key: ["2D", "4D"] for key in _ATTRIBUTES}, "move": [10, 12]},
    ),
    Section("skills", "", _SKILL, {"attribute": "knowledge"}),
    Section("powers", "", _POWER),
    Section(
        "tags",
        "Balance Rating needed",
        (_SIDE, Ask("rating", "Rating", "From 1 to 5, if the power needs one.")),
        shown=lambda content: "balance" in content.tracks,
    ),
    Section(
        "templates",
        "",
        _TEMPLATE,
        {"species": "human", "attributes": dict.fromkeys(_ATTRIBUTES, "3D")},
    ),
    Section("acts", "", (NAME, _SIDE, Ask("tier", "Tier")), {"side": "light", "tier": 1}),
)
