"""The replies from storage that no feature waits for."""

from chicago_app import events as on
from chicago_app.effects import NO_TICKET, Persist
from chicago_app.messages import Message
from chicago_app.storage import outbox, saves
from chicago_app.storage.local import Storage


def update(storage: Storage, event: on.Event | Message) -> None:
    match event:
        case on.StoreRefused(key, text):
            is_save = key == saves.GAME or key.startswith(saves.OF_SERIES)
            storage.hold_refused(key, text, is_game=is_save or key.startswith(outbox.PREFIX))
            if is_save:
                storage.warn_unsaved()
            if key.startswith(saves.MATCH):
                storage.remove(saves.MATCHES_LEVEL)
        case on.ArchiveWritten(ticket) if ticket == NO_TICKET:
            outbox.note_written(storage, event)
        case on.Installed():
            storage.request(Persist())
