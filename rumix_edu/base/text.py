"""Text as people type or paste it."""

import re
import unicodedata

from rumix_edu.base.errors import RumixError, quote

LONGEST = 4000
# Invisible marks, and all that XML forbids.
_UNSEEN = re.compile(
    "[\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\x00-\x08\x0e-\x1b\x7f\ud800-\udfff\ufffe\uffff]"
)


def clean(text: object, what: str, longest: int = LONGEST) -> str:
    """Typed text without invisible marks, or an error if it is not text of a sensible size."""
    if not isinstance(text, str):
        raise RumixError(f"{quote(text)} is not {what}. Write it as text, in quotation marks.")
    if len(text) > longest:
        raise RumixError(f"That is too long for {what}: the limit is {longest} characters.")
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).strip()
