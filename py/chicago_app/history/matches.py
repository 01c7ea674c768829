"""The list of matches. Their saves are all that it is made from."""

from chicago.dice import seed_at
from chicago.errors import InputError
from chicago.formats.record import Record, game_of
from chicago.match import position_of
from chicago.rules import REGULAR_ROLLS
from chicago_app import series
from chicago_app.history.state import Overview, Pair, Standing
from chicago_app.storage import saves
from chicago_app.storage.local import Storage

_PAGE = 20


def relist(overview: Overview, storage: Storage, *, longer: bool = False) -> None:
    newest_first = sorted(saves.matches(storage), key=lambda save: save.started, reverse=True)
    length = max(_PAGE, len(overview.matches)) + _PAGE * longer
    overview.match_count = len(newest_first)
    overview.matches = tuple(
        Standing(save, series.score_of(save, game_of(save).winner))
        for save in newest_first[:length]
    )


def find(overview: Overview, seed: str) -> Standing | None:
    return next((each for each in overview.matches if Pair.of(each.save).match_seed == seed), None)


def with_figures(overview: Overview) -> list[Pair]:
    return [Pair.of(save) for save, _ in overview.matches if any(position_of(save))]


def seeds_of_games(save: Record) -> list[str]:
    assert save.match
    return [seed_at(save.match.seed, game) for game in range(save.match.game + 1)]


def move_past_finished_games(storage: Storage) -> None:
    """One that stayed in its save would enter a cleared history again."""
    for save in saves.of_series(storage):
        if save.rolled >= REGULAR_ROLLS and game_of(save).winner is not None:
            try:
                saves.write(storage, saves.next_in_series(save, storage.world.timestamp))
            except InputError:
                storage.remove(saves.key_of(save))
