"""Backups and spreadsheets on their way out. The page holds the file while it is written."""

from collections.abc import Sequence
from functools import partial

from chicago.formats import backup, spreadsheet
from chicago.formats.record import playable, read_record
from chicago_app.effects import Download, Write
from chicago_app.events import ArchiveRead
from chicago_app.history.state import Exporting, Outcome
from chicago_app.storage import saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.ui.direction import isolated
from chicago_app.ui.language import _, counted, listed, sentences
from chicago_app.ui.numbers import has_decimal_comma
from chicago_app.ui.phrases import counted_phrase, phrase
from chicago_app.ui.problems import Problem

# Small enough that a tap on the table does not wait long for Python.
_BACKUP_BATCH, _CSV_BATCH = 300, 60
# A text box that holds more than this is too slow to use.
_MOST_BYTES_TO_COPY = 3_000_000


def begin(job: Exporting, ticket: int, tab: Tab) -> None:
    job.decimal_comma = has_decimal_comma()
    job.scan.begin(ticket, _CSV_BATCH if job.as_csv else _BACKUP_BATCH, tab.storage)
    _begin_file(job, tab, () if job.as_csv else _save_lines(job, tab.storage))


def take_batch(job: Exporting, reply: ArchiveRead, tab: Tab) -> Outcome | None:
    games = [entry["record"] for entry in job.scan.advance(reply, tab.storage)]
    if job.as_csv:
        _write(job, "".join(job.sieve.sift(games, partial(_rows, job))), tab)
    else:
        _add_to_backup(job, job.sieve.sift(games, _line), tab)
    return _finish(job, tab) if job.scan.is_over else None


def export_set_aside(tab: Tab) -> Outcome:
    text = "\n".join(tab.storage.under(saves.SET_ASIDE).values())
    name = tab.world.file_name("set-aside.txt")
    tab.do(Write(text, afresh=True), Download(name, "text/plain"))
    return Outcome(_where_to_look([name]), (), len(text.encode(errors="replace")))


def _save_lines(job: Exporting, storage: Storage) -> list[str]:
    """Every match and pupil, and the player's own game if it is under way."""
    records = job.saves.sift(list(storage.under(saves.MATCH).values()), saves.checked)
    job.matches = len(records)
    records += job.saves.sift(list(storage.under(saves.CLASS).values()), saves.checked)
    job.pupils = len(records) - job.matches
    own = saves.read(storage)
    if own and saves.is_under_way(own):
        job.has_own_game = True
        records.append(own)
    return [backup.line_of(record.to_json()) for record in records]


def _rows(job: Exporting, game: object) -> str:
    return spreadsheet.write_rows(read_record(game), decimal_comma=job.decimal_comma)


def _line(game: object) -> str:
    """Only of a game that an import would take."""
    return backup.line_of(playable(game).to_json())


def _add_to_backup(job: Exporting, lines: list[str], tab: Tab) -> None:
    """A history past the limits of one backup goes on in another."""
    while lines:
        room, fitting = backup.MAX_BYTES - job.bytes_in_file - len(backup.CLOSING), 0
        for line in lines[: backup.MAX_GAMES - job.games_in_file]:
            room -= len(backup.BETWEEN) + len(line.encode())
            fitting += room >= 0
        if not fitting:
            _download(job, tab)
            _begin_file(job, tab)
            continue
        lead = backup.BETWEEN if job.games_in_file else ""
        _write(job, lead + backup.BETWEEN.join(lines[:fitting]), tab)
        job.games_in_file += fitting
        lines = lines[fitting:]


def _begin_file(job: Exporting, tab: Tab, save_lines: Sequence[str] = ()) -> None:
    job.games_in_file = job.bytes_in_file = 0
    header = spreadsheet.header(decimal_comma=job.decimal_comma)
    _write(job, header if job.as_csv else backup.opening(save_lines), tab)


def _write(job: Exporting, text: str, tab: Tab) -> None:
    tab.do(Write(text, afresh=not job.bytes_in_file))
    job.bytes_in_file += len(text.encode())


def _download(job: Exporting, tab: Tab) -> None:
    ending, kind = ("csv", "text/csv") if job.as_csv else ("json", "application/json")
    if job.scan.failure is not None:
        ending = f"incomplete.{ending}"
    name = tab.world.file_name(f"part-{len(job.files) + 1}.{ending}" if job.files else ending)
    if not job.as_csv:
        _write(job, backup.CLOSING, tab)
    tab.do(Download(name, kind))
    job.files.append(name)


def _finish(job: Exporting, tab: Tab) -> Outcome:
    games = job.sieve.seen - job.sieve.rejected
    if not (games or job.matches or job.pupils or job.has_own_game):
        if job.scan.failure is None:
            return Outcome(_("There are no past games to export."), _problems(job))
        refusal = phrase("Nothing was exported, as this browser would not open the stored history.")
        return Outcome(problems=(Problem(refusal, job.scan.failure),))
    _download(job, tab)
    packed = counted("Packed {count} game.", "Packed {count} games.", games)
    matches = counted(
        "The backup also holds {count} match.",
        "The backup also holds {count} matches.",
        job.matches,
    )
    pupils = counted(
        "It has {count} pupil’s place in a class.",
        "It has {count} pupils’ places in a class.",
        job.pupils,
    )
    said = sentences(
        packed,
        matches if job.matches else "",
        pupils if job.pupils else "",
        _("Your game under way is in it too.") if job.has_own_game else "",
        _where_to_look(job.files),
    )
    can_copy = len(job.files) == 1 and job.bytes_in_file <= _MOST_BYTES_TO_COPY
    return Outcome(said, _problems(job), job.bytes_in_file if can_copy else 0)


def _problems(job: Exporting) -> tuple[Problem, ...]:
    problems = []
    if job.scan.failure is not None:
        cause = phrase(
            "The export is incomplete, as this browser would not open the stored history."
        )
        problems.append(Problem(cause, job.scan.failure))
    elif job.scan.progress.done < job.scan.progress.total:
        cause = phrase("The export is incomplete, as another tab removed games meanwhile.")
        problems.append(Problem(cause))
    if left_out := job.sieve.rejected + job.saves.rejected + job.scan.undated:
        said = counted_phrase(
            "{count} stored game could not be read, and is left out of the export.",
            "{count} stored games could not be read, and are left out of the export.",
            left_out,
        )
        problems.append(Problem(said))
    return *problems, *job.sieve.problems(), *job.saves.problems()


def _where_to_look(files: list[str]) -> str:
    if len(files) == 1:
        return _("Look for {name} in your downloads.").format(name=isolated(files[0]))
    return counted(
        "Look for {count} file in your downloads, and keep it: {names}.",
        "Look for {count} files in your downloads, and keep them all: {names}.",
        len(files),
    ).format(names=listed(map(isolated, files)))
