"""The events that concern storage alone."""

from chicago_app import events as on
from chicago_app.effects import Persist
from chicago_app.kinds import MATCH_PREFIX, OWN_KEY, SERIES_PREFIXES
from chicago_app.messages import Message
from chicago_app.storage import outbox, saves
from chicago_app.tab import Tab


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.StoreRefused(key, text):
            is_save = key == OWN_KEY or key.startswith(SERIES_PREFIXES)
            tab.storage.hold_refused(key, text, is_game=is_save or key.startswith(outbox.PREFIX))
            if is_save:
                tab.storage.warn_unsaved()
            if key.startswith(MATCH_PREFIX):
                tab.storage.remove(saves.MATCHES_CHECKED)
        case on.Installed():
            tab.do(Persist())
