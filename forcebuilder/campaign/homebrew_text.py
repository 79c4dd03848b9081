"""What a piece of homebrew does, in the words of the editor that it was made in."""

from collections.abc import Iterator
from string import Template
from typing import Any

from forcebuilder import games
from forcebuilder.core.build.rules import Rules
from forcebuilder.core.build.trait_text import trait_paragraphs
from forcebuilder.core.content.entry_forms import (
    ITEM,
    KEY,
    NAME,
    TEXT,
    FormField,
    FormSection,
    path_of,
)
from forcebuilder.core.content.pack import Content, Entry, EntryKind
from forcebuilder.core.content.shape import FieldPath, Shape, shape_of
from forcebuilder.core.content.trait_forms import PRICE
from forcebuilder.core.content.traits import Pickable, Trait
from forcebuilder.core.text import dotted, minus, signed

_UNPRINTED_FIELDS = (NAME.field, TEXT.field, "short", "group")
_SHARED_KEYS = Pickable.model_fields.keys() - Entry.model_fields.keys()
"""The keys that `trait_paragraphs` words, in the same way as the Rules pages."""


def _value_at(data: Any, path: FieldPath) -> Any:
    """Returns None where the data has nothing."""
    for step in path:
        if not data:
            return None
        if isinstance(data, list):
            data = dict(enumerate(data))
        data = data.get(step)
    return data


def _value_text(content: Content, shape: Shape, value: Any, field: FormField) -> str:
    if shape.ref:
        target = content.targets(shape.ref).get(value)
        return target.name if target else str(value)
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, int | float):
        return signed(value) if field.field == "to_hit" else minus(value)
    text = " ".join(str(value).split())
    if field.placeholders:
        template = Template(text)
        return template.safe_substitute({name: f"[{name}]" for name in template.get_identifiers()})
    return text


def _row_text(content: Content, shape: Shape, key: object, item: Any, field: FormField) -> str:
    """Words one row of a table: what it is about, and then its figures, each with its heading."""
    names = []
    figures = []
    for column, heading in field.columns.items():
        if column == KEY:
            names.append(_value_text(content, shape.inner["key"], key, field))
            continue
        path = path_of(column)
        cell = _value_at(item, path)
        if cell is None:
            continue
        text = _value_text(content, shape.at(0, *path), cell, field)
        # A row that is a bare list, such as the two ends of a range of dice, holds only figures.
        is_figure = not isinstance(cell, str) or isinstance(item, list)
        if is_figure and column != ITEM:
            figures.append(f"{heading.lower()} {text}")
        else:
            names.append(text)
    if figures:
        return f"{' '.join(names)} ({', '.join(figures)})"
    return " ".join(names)


def _table_text(content: Content, shape: Shape, table: Any, field: FormField) -> str:
    if field.flat:
        row: Any = field.flat.row
        shape = Shape("list", inner={"item": shape_of(row)})
        table = field.flat.to_rows(table)
    rows = table.items() if isinstance(table, dict) else enumerate(table)
    return ", ".join(_row_text(content, shape, key, item, field) for key, item in rows)


def _field_text(content: Content, shape: Shape, value: Any, field: FormField) -> str:
    if field.columns:
        return f"{field.label}: {_table_text(content, shape, value, field)}"
    if field.menu:
        return f"{field.label}: {dict(field.menu).get(value, value)}"
    if isinstance(value, bool):
        return field.label if value else f"{field.label}: no"
    return f"{field.label}: {_value_text(content, shape, value, field)}"


def _own_fields(content: Content, section: FormSection, entry: Entry) -> Iterator[str]:
    """Words each field that is not at its default, apart from the keys that all games share."""
    data = entry.model_dump(mode="json", exclude_defaults=True)
    shape = shape_of(type(entry))
    for field in section.fields:
        # A text with placeholders is a power's effect, and not the description that heads it.
        if not field.printed or (field.field in _UNPRINTED_FIELDS and not field.placeholders):
            continue
        if isinstance(entry, Trait) and field.path[0] in _SHARED_KEYS:
            continue
        value = _value_at(data, field.path)
        if value in (None, "", [], {}):
            continue
        if field.field == PRICE.field:
            yield f"{field.label}: {value:,} {'credit' if value == 1 else 'credits'}"
        else:
            yield _field_text(content, shape.at(*field.path), value, field)


def describe_entry(game_id: str, rules: Rules[Any], kind: EntryKind, key: str) -> str:
    """Words the figures of an entry and of its parts, and then what it needs and gives."""
    content = rules.everything
    figures: list[str] = []
    lines: list[str] = []
    paragraphs = []
    for section in games.parts(game_id).homebrew_forms():
        entry = getattr(content, section.kind).get(key)
        if entry is None or section.kind not in (kind.id, *kind.parts):
            continue
        figures += [*_own_fields(content, section, entry), section.figures(content, key)]
        lines += section.lines(rules, key)
        if isinstance(entry, Trait):
            paragraphs += trait_paragraphs(rules, entry)
    return "\n".join(line for line in (dotted(*figures), *lines, " ".join(paragraphs)) if line)
