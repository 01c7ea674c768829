"""The events that concern storage alone, and what waits in memory while it refuses."""

from chicago.formats.record import read_record
from chicago_app import events as on
from chicago_app.effects import Persist
from chicago_app.kinds import MATCH_PREFIX, OWN_KEY, SERIES_PREFIXES
from chicago_app.messages import Message, SaveChanged
from chicago_app.requests import Sleep
from chicago_app.storage import outbox, saves
from chicago_app.storage.restoring import restore
from chicago_app.tab import Tab

# No event tells a page that there is room again.
_MS_BETWEEN_TRIES = 1000


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.StoreRefused(key):
            is_save = key == OWN_KEY or key.startswith(SERIES_PREFIXES)
            tab.storage.hold(event, is_game=is_save or key.startswith(outbox.PREFIX))
            if is_save:
                tab.storage.warn_unsaved()
            if key.startswith(MATCH_PREFIX):
                tab.storage.remove(saves.MATCHES_CHECKED)
        case on.Installed():
            tab.do(Persist())


def follow_up(tab: Tab) -> None:
    """After each event."""
    # Another tab has written where these were to go. Their rolls go to the history, and a save that
    # is behind one of them is brought up to it.
    for record in map(read_record, tab.storage.overtaken):
        outbox.add(tab, record)
        if restore([record], tab.storage).changed:
            tab.tell(SaveChanged())
    if not tab.storage.has_unsaved():
        tab.tasks.cancel(_keep_trying)
    elif not tab.tasks.has(_keep_trying):
        tab.tasks.start(_keep_trying)


async def _keep_trying(tab: Tab) -> None:
    """Any call makes the held writes again, so this only has to bring calls about."""
    while True:
        await Sleep(_MS_BETWEEN_TRIES)
        # The archive may have room before localStorage does.
        if outbox.has_unsaved_games(tab.storage) and not outbox.is_sending(tab):
            outbox.send(tab)
