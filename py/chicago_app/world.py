"""What Python cannot know by itself. The bridge reads it afresh for each event."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta


@dataclass(frozen=True)
class World:
    now_ms: int
    minutes_east: int
    build: str
    # The address that links start with, and this page's `#fragment`.
    address: str
    fragment: str
    # Our keys in localStorage.
    stored: dict[str, str]
    # The language that the page shows, such as "pt-BR". The worker has loaded its catalogue.
    language: str
    # 123456789.5, 1000 and 50%, as that language is written in the browser's region.
    number_samples: list[str]
    # 0.5 in the browser's own first language, whichever is shown. Its spreadsheets expect that.
    spreadsheet_sample: str
    reduced_motion: bool
    is_installed: bool
    # Whether other events are waiting behind this one.
    more_events: bool
    is_hidden: bool
    # Whether a dialog is open. That may be a standing one, or a stand-in until Python is up.
    has_dialog: bool
    # Whether the page is in a frame of another site.
    is_framed: bool
    # For a roll, `stored` lacks the keys with these prefixes, except the one that it saves to.
    skipped_prefixes: list[str] = field(default_factory=list)
    unskipped_key: str = ""

    @property
    def timestamp(self) -> str:
        return self._time().isoformat()

    @property
    def has_decimal_comma(self) -> bool:
        return "," in self.spreadsheet_sample

    def file_name(self, ending: str) -> str:
        """For a download, with the player's own date."""
        today = (self._time() + timedelta(minutes=self.minutes_east)).date()
        return f"chicago-{today.isoformat()}.{ending}"

    def _time(self) -> datetime:
        return datetime.fromtimestamp(self.now_ms / 1000, UTC)
