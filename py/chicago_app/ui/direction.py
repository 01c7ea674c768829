"""Plain text in which left-to-right and right-to-left writing meet."""

from unicodedata import bidirectional

from chicago_app.ui.language import spoken

# The bidirectional classes that can turn left-to-right text around them.
_TURNING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF"}
# A name's own isolates could close the one that is put around it.
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
_RIGHT_TO_LEFT_MARK = "\u200f"


def isolated(name: str) -> str:
    """So that it cannot turn the rest of the sentence around, nor be turned by it."""
    name = name.translate(_ISOLATES)
    is_harmless = spoken().direction == "ltr" and _TURNING.isdisjoint(map(bidirectional, name))
    return name if is_harmless else f"\u2068{name}\u2069"


def for_pasting(line: str) -> str:
    """A chat sets each line in the direction of its first letter, which may be a name's."""
    return _RIGHT_TO_LEFT_MARK + line if spoken().direction == "rtl" else line
