"""What Python cannot know by itself. The bridge reads it afresh for each event."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta


class AskAgainError(Exception):
    """Ends a call with no effect. The bridge makes it again, with no stored key skipped."""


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
    # The tag of the one that the page shows. The worker has had Python learn it.
    language: str
    reduced_motion: bool
    is_installed: bool
    more_events: bool
    is_hidden: bool
    # One is open, if only the stand-in that shows until Python is up.
    has_dialog: bool
    # In a frame of another site.
    is_framed: bool
    # As the last answer asked, `stored` lacks the keys with these prefixes, but for one.
    skipped_prefixes: list[str] = field(default_factory=list)
    unskipped_key: str = ""

    @property
    def timestamp(self) -> str:
        return self._time().isoformat()

    def file_name(self, ending: str) -> str:
        """For a download, with the player's own date."""
        today = (self._time() + timedelta(minutes=self.minutes_east)).date()
        return f"chicago-{today.isoformat()}.{ending}"

    def _time(self) -> datetime:
        return datetime.fromtimestamp(self.now_ms / 1000, UTC)
