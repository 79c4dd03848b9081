"""An Edge D6 character, as its file stores it."""

from pydantic import Field

from forcebuilder.core.character import Character
from forcebuilder.core.stored import ById, Id, Line, Many, Number, Stored, Text


class Targets(Stored):
    targets: Many[Id] = ()
    edge: Id = ""


class Pick(Targets):
    """A minor or major option, and what it is spent on."""

    option: Id = ""
    set_aside: ById[Targets] = Field(default={})
    """What other options were spent on, kept so that going back to one loses nothing."""


class Milestone(Stored):
    minor: Many[Pick] = ()
    major: Pick = Field(default_factory=Pick)


class Build(Stored):
    species: Line = ""
    pronouns: Line = ""
    concept: Line = ""
    species_skill: Id = ""
    attributes: Many[Id] = ()
    role: Id = ""
    role_name: Line = ""
    role_bonuses: ById[Number] = Field(default={})
    """With `role_name`, typed in place of a role when house content is off."""
    edge: Id = ""
    milestones: Many[Milestone] = ()
    starting_milestones: Number | None = None
    starting_credits: Number | None = None
    milestone_credits: Number | None = None
    earned_credits: Number | None = None
    armour: Id = ""
    armour_qualities: Many[Id] = ()
    gear: ById[Number] = Field(default={})
    other_gear: Text = ""
    overrides: ById[Number] = Field(default={})
    """Numbers typed in place of the formulas of derived values."""


class EdgeCharacter(Character):
    build: Build = Field(default_factory=Build)
    planned: Many[Milestone] = ()
