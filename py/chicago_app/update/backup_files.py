"""A chosen backup, on its way to an import or a pool.

It is read whole and checked once. Its games would swell the state, so they are written back over
the page's copy of the file, a batch to a line, and each line is then read in its turn.
"""

import binascii
import json
from dataclasses import replace
from itertools import accumulate

from chicago.errors import InputError
from chicago.formats import backup
from chicago.formats.jsontext import compact
from chicago_app.effects import ReadFile, Write
from chicago_app.events import FileRead
from chicago_app.problems import Problem
from chicago_app.update.step import Step
from chicago_app.words import history as words
from chicago_app.work import BackupFile

# Using a game means playing it through, and a roll must not wait long for that.
GAMES_IN_A_BATCH = 200


def next_read(ticket: int, file: BackupFile) -> ReadFile:
    if file.total is not None:
        start, end = file.offsets[:2]
        return ReadFile(ticket, file.number, start, end)
    # No byte of a file past the limit is read. `take` refuses it.
    return ReadFile(ticket, file.number, 0, file.size if file.size <= backup.MAX_BYTES else 0)


def take(
    step: Step, file: BackupFile, reply: FileRead
) -> tuple[list[object], BackupFile] | Problem:
    """The games that the reply to `next_read` brings. The first reply brings only their total."""
    data = binascii.a2b_base64(reply.base64)
    try:
        backup.check_size(file.size)
        asked = next_read(reply.ticket, file)
        if reply.failure is not None or len(data) < asked.end - asked.start:
            return Problem(words.FILE_UNREAD, reply.failure or "")
        if file.total is None:
            return [], _write_batches(step, file, backup.games_in(data))
    except InputError as error:
        return Problem(error.message)
    games = json.loads(data)
    file = replace(file, offsets=file.offsets[1:], done=file.done + len(games))
    if file.is_read:
        step.do(Write("", afresh=True, number=file.number))
    return games, file


def _write_batches(step: Step, file: BackupFile, games: list[object]) -> BackupFile:
    starts = range(0, len(games), GAMES_IN_A_BATCH)
    # `compact` writes ASCII, so a line has as many bytes as characters.
    lines = [compact(games[start : start + GAMES_IN_A_BATCH]) + "\n" for start in starts]
    step.do(Write("".join(lines), afresh=True, number=file.number))
    return replace(file, total=len(games), offsets=(0, *accumulate(map(len, lines))))
