"""What the tabs of one pretend browser share: its storage, its clock and its settings."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any

# An event, an effect, a request or an entry of the archive, as it crosses the bridge.
Json = dict[str, Any]

ADDRESS = "https://example.org/chicago/"
# 2026-12-25T20:15:00Z
NOW_MS = 1_798_229_700_000
REFUSAL = "SecurityError: Access is denied"


class Stores:
    def __init__(self, *games: Json) -> None:
        """The first seeds that it draws are those of these games."""
        self.seeds: list[str] = [game["seed"] for game in games]
        self.drawn: list[str] = []
        # localStorage. The preview is kept apart, as Python never reads it back.
        self.stored: dict[str, str] = {}
        self.preview: Json | None = None
        self.refuses: Callable[[str], bool] = lambda key: False
        # IndexedDB: each entry as JSON text, by its seed.
        self.archive: dict[str, str] = {}
        self.archive_works = True
        self.address, self.language = ADDRESS, "en"
        # The browser's first language, such as "es-MX". None makes it whichever is on show.
        self.locale: str | None = None
        self.now_ms, self.minutes_east = NOW_MS, 0
        self.reduced_motion = self.is_installed = self.is_framed = False

    def block_storage(self) -> None:
        self.refuses, self.archive_works = lambda key: True, False

    def put_in_archive(self, *entries: Json) -> None:
        self.archive |= {entry["record"]["seed"]: json.dumps(entry) for entry in entries}

    @property
    def saved(self) -> Json:
        """The save of the player's own game."""
        return dict(json.loads(self.stored["game"]))

    @property
    def archived(self) -> dict[str, int]:
        """How many rolls each game in the archive has, by its seed."""
        return {seed: json.loads(text)["record"]["rolled"] for seed, text in self.archive.items()}

    def draw_seed(self) -> str:
        made_up = sha256(f"{len(self.drawn)}".encode()).hexdigest()[:32]
        self.drawn.append(self.seeds.pop(0) if self.seeds else made_up)
        return self.drawn[-1]

    def ask_archive(self, request: Json) -> object:
        match request:
            case {"type": "CountArchive"}:
                return [len(self._by_date()), len(self.archive)]
            case {"type": "ReadArchive", "after": after, "most": most}:
                return [each for each in self._by_date() if not after or _place(each) > after][
                    :most
                ]
            case {"type": "WriteArchive", "entries": entries, "over": over}:
                found = [self.archive.get(entry["record"]["seed"]) for entry in entries]
                for entry, expected, held in zip(entries, over, found, strict=True):
                    if held == expected:
                        self.put_in_archive(entry)
                return found
            case {"type": "ClearArchive", "seeds": seeds}:
                for seed in list(self.archive) if seeds is None else seeds:
                    self.archive.pop(seed, None)
                return None
        raise ValueError(f"The pretend browser knows no {request['type']}.")

    def _by_date(self) -> list[Json]:
        entries = map(json.loads, self.archive.values())
        return sorted((entry for entry in entries if _place(entry)[0] is not None), key=_place)


def _place(entry: Json) -> list[Any]:
    return [entry["record"].get("started"), entry["record"]["seed"]]
