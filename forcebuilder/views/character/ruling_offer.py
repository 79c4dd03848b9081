"""The offer of a ruling's new default to a character that is in no campaign."""

from PySide6.QtWidgets import QWidget

from forcebuilder.campaign.evaluating import evaluate
from forcebuilder.core.build.character import Character
from forcebuilder.core.content.pack import Ruling
from forcebuilder.core.stored import replace_at
from forcebuilder.models.document import CharacterDocument
from forcebuilder.models.ruling_offer import Difference, difference, outdated_ruling, with_default
from forcebuilder.storage.settings import Settings
from forcebuilder.views.ruling_offer import RulingOffer


class CharacterOffer(RulingOffer):
    def __init__(
        self, ruling: Ruling, document: CharacterDocument, settings: Settings, view: QWidget
    ) -> None:
        super().__init__(ruling, settings, view)
        self._document = document
        document.changed.connect(self.refresh)
        self.refresh()

    def file_key(self) -> str:
        return str(self._document.path or self._document.character.id)

    def is_open(self) -> bool:
        if self._document.character.campaign:
            return False
        return outdated_ruling(self._document.evaluation.rules) is not None

    def _changed(self) -> Character:
        character = self._document.character
        return replace_at(character, ["rulings"], with_default(character.rulings, self.ruling))

    def differences(self) -> list[Difference]:
        return [difference(self._document.evaluation, evaluate(self._changed()))]

    def change(self) -> None:
        self._document.replace(self._changed(), self.ruling.name)
