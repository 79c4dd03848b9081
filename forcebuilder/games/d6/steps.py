"""The steps of a build: creation, each adventure, equipment and play."""

from collections.abc import Iterator

from forcebuilder.core.address import Address
from forcebuilder.core.choice import Choice, Kind, Step
from forcebuilder.core.profile import profile_choice
from forcebuilder.core.text import count, dotted
from forcebuilder.games.d6 import actions, balance, creation, dice, play, powers
from forcebuilder.games.d6.dossier import D6, Bookmark, Downtime, pools
from forcebuilder.games.d6.fields import BELONGINGS
from forcebuilder.games.d6.log import BALANCE, FORCE_POINTS, WOUNDS


def _creation_choices(evaluation: D6) -> Iterator[Choice]:
    dossier, build = evaluation.state, evaluation.character.build
    if dossier.content.templates or build.template:
        prompt = "Start from a template, which replaces your dice, or from nothing"
        yield Choice(creation.TEMPLATE, Kind.ONE, "Template", prompt, made=bool(build.template))
    yield Choice(creation.SPECIES, Kind.ONE, "Species", "Choose a species")
    yield Choice(creation.SENSITIVE, Kind.ONE, "The Force", "Can you feel the Force?")
    status = dice.left(creation.attribute_pips_left(dossier, build))
    yield Choice(creation.ATTRIBUTES, Kind.AMOUNTS, "Attributes", "Place attribute dice", status)
    status = dice.left(creation.skill_pips_left(dossier, build))
    yield Choice(creation.SKILLS, Kind.AMOUNTS, "Skills", "Add skill dice", status)
    prompt, made = "One skill die buys three, each 1D above its skill", bool(build.specializations)
    yield Choice(creation.SPECIALIZATIONS, Kind.FIELDS, "Specialisations", prompt, status, made)
    if build.powers or dossier.power_slots:
        status = f"{len(set(build.powers))} of {dossier.power_slots} chosen"
        yield Choice(powers.POWERS, Kind.MANY, "Powers", "Choose your starting powers", status)
    prompt, marked = "Mark the skills of your profession", len(build.career_skills)
    status = f"{marked} marked · lifetime points buy the rest"
    yield Choice(creation.CAREER_SKILLS, Kind.MANY, "Career skills", prompt, status, bool(marked))
    yield profile_choice(evaluation.character)


def _creation(evaluation: D6) -> Step:
    build = evaluation.character.build
    species = evaluation.rules.name("species", build.species)
    summary = dotted(species, build.profession.strip()) or "Species, attributes and skills"
    return Step("0", "Creation", "Creation", summary, tuple(_creation_choices(evaluation)))


def _adventure(downtime: Downtime, after: Bookmark) -> Step:
    number, adventure, purchases = downtime.number, downtime.adventure, downtime.purchases
    status = f"{pools(after.points)} points left · {count(downtime.days, 'day')} of training"
    choices = [Choice(Address(number, "award"), Kind.FIELDS, "Award", "What did you earn?", status)]

    def add(key: str, kind: Kind, label: str, prompt: str, made: object) -> None:
        choices.append(Choice(Address(number, key), kind, label, prompt, status, bool(made)))

    learnt = sum(bool(each.power) for each in adventure.raises)
    add("raises", Kind.AMOUNTS, "Raises", "Buy raises", len(purchases) - learnt)
    if learnt or after.sensitive:
        add(
            "powers",
            Kind.MANY,
            "Powers",
            "Learn powers; a Force pip bought first brings one",
            learnt,
        )
    named = downtime.specialised
    add("specializations", Kind.FIELDS, "Specialisations", "Learn a new specialisation", named)
    if purchases:
        add("payment", Kind.FIELDS, "Payment", "Choose which pool pays for each raise", True)
    if adventure.gm or any(flag.word for purchase in purchases for flag in purchase.flags):
        add("gm", Kind.MANY, "GM’s word", "Record what the GM has granted", adventure.gm)
    award = f"+{adventure.career or 0}/{adventure.lifetime or 0}"
    summary = dotted(award, *dict.fromkeys(purchase.offer.name for purchase in purchases))
    heading = f"Adventure {number}"
    return Step(str(number), adventure.title.strip() or heading, heading, summary, tuple(choices))


def _equipment(evaluation: D6) -> Step:
    build = evaluation.character.build
    made = bool(build.gear or build.credits or build.profession)
    choice = Choice(BELONGINGS, Kind.FIELDS, "Equipment", "Your trade and its tools", made=made)
    summary = dotted(*(line.strip() for line in build.gear.split("\n", 3)[:3])) or "Nothing yet"
    return Step("", "Equipment", "Equipment", summary, (choice,))


def _play(evaluation: D6) -> Step:
    dossier = evaluation.state
    log, wound = dossier.log, dossier.content.wound(dossier.log.tracks[WOUNDS]).name
    force_points = count(log.tracks[FORCE_POINTS], "Force Point")
    points = dotted(f"{dossier.pools} points", force_points)
    choices = [
        Choice(actions.POINTS, Kind.ACTIONS, "Points", "Spend points on a roll", points),
        Choice(actions.WOUNDING, Kind.ACTIONS, "Wounds", "Take a hit, or recover", wound),
    ]
    if BALANCE in log.tracks:
        standing = dotted(balance.rating_name(log.balance), f"game session {log.session}")
        choices.insert(0, Choice(actions.ACTS, Kind.ACTIONS, "Acts", "What did you do?", standing))
    else:
        standing = count(log.tracks[actions.DARKNESS.key], "Dark Side Point")
        choices.append(
            Choice(actions.DARKNESS, Kind.ACTIONS, "Dark Side", "Slip, or atone", standing)
        )
    if log.history:
        prompt, status = (
            "What has happened; untick an event to strike it out",
            count(len(log.history), "event"),
        )
        choices.append(Choice(play.HISTORY, Kind.MANY, "History", prompt, status))
    summary = dotted(standing, force_points, wound)
    marked = tuple(choice._replace(made=bool(log.history)) for choice in choices)
    return Step("", "In play", "In play", summary, marked)


def steps(evaluation: D6) -> list[Step]:
    adventures = map(_adventure, evaluation.state.downtimes, evaluation.state.bookmarks[1:])
    return [_creation(evaluation), *adventures, _equipment(evaluation), _play(evaluation)]
