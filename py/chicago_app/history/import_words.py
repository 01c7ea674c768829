"""What the player is told of an import.

There is one sentence for each kind of problem. The exact cause, such as a line or a field, is the
library's English message, and goes under "Details".
"""

from chicago.errors import InputError
from chicago.formats.backup import MAX_BYTES, MAX_GAMES
from chicago_app.history.state import ChosenFile, Outcome
from chicago_app.kinds import CLASS_PREFIX, MATCH_PREFIX
from chicago_app.requests import RefusedError
from chicago_app.storage.unreadable import Unreadable
from chicago_app.ui.language import _, counted, sentences
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import Phrase, counted_phrase, phrase
from chicago_app.ui.problems import Problem

STOPPED_BY_CLOSING = phrase(
    "Closing the history stopped the import. Import the file again to finish it."
)


def about_file(file: ChosenFile, outcome: Outcome) -> Outcome:
    """If several files were chosen together, each sentence says which one it is about."""

    def named(said: Phrase | str) -> Phrase:
        return phrase("{file}: {said}", file=file.name, said=said)

    text, problems = outcome.text, outcome.problems
    if file.is_one_of_many:
        text = text and str(named(text))
        problems = tuple(Problem(named(said), detail) for said, detail in problems)
    return Outcome(text, problems, notice=NoticeKind.IMPORT)


def could_not_open(refusal: RefusedError) -> Outcome:
    said = phrase("The file could not be read. It may be a folder, or have been moved or changed.")
    return _failure(said, refusal)


def bad_file(error: InputError) -> Outcome:
    match error.code:
        case "not-a-backup":
            said = phrase("This file isn’t a Chicago backup. Choose one that the game exported.")
        case "later-version":
            said = phrase(
                "This backup is from a later version of Chicago. "
                "Reload the page while you are online, and try again."
            )
        case "too-large":
            # Translators: the numbers are 100,000 and 50.
            said = phrase(
                "This file is too large. A backup can hold {games} games or {megabytes} MB.",
                games=MAX_GAMES,
                megabytes=MAX_BYTES // 1_000_000,
            )
        case _:
            said = phrase(
                "This file has been edited or damaged. Use the original, or export it again."
            )
    return _failure(said, error)


def stopped_by_another_tab() -> Outcome:
    said = phrase("Another tab stopped the import. Import the file again to finish it.")
    return Outcome(problems=(Problem(said),))


def storage_refused(file: ChosenFile, refusal: RefusedError) -> Outcome:
    said = counted_phrase(
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {count} game.",
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {count} games.",
        file.stored.added,
    )
    return _failure(said, refusal)


def own_game_is_in_the_history() -> str:
    return _("You have a game under way, so the backup’s is in the history as unfinished.")


def own_game_is_restored(*, is_on_table: bool, has_displaced: bool) -> str:
    where = _("Your game under way is back on the table.")
    if not is_on_table:
        where = _("Your own game is restored, and goes on when you leave this one.")
    displaced = _("The shorter game that it replaces is in the history as unfinished.")
    return sentences(where, displaced if has_displaced else "")


def finished(file: ChosenFile, games: int, unreadable: Unreadable) -> Outcome:
    """`games` is how many of the file's past games could be read."""
    added, extended = file.stored.added, file.stored.extended
    had = games - added - extended
    matches, pupils = (
        sum(key.startswith(prefix) for key in file.restored_saves)
        for prefix in (MATCH_PREFIX, CLASS_PREFIX)
    )
    # Translators: the count is of games, as in the next two.
    of_extended = counted(
        "Added later rolls to {count}.", "Added later rolls to {count}.", extended
    )
    of_matches = counted("Restored {count} match.", "Restored {count} matches.", matches)
    of_pupils = counted(
        "Restored {count} pupil’s place in a class.",
        "Restored {count} pupils’ places in a class.",
        pupils,
    )
    of_games = sentences(
        counted("Added {count} game.", "Added {count} games.", added),
        of_extended if extended else "",
        counted("Already had {count}.", "Already had {count}.", had),
    )
    if file.was_restarted:
        # The lost worker had stored some games, which now look as if they were there before.
        of_games = counted(
            "The history now has {count} game from this backup.",
            "The history now has {count} games from this backup.",
            games,
        )
    said = sentences(
        of_games,
        counted("Could not read {count}.", "Could not read {count}.", unreadable.count),
        of_matches if matches else "",
        of_pupils if pupils else "",
        file.said_of_own_game,
    )
    left_out = phrase("Games that could not be read were left out.")
    return Outcome(said, (Problem(left_out, unreadable.details),) if unreadable.count else ())


def _failure(said: Phrase, cause: Exception) -> Outcome:
    return Outcome(problems=(Problem(said, str(cause)),))
