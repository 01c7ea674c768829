"""A backup on its way in, a batch at a time.

A note in localStorage stands from its first game to its last, so that one cut short is known.
Clearing the history in another tab takes the note away, and so stops the import.
"""

from chicago.formats.record import read_record
from chicago_app.events import ArchiveWritten, FileRead
from chicago_app.history.state import Importing, Outcome, Overview
from chicago_app.storage import archive, persistence
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.ui.language import _, ngettext, sentences
from chicago_app.ui.numbers import number
from chicago_app.ui.problems import Problem

_UNDER_WAY = "importing:"


def take_batch(job: Importing, reply: FileRead, tab: Tab) -> Outcome | None:
    is_first = job.file.total is None
    games = job.file.advance(reply, tab.do)
    if isinstance(games, Problem):
        return Outcome(problems=(games,))
    if is_first:
        tab.storage.put(_note_of(job), job.file.name)
        return _read_on(job, reply.ticket, tab)
    if _note_of(job) not in tab.storage:
        stopped = _("Another tab stopped the import. Import the file again to finish it.")
        return Outcome(problems=(Problem(stopped),))
    entries = job.sieve.sift(games, lambda game: archive.entry_of(read_record(game)))
    tab.do(archive.first_try(reply.ticket, archive.longest_of(entries)))
    return None


def note_written(job: Importing, reply: ArchiveWritten, tab: Tab) -> Outcome | None:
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


def cut_short(storage: Storage) -> tuple[str, ...]:
    """The names of the files whose import began and never ended."""
    return tuple(storage.under(_UNDER_WAY).values())


def forget_cut_short(overview: Overview | None, storage: Storage) -> None:
    storage.remove_under(_UNDER_WAY)
    if overview:
        overview.cut_short = ()


def _note_of(job: Importing) -> str:
    # By size, as a file that is downloaded again gets another name.
    return f"{_UNDER_WAY}{job.file.size}"


def _read_on(job: Importing, ticket: int, tab: Tab) -> Outcome | None:
    if not job.file.is_read:
        tab.do(job.file.next_read(ticket))
        return None
    tab.storage.remove(_note_of(job))
    persistence.ask(tab.storage)
    return Outcome(_summary(job), tuple(job.sieve.problems()))


def _summary(job: Importing) -> str:
    added = ngettext("Added {games} game.", "Added {games} games.", job.added)
    had = job.file.done - job.added - job.extended - job.sieve.rejected
    extended = _("Added later rolls to {games}.").format(games=number(job.extended))
    return sentences(
        added.format(games=number(job.added)),
        extended if job.extended else "",
        _("Already had {games}.").format(games=number(had)),
        _("Could not read {games}.").format(games=number(job.sieve.rejected)),
    )


def _refused_after(added: int) -> str:
    return ngettext(
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {games} game.",
        "This browser’s storage is blocked or full, "
        "so the import stopped after adding {games} games.",
        added,
    ).format(games=number(added))
