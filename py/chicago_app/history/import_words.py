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
    "The import stopped when you closed the history. Import the file again to finish it."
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
    said = phrase(
        "The file could not be read. It may be a folder, or it may have been moved. Choose "
        "it again."
    )
    return _failure(said, refusal)


def bad_file(error: InputError) -> Outcome:
    match error.code:
        case "not-a-backup":
            said = phrase("This file isn’t a Chicago backup. Choose one that the game exported.")
        case "later-version":
            said = phrase(
                "This backup is from a newer version of Chicago. Reload the page while you are "
                "online, and try again."
            )
        case "too-large":
            # Translators: the numbers are 100,000 and 50.
            said = phrase(
                "This file is too large. A backup can hold up to {games} games or {megabytes} MB.",
                games=MAX_GAMES,
                megabytes=MAX_BYTES // 1_000_000,
            )
        case _:
            said = phrase(
                "This file has been edited or damaged. Use the original, or export it again."
            )
    return _failure(said, error)


def stopped_by_another_tab() -> Outcome:
    said = phrase(
        "The import was stopped by the game in another tab. Import the file again to finish it."
    )
    return Outcome(problems=(Problem(said),))


def storage_refused(file: ChosenFile, refusal: RefusedError) -> Outcome:
    said = phrase(
        "The import stopped, because this browser’s storage is full or blocked. Free some "
        "space on this device, and import the file again."
    )
    return Outcome(_added(file.stored.added), (Problem(said, str(refusal)),))


def _added(games: int) -> str:
    return counted("Added {count} game.", "Added {count} games.", games) if games else ""


def own_game_is_in_the_history() -> str:
    return _(
        "You can keep playing your current game. The unfinished game from the backup is now "
        "under “Past games”."
    )


def own_game_is_restored(*, is_on_table: bool, has_displaced: bool) -> str:
    where = _("The unfinished game from the backup is ready to play.")
    if not is_on_table:
        where = _("To play the unfinished game from the backup, choose “Back to your own game”.")
    displaced = _("The game that you had started on this device is now under “Past games”.")
    return sentences(where, displaced if has_displaced else "")


def finished(file: ChosenFile, games: int, unreadable: Unreadable) -> Outcome:
    """`games` is how many of the file's past games could be read."""
    added, extended = file.stored.added, file.stored.extended
    had = games - added - extended
    matches, pupils = (
        sum(key.startswith(prefix) for key in file.restored_saves)
        for prefix in (MATCH_PREFIX, CLASS_PREFIX)
    )
    of_extended = counted(
        "Added the missing rolls of {count} game.",
        "Added the missing rolls of {count} games.",
        extended,
    )
    of_had = counted("You already had {count} game.", "You already had {count} games.", had)
    of_matches = counted("Restored {count} match.", "Restored {count} matches.", matches)
    of_pupils = counted(
        "Restored the class games of {count} pupil.",
        "Restored the class games of {count} pupils.",
        pupils,
    )
    of_games = sentences(_added(added), of_extended if extended else "", of_had if had else "")
    if file.was_restarted and games:
        # The lost worker had stored some games, which now look as if they were there before.
        of_games = counted(
            "The history now has {count} game from this backup.",
            "The history now has {count} games from this backup.",
            games,
        )
    said = sentences(
        of_games,
        of_matches if matches else "",
        of_pupils if pupils else "",
        file.said_of_own_game,
    )
    if not unreadable.count:
        return Outcome(said or _("This backup has nothing new to add."))
    left_out = counted_phrase(
        "{count} game in the backup could not be read, so it was left out.",
        "{count} games in the backup could not be read, so they were left out.",
        unreadable.count,
    )
    return Outcome(said, (Problem(left_out, unreadable.details),))


def _failure(said: Phrase, cause: Exception) -> Outcome:
    return Outcome(problems=(Problem(said, str(cause)),))
