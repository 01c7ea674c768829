"""A note in localStorage for each import that has begun and not ended. It holds the file's name.

A note that is still there later tells the player that the import was cut short. And clearing the
history in another tab takes the note away, which tells the import to stop.
"""

from chicago_app.storage.local import Storage

PREFIX = "importing:"


def key_by_content(digest: str) -> str:
    """Not by name, as a file that is downloaded again gets another."""
    return PREFIX + digest


def key_while_unread(size: int, name: str) -> str:
    """For a file whose import was stopped before its content was known."""
    return f"{PREFIX}{size}:{name}"


def file_names(storage: Storage) -> tuple[str, ...]:
    return tuple(storage.under(PREFIX).values())
