"""The editor for each kind of choice, as "module:Class". Each is imported on first use."""

from importlib import import_module

from forcebuilder.views.editors.base import Editor

EDITORS = {
    "one": "option_list:OptionList",
    "many": "option_list:OptionList",
    "amounts": "option_list:OptionList",
    "actions": "option_list:OptionList",
    "fields": "fields:FieldsEditor",
    "profile": "profile:ProfileEditor",
    "designer": "designer:Designer",
}


def editor_class(kind: str) -> type[Editor]:
    module, name = EDITORS[kind].split(":")
    found: type[Editor] = getattr(import_module(f"{__name__}.{module}"), name)
    return found
