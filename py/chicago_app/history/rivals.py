"""Between the history and the saves of matches: who is listed, and what each does to the other."""

from contextlib import suppress

from chicago.errors import InputError
from chicago.formats.record import Record, game_of, playable, read_time
from chicago.match import FRIEND, check_length, following, given_names, position_of
from chicago.statistics.rivals import Standing, rivals_in, standings_after
from chicago_app.storage import saves
from chicago_app.storage.local import Storage

# Of rivals listed and saves restored. Each save is sent to Python with every event, so costs time.
_MOST = 100
_CLEARED = "cleared"


def listed(standings: tuple[Standing, ...], storage: Storage) -> tuple[Standing, ...]:
    """Those in the history, and those whose match was begun since it was last cleared."""
    known = {saves.key_of(standing.latest) for standing in standings}

    def is_listed(record: Record) -> bool:
        # An invitation with no name and no roll may never have been sent.
        is_begun = record.rolled > 0 or bool(given_names(record.seats)[1])
        is_new = record.started > (storage.get(_CLEARED) or "")
        return saves.key_of(record) in known or (is_begun and is_new)

    saved = ((record, None) for record in saves.matches(storage) if is_listed(record))
    return rivals_in(standings_after(standings, saved))[:_MOST]


def find(standings: tuple[Standing, ...], seed: str) -> Record | None:
    """The latest game of the match with this seed."""
    return {saves.key_of(each.latest): each.latest for each in standings}.get(saves.MATCH + seed)


def game_to_go_on_from(latest: Record, storage: Storage) -> Record:
    return saves.read(storage, saves.key_of(latest)) or _checked(latest)


def restore_saves(standings: tuple[Standing, ...], storage: Storage) -> bool:
    """Brings the saves level with the history, as after an import. Says whether any changed."""
    has_changed = False
    for record in (standing.latest for standing in standings[-_MOST:]):
        key = saves.key_of(record)
        saved = saves.read(storage, key)
        if key not in storage or (saved and _gives_way(saved, record)):
            with suppress(InputError):
                saves.write(storage, _checked(record))
                has_changed = True
    return has_changed


def forget_past_games(storage: Storage) -> None:
    """Each match keeps its side and its place, so that its link still works."""
    now, saved = read_time(storage.world.timestamp), saves.matches(storage)
    if saved:
        storage.put(_CLEARED, now)
    for record in saved:
        if game_of(record).winner is not None:
            try:
                saves.write(storage, following(record, now))
            except InputError:
                storage.remove(saves.key_of(record))


def _checked(record: Record) -> Record:
    """The history counts a game by its summary, so it has not yet been played through."""
    assert record.match
    check_length(record.match)
    return playable(record.to_json())


def _gives_way(saved: Record, past: Record) -> bool:
    """The other side's backup must not move a player who has begun."""
    is_only_a_guess = saved.side == FRIEND and not any(position_of(saved))
    return (saved.side == past.side or is_only_a_guess) and position_of(saved) < position_of(past)
