"""The two kinds of file that an export writes. The page holds the text, and Python adds to it."""

from chicago.formats import backup, spreadsheet
from chicago.formats.record import playable, read_record
from chicago_app.effects import Download, Write
from chicago_app.kinds import CLASS_PREFIX, MATCH_PREFIX
from chicago_app.storage import saves, settings
from chicago_app.storage.unreadable import Unreadable
from chicago_app.tab import Tab
from chicago_app.ui.language import _, counted, sentences


def key_of_part(number: int) -> str:
    """What the page holds a part of the latest export under. Most exports have only part 1."""
    return f"export-{number}"


class ExportFile:
    ending: str
    media_type: str
    # Small enough that a tap on the table does not wait long for Python.
    games_in_a_batch: int

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self.parts = self.games = self.bytes_in_part = 0
        self.unreadable = Unreadable()
        # Sentences about what it holds besides past games.
        self.also_holds = ""

    def add(self, games: list[object]) -> None:
        """Takes records as they were stored, and leaves out any that cannot be read."""
        raise NotImplementedError

    def download(self, *, is_complete: bool) -> list[str]:
        """Offers every part, and gives their names."""
        names = []
        for part in range(1, self.parts + 1):
            ending = (
                self.ending if is_complete or part < self.parts else f"incomplete.{self.ending}"
            )
            names.append(self._tab.world.file_name(f"part-{part}.{ending}" if part > 1 else ending))
            self._tab.do(Download(key_of_part(part), names[-1], self.media_type))
        return names

    def _begin_part(self, opening: str) -> None:
        self.parts, self.bytes_in_part = self.parts + 1, 0
        self._write(opening)

    def _write(self, text: str) -> None:
        self._tab.do(Write(key_of_part(self.parts), text, afresh=not self.bytes_in_part))
        self.bytes_in_part += len(text.encode())


class CsvFile(ExportFile):
    ending, media_type, games_in_a_batch = "csv", "text/csv", 60

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        # Settled now, so that all its rows agree.
        self._decimal_comma = tab.world.has_decimal_comma
        self._begin_part(spreadsheet.header(decimal_comma=self._decimal_comma))

    def add(self, games: list[object]) -> None:
        rows = self.unreadable.skip(games, self._rows_of)
        self.games += len(rows)
        self._write("".join(rows))

    def _rows_of(self, game: object) -> str:
        return spreadsheet.write_rows(read_record(game), decimal_comma=self._decimal_comma)


class BackupFile(ExportFile):
    """A history past the limits of one backup goes on in more parts. The first has the saves."""

    ending, media_type, games_in_a_batch = "json", "application/json", 300

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._games_in_part = 0
        self._begin_part(backup.opening(self._save_lines(), settings.read(tab.storage)))

    def add(self, games: list[object]) -> None:
        # Only games that an import would take.
        lines = [backup.line_of(each.to_json()) for each in self.unreadable.skip(games, playable)]
        self.games += len(lines)
        while lines:
            if fitting := self._how_many_fit(lines):
                lead = backup.BETWEEN if self._games_in_part else ""
                self._write(lead + backup.BETWEEN.join(lines[:fitting]))
                self._games_in_part += fitting
                lines = lines[fitting:]
            else:
                self._write(backup.CLOSING)
                self._begin_part(backup.opening())
                self._games_in_part = 0

    def download(self, *, is_complete: bool) -> list[str]:
        self._write(backup.CLOSING)
        return super().download(is_complete=is_complete)

    def _how_many_fit(self, lines: list[str]) -> int:
        room, fitting = backup.MAX_BYTES - self.bytes_in_part - len(backup.CLOSING), 0
        for line in lines[: backup.MAX_GAMES - self._games_in_part]:
            room -= len(backup.BETWEEN) + len(line.encode())
            fitting += room >= 0
        return fitting

    def _save_lines(self) -> list[str]:
        """Every match and pupil, and the player's own game if it is under way."""
        storage = self._tab.storage
        matches, pupils = (
            self.unreadable.skip(storage.under(prefix).values(), saves.checked, "Save")
            for prefix in (MATCH_PREFIX, CLASS_PREFIX)
        )
        own = [save] if (save := saves.read(storage)) and saves.is_under_way(save) else []
        self.also_holds = _also_holds(len(matches), len(pupils), has_own_game=bool(own))
        return [backup.line_of(record.to_json()) for record in matches + pupils + own]


def _also_holds(matches: int, pupils: int, *, has_own_game: bool) -> str:
    of_matches = counted(
        "The backup includes {count} match.", "The backup includes {count} matches.", matches
    )
    of_pupils = counted(
        "The backup includes the class games of {count} pupil.",
        "The backup includes the class games of {count} pupils.",
        pupils,
    )
    return sentences(
        of_matches if matches else "",
        of_pupils if pupils else "",
        _("The backup includes your current game.") if has_own_game else "",
    )
