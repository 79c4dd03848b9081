"""One character, in each layout in which people post stat blocks."""

from forcebuilder import games
from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.importing import ImportSource
from forcebuilder.storage.importing import import_character

BOOK = """Dock Marshal
Type: Port official
DEXTERITY 3D+1
Blaster 5D, blaster: hold-out blaster 6D+1, melee
combat 4D
KNOWLEDGE 2D+2
Streetwise 4D+2
MECHANICAL 2D
PERCEPTION 3D
STRENGTH 2D+1
Climbing/jumping 3D
TECHNICAL 1D+2
Force Points: 2
Character Points: 7
Move: 11
Equipment: Comlink, hold-out
blaster (3D)
"""
LAYOUTS = {
    "book": BOOK,
    "coloured": BOOK.replace("Dock Marshal", "\x1b[1;32mDock Marshal\x1b[0m"),
    "paragraph": "Dock Marshal. DEX 3D+1, blaster 5D, blaster: hold-out blaster 6D+1, melee combat "
    "4D, KNO 2D+2, streetwise 4D+2, MEC 2D, PER 3D, STR 2D+1, climb/jump 3D, TEC 1D+2. Force "
    "points: 2. Character points: 7. Move: 11. Hold-out blaster (3D), comlink.",
    "all stats": "Dock Marshal. All stats are 2D except: Dexterity 3D+1, blaster 5D (hold-out "
    "blaster 6D+1), melee combat 4D, Knowledge 2D+2, streetwise 4D+2, Perception 3D, Strength "
    "2D+1, climbing 3D, Technical 1D+2. FP 2, CP 7. Move: 11. Gear: comlink, hold-out blaster",
    "brackets": """**Dock Marshal:**
DEX 3D+1 (Blaster 5D, Hold-out Blaster 6D+1, Melee 4D), KNO 2D+2 (Streetwise 4D+2), MEC 2D,
PER 3D, STR 2D+1 (Climbing/Jumping 3D), TEC 1D+2
Move: 11  ·  FP 2 / DSP 0 / CP 7
Gear: comlink; hold-out blaster""",
    "markdown": """# People of the port
### 4.2 — Dock Marshal
**Stats:**
- DEX 3D+1 — Blaster 5D, (s) hold-out blaster 6D+1, *Melee Combat* 4D
- KNO 2D+2 — Streetwise 4D+2
- MEC 2D
- PER 3D
- STR 2D+1 — Climbing/Jumping 3D
- TEC 1D+2

**Move:** 11   **Force Points:** 2   **Character Points:** 7
#### Equipment
- Comlink
- Hold-out blaster: 3D damage""",
    "tables": """## Dock Marshal
| DEX | KNO | MEC | PER | STR | TEC |
|---|---|---|---|---|---|
| 3D+1 | 2D+2 | 2D | 3D | 2D+1 | 1D+2 |

| Skill | Dice |
|:--|--:|
| Blaster | 5D |
| Blaster (hold-out blaster) | 6D+1 |
| Melee combat | 4D |
| Streetwise | 4D+2 |
| Climbing/jumping | 3D |

Move\t11\tForce Points\t2
Character Points\t7
Equipment\tcomlink, hold-out blaster""",
    "a cell to a line": "Dock Marshal\n7\nCharacter Points\n2\nForce Points\n11\nMove\nN\n"
    "Force Sensitive\n\nDexterity\n3D+1\n\nName\nDice\nBlaster\n5D+0\nMelee Combat\n4D\n\n"
    "Dexterity Specializations\n\nName\nDice\nBlaster: hold-out blaster\n6D+1\nPerception\n3D\n"
    "Knowledge\n2D+2\nStreet Wise\n4D+2\nStrength\n2D+1\nClimbing/Jumping\n3D\nMechanical\n2D\n"
    "Technical\n1D+2\n\nEquipment\n\n  • Comlink\n\n  • Hold-out blaster",
    "label above value": "Name:\nDock Marshal\nDEXTERITY: \n3d6+1\nBlaster.....5D\nBlaster - "
    "hold-out blaster 6D+1\nMelee combat: 4D\nKNOWLEGE: \n2D + 2\nStreetwise 4D+2\n"
    "MECHANICAL:\n2D\n"
    "PERCEPTION:\n3D\nSTRENGTH:\n2D+1\nClimbing/Jumping +0D+2\nTECHNICAL:\n1D+2\nForce Points:\n2\n"
    "Character Points:\n7\nMove: \n11\nEquipment: \nComlink, hold-out blaster",
    "yaml": """- name: "Dock Marshal"
  attributes:
    dexterity: 3D+1
    knowledge: 2D+2
    mechanical: 2D
    perception: 3D
    strength: 2D+1
    technical: 1D+2
  skills:
    blaster: 5D
    hold-out_blaster: 6D+1
    melee_combat: 4D
    streetwise: 4D+2
    climbing_jumping: 3D
  gear:
    - comlink
    - hold-out blaster
  move: 11
  force_points: 2
  character_points: 7""",
}
ATTRIBUTES = "DEX 3D, KNO 2D, MEC 2D, PER 3D, STR 2D, TEC 2D\n"


def imported(text, game="", **corrections):
    return import_character(ImportSource(text.encode(), corrections), games.STAT_BLOCK, game)


def values(result):
    return {key: each.amount for key, each in evaluate(result.character, None, {}).values.items()}
