"""localStorage, where a write outlasts a tab that is closed at once.

The page sends what is stored with each event. Reads come from that copy, and each write changes
the copy and becomes an effect. If the browser refuses a write, its text is held in the state for
the rest of the visit, and reads find it there. So the game plays on with storage full or blocked.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from chicago_app.effects import Effect, Forget, Store
from chicago_app.ui.notices import NoticeKind, Notices
from chicago_app.ui.phrases import phrase
from chicago_app.world import World

PREVIEW = "preview"
RESERVE = "reserve"
# When the store is full, these two are deleted to make room for a game.
SPARE = (PREVIEW, RESERVE)


@dataclass
class StorageState:
    # What localStorage has refused is held here, for this visit.
    unsaved: dict[str, str] = field(default_factory=dict)
    # The keys whose games were refused, each with what was stored there at the time. Once that has
    # changed, a write has got through, and the warning can go.
    stuck: dict[str, str | None] = field(default_factory=dict)
    has_warned: bool = False


class Storage:
    """localStorage as this call has left it, as if nothing had ever been refused."""

    def __init__(self, state: StorageState, notices: Notices, do: Callable[[Effect], None]) -> None:
        self._state, self._do = state, do
        self.notices = notices

    def begin_call(self, world: World) -> None:
        self.world = world
        self._texts = {**world.stored, **self._state.unsaved}

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> str | None:
        assert not self._is_skipped(key)
        return self._texts.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        assert not self._is_skipped(prefix)
        return {key: text for key, text in sorted(self._texts.items()) if key.startswith(prefix)}

    def has_unsaved(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self._state.unsaved)

    def put(
        self, key: str, text: str, *, spare: tuple[str, ...] = (), needs: str | None = None
    ) -> None:
        self._state.unsaved.pop(key, None)
        self._texts[key] = text
        self._do(Store(key, text, spare, needs))

    def remove(self, key: str) -> None:
        self._state.unsaved.pop(key, None)
        self._state.stuck.pop(key, None)
        self._texts.pop(key, None)
        self._do(Forget(key))

    def remove_under(self, prefix: str) -> None:
        for key in self.under(prefix):
            self.remove(key)

    def hold_refused(self, key: str, text: str, *, is_game: bool) -> None:
        if key not in SPARE:
            self._state.unsaved[key] = text
        if is_game:
            self._state.stuck[key] = self.world.stored.get(key)

    def withdraw_ended_notices(self) -> None:
        state = self._state
        state.stuck = {
            key: held
            for key, held in state.stuck.items()
            if key in state.unsaved or held == self.world.stored.get(key)
        }
        if not state.stuck:
            state.has_warned = False
            self.notices.withdraw(NoticeKind.STORAGE)
        for kind, keys in list(self.notices.causes.items()):
            if not any(key in self for key in keys):
                self.notices.withdraw(kind)

    def warn_unsaved(self) -> None:
        """It warns only once, until saving has worked again."""
        if self._state.has_warned:
            return
        self._state.has_warned = True
        warning = phrase(
            "This browser’s storage is blocked or full. You can play, but it won’t be saved."
        )
        self.notices.show(NoticeKind.STORAGE, warning)

    def _is_skipped(self, key: str) -> bool:
        """Whether the page has left it out, as it does with other games' saves for a roll."""
        world = self.world
        return key != world.unskipped_key and key.startswith(tuple(world.skipped_prefixes))
