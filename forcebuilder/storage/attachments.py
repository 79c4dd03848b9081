"""The files attached to a PDF."""

import io
import logging

from pypdf import PdfReader
from pypdf.errors import FileNotDecryptedError

from forcebuilder.storage.files import UnreadableError

# Its notes on malformed PDFs mean nothing to a player, who gets our message instead.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def attached(pdf: bytes, suffix: str) -> list[bytes]:
    try:
        files = PdfReader(io.BytesIO(pdf)).attachment_list
        found = [file.content for file in files if file.name.lower().endswith(suffix)]
    except FileNotDecryptedError as fault:
        raise UnreadableError("The PDF is locked with a password.") from fault
    except Exception as fault:  # pypdf raises errors of many types for a damaged file.
        raise UnreadableError("It is damaged, or not a PDF.") from fault
    if not found:
        raise UnreadableError(
            "The PDF has no character attached. Only one made with Export PDF has, "
            "not one that was printed to a file."
        )
    return found
