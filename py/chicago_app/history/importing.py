"""A backup on its way in, a batch at a time.

A note in localStorage stands from its first game to its last, so that one cut short is known.
Clearing the history in another tab takes the note away, and so stops the import.
"""

from chicago.formats.record import Record, read_record
from chicago_app.events import ArchiveWritten, Entry, FileRead
from chicago_app.history import restoring
from chicago_app.history.state import Importing, Outcome, Overview
from chicago_app.storage import archive, outbox, persistence, saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.ui.language import counted, sentences
from chicago_app.ui.phrases import Phrase, counted_phrase, phrase
from chicago_app.ui.problems import Problem

_UNDER_WAY = "importing:"


def take_batch(job: Importing, reply: FileRead, tab: Tab) -> Outcome | None:
    is_first, are_saves = job.file.total is None, job.file.done < job.file.saves
    games = job.file.advance(reply, tab.do)
    if is_first:
        _forget_note_by_name(job, tab.storage)
    if isinstance(games, Problem):
        return Outcome(problems=(games,))
    if is_first:
        tab.storage.put(_note_of(job), job.file.name)
        return _read_on(job, reply.ticket, tab)
    if _note_of(job) not in tab.storage:
        stopped = phrase("Another tab stopped the import. Import the file again to finish it.")
        return Outcome(problems=(Problem(stopped),))
    if are_saves:
        return _take_saves(job, job.saves.sift(games, saves.checked), reply.ticket, tab)
    read = job.sieve.sift(games, _with_entry)
    records = [record for record, _entry in read]
    restoring.restore(job, records, tab)
    restoring.bring_own_game_level(records, tab)
    tab.do(archive.first_try(reply.ticket, archive.longest_of(entry for _record, entry in read)))
    return None


def note_written(job: Importing, reply: ArchiveWritten, tab: Tab) -> Outcome | None:
    if job.own_game:
        archived = reply.found[0] if reply.found else None
        job.said_of_own_game = restoring.restore_own_game(job.own_game, archived, tab)
        job.own_game = None
        return _read_on(job, reply.ticket, tab)
    if reply.failure is not None:
        return Outcome(problems=(Problem(_refused_after(job.added), reply.failure),))
    written = [over for over, found in zip(reply.over, reply.found, strict=True) if over == found]
    job.added += written.count(None)
    job.extended += len(written) - written.count(None)
    again = archive.second_try(reply)
    if again.entries:
        tab.do(again)
        return None
    return _read_on(job, reply.ticket, tab)


def note_stopped(job: Importing, storage: Storage) -> str:
    """Gives the key of its note."""
    storage.put(_note_of(job), job.file.name)
    return _note_of(job)


def with_file_name(job: Importing, outcome: Outcome) -> Outcome:
    def named(said: Phrase | str) -> Phrase:
        return phrase("{file}: {said}", file=job.file.name, said=said)

    problems = tuple(Problem(named(text), detail) for text, detail in outcome.problems)
    return Outcome(outcome.text and str(named(outcome.text)), problems)


def cut_short(storage: Storage) -> tuple[str, ...]:
    """The names of the files whose import began and never ended."""
    return tuple(storage.under(_UNDER_WAY).values())


def forget_cut_short(overview: Overview | None, storage: Storage) -> None:
    storage.remove_under(_UNDER_WAY)
    if overview:
        overview.cut_short = ()


def _with_entry(game: object) -> tuple[Record, Entry]:
    record = read_record(game)
    return record, archive.entry_of(record)


def _take_saves(job: Importing, records: list[Record], ticket: int, tab: Tab) -> Outcome | None:
    restoring.restore(job, records, tab)
    job.pupils += restoring.restore_pupils(records, tab)
    own_games = [record for record in records if not saves.is_in_series(record)]
    if not own_games:
        return _read_on(job, ticket, tab)
    job.own_game, *others = own_games
    for record in others:
        outbox.add(tab.storage, record)
    tab.do(archive.peek(ticket, archive.entry_of(job.own_game)))
    return None


def _note_of(job: Importing) -> str:
    """By content, as a file that is downloaded again gets another name."""
    return _UNDER_WAY + job.file.digest if job.file.digest else _note_while_unread(job)


def _note_while_unread(job: Importing) -> str:
    return f"{_UNDER_WAY}{job.file.size}:{job.file.name}"


def _forget_note_by_name(job: Importing, storage: Storage) -> None:
    """A note may also go by the size alone, as an earlier release stored it."""
    for key in (_note_while_unread(job), f"{_UNDER_WAY}{job.file.size}"):
        if storage.get(key) == job.file.name:
            storage.remove(key)


def _read_on(job: Importing, ticket: int, tab: Tab) -> Outcome | None:
    if not job.file.is_read:
        tab.do(job.file.next_read(ticket))
        return None
    tab.storage.remove(_note_of(job))
    persistence.ask(tab.storage)
    return Outcome(_summary(job), (*job.sieve.problems(), *job.saves.problems()))


def _summary(job: Importing) -> str:
    had = job.sieve.seen - job.added - job.extended - job.sieve.rejected
    unread = job.sieve.rejected + job.saves.rejected
    # Translators: the count is of games, as in the next two.
    extended = counted(
        "Added later rolls to {count}.", "Added later rolls to {count}.", job.extended
    )
    matches = counted("Restored {count} match.", "Restored {count} matches.", len(job.restored))
    pupils = counted(
        "Restored {count} pupil’s place in a class.",
        "Restored {count} pupils’ places in a class.",
        job.pupils,
    )
    return sentences(
        counted("Added {count} game.", "Added {count} games.", job.added),
        extended if job.extended else "",
        counted("Already had {count}.", "Already had {count}.", had),
        counted("Could not read {count}.", "Could not read {count}.", unread),
        matches if job.restored else "",
        pupils if job.pupils else "",
        job.said_of_own_game,
    )


def _refused_after(added: int) -> Phrase:
    return counted_phrase(
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {count} game.",
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {count} games.",
        added,
    )
