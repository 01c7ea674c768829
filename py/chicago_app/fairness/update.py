"""Which game is checked, and whether its seed may be shown."""

from dataclasses import replace

from chicago.dice import play_out
from chicago.formats.record import Record, game_of
from chicago_app import events as on
from chicago_app.fairness.state import Fair
from chicago_app.game import CurrentGame
from chicago_app.messages import CheckChosen, Message
from chicago_app.storage import saves
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens


def update(event: on.Event | Message, tab: Tab) -> None:
    match event:
        case on.Clicked(Opens.FAIR):
            record = _as_far_as_played(tab.current)
            tab.dialogs.open(Fair(record, _is_secret(record, tab)))
        case CheckChosen(record):
            tab.dialogs.open(Fair(record, _is_secret(record, tab), is_unfolded=True))


def _as_far_as_played(current: CurrentGame) -> Record:
    if not current.replay:
        return current.record
    whole = play_out(current.record.seed, current.replay.stops_after)
    return replace(current.record, rolled=len(whole.rolls))


def _is_secret(record: Record, tab: Tab) -> bool:
    """The seed of a game that can still be played would tell its dice."""
    in_play = [saves.read(tab.storage), *(game.record for game in saves.of_series(tab.storage))]
    if not tab.current.replay:
        in_play.append(tab.current.record)
    copies = [each for each in in_play if each and each.seed == record.seed]
    return _is_unfinished(record) and any(map(_is_unfinished, copies))


def _is_unfinished(record: Record) -> bool:
    return game_of(record).winner is None
