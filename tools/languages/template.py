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
    # Their errors are about codes and links, which a player types and can put right. The rest of
    # the library's are about the inside of a file, and are shown in English under "Details".
    *(
        (f"chicago/{name}.py", "python")
        for name in (
            "classroom",
            "match",
            "formats/link",
            "formats/link_pairs",
            "formats/invitation",
        )
    ),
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
