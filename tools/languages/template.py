"""Every message in the sources, as Babel extracts them."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from tools import ROOT

# Which of each function's arguments are messages.
_KEYWORDS = {
    "_": (1,),
    "pgettext": ((1, "c"), 2),
    "counted": (1, 2),
    "phrase": (1,),
    "counted_phrase": (1, 2),
    "InputError": (2,),
}
_SOURCES = [
    # Its errors are about what a teacher or a pupil has typed. The library's other errors are
    # shown in English, under "Details".
    ("chicago/classroom.py", "python"),
    ("chicago_app/table/dice/**", "ignore"),
    ("chicago_app/**.py", "python"),
]


def extract() -> Catalog:
    """A message's place is a file with no line, so that an edit elsewhere changes no catalogue."""
    template = Catalog()
    found = extract_from_dir(
        ROOT / "py", _SOURCES, None, _KEYWORDS, ["Translators:"], strip_comment_tags=True
    )
    for file, _line, message, comments, context in found:
        template.add(message, None, [(file, 0)], auto_comments=comments, context=context)
    return template
