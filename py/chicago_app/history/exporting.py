"""Exporting the history, as a backup or as a CSV of its rolls."""

import binascii
from contextlib import suppress

from chicago_app.effects import Download, Write
from chicago_app.history import outcomes
from chicago_app.history.export_files import ExportFile, key_of_part
from chicago_app.history.state import Outcome
from chicago_app.messages import FileTextWanted
from chicago_app.requests import ReadFile, RefusedError
from chicago_app.storage import saves
from chicago_app.storage.scan import Scan
from chicago_app.tab import Tab
from chicago_app.tasks import ArchiveTurn
from chicago_app.ui.direction import isolated
from chicago_app.ui.language import _, counted, listed, sentences
from chicago_app.ui.phrases import counted_phrase, phrase
from chicago_app.ui.problems import Problem

# A text box that holds more than this is too slow to use.
_MOST_BYTES_TO_COPY = 3_000_000


async def export(tab: Tab, kind: type[ExportFile]) -> None:
    """The player cannot cancel it: it goes on if the dialog is closed.

    Nothing is offered until the end. So a run that is lost with its worker leaves no file behind,
    and the next run starts the file again.
    """
    await ArchiveTurn()
    file, scan, refusal = kind(tab), Scan(tab.storage), None
    try:
        async for entries in scan.in_batches(file.games_in_a_batch):
            file.add([entry["record"] for entry in entries])
            tab.tasks.report(scan.progress)
    except RefusedError as error:
        # What could be read is still worth having, in a file that is named as incomplete.
        refusal = str(error)

    if file.games or file.also_holds:
        names = file.download(is_complete=refusal is None)
        exported = counted("Exported {count} game.", "Exported {count} games.", file.games)
        said = sentences(exported if file.games else "", file.also_holds, _where_to_look(names))
        can_copy = file.parts == 1 and file.bytes_in_part <= _MOST_BYTES_TO_COPY
        outcome = Outcome(said, _what_is_missing(file, scan, refusal), can_copy)
    elif refusal is None:
        said = _("There are no past games to export.")
        outcome = Outcome(said, _what_is_missing(file, scan, refusal))
    else:
        nothing = phrase("Nothing was exported, because this browser would not open the history.")
        outcome = Outcome(problems=(Problem(nothing, refusal),))
    outcomes.show(outcome, tab)


def export_set_aside(tab: Tab) -> None:
    """The saves that could not be read, just as they were found."""
    text = "\n".join(tab.storage.under(saves.SET_ASIDE).values())
    key, name = key_of_part(1), tab.world.file_name("set-aside.txt")
    tab.do(Write(key, text, afresh=True), Download(key, name, "text/plain"))
    outcomes.show(Outcome(_where_to_look([name]), can_copy=True), tab)


async def show_as_text(tab: Tab) -> None:
    """A page cannot know whether a download happened, so the file can be had as text too."""
    with suppress(RefusedError):
        content = binascii.a2b_base64(await ReadFile(key_of_part(1)))
        tab.tell(FileTextWanted(content.decode("utf-8-sig")))


def _what_is_missing(file: ExportFile, scan: Scan, refusal: str | None) -> tuple[Problem, ...]:
    problems = []
    if refusal is not None:
        said = phrase(
            "Some games are missing from the file, because this browser would not open the history."
        )
        problems.append(Problem(said, refusal))
    elif scan.progress.done < scan.progress.total:
        said = phrase(
            "Some games are missing from the file, because they were deleted in another tab "
            "during the export."
        )
        problems.append(Problem(said))
    if left_out := file.unreadable.count + scan.undated:
        said = counted_phrase(
            "{count} saved game could not be read, so it is not in the file.",
            "{count} saved games could not be read, so they are not in the file.",
            left_out,
        )
        problems.append(Problem(said, file.unreadable.details))
    return tuple(problems)


def _where_to_look(files: list[str]) -> str:
    if len(files) == 1:
        return _("Look for {name} in your downloads.").format(name=isolated(files[0]))
    return counted(
        "Look for {count} file in your downloads, and keep it: {names}.",
        "Look for {count} files in your downloads, and keep them all: {names}.",
        len(files),
    ).format(names=listed(map(isolated, files)))
