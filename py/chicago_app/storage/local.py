"""localStorage, where a write outlasts a tab that is closed at once.

The page sends what is stored with each event. Reads come from that copy, and each write changes
the copy and becomes an effect. If the browser refuses a write, that write is *held* in the state,
and reads find its text there. So the game plays on with storage full or blocked.

Every later call makes the held writes again. One is let go once its key has changed in the store:
either the write has got through, or another tab has written there, and must not be overwritten.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from chicago_app.effects import Effect, Forget, Store
from chicago_app.events import StoreRefused
from chicago_app.ui.notices import NoticeKind, Notices
from chicago_app.ui.phrases import phrase
from chicago_app.world import World

PREVIEW = "preview"
RESERVE = "reserve"
# When the store is full, these two are deleted to make room for a game.
SPARE = (PREVIEW, RESERVE)


@dataclass
class Held:
    write: Store
    # What the store had under its key when it refused.
    over: str | None
    # If so, the player is warned for as long as it is held.
    is_game: bool


@dataclass
class StorageState:
    # By key, in the order that they were first refused.
    held: dict[str, Held] = field(default_factory=dict)
    has_warned: bool = False


class Storage:
    """localStorage as this call has left it, as if nothing had ever been refused."""

    def __init__(self, state: StorageState, notices: Notices, do: Callable[[Effect], None]) -> None:
        self._state, self._do = state, do
        self.notices = notices

    def begin_call(self, world: World) -> None:
        self.world = world
        # The texts of held writes that another tab has got ahead of.
        self.overtaken: list[str] = []
        for key, held in list(self._state.held.items()):
            stored = world.stored.get(key)
            if stored == held.over != held.write.text:
                self._do(held.write)
                continue
            del self._state.held[key]
            if held.is_game and stored != held.write.text:
                self.overtaken.append(held.write.text)
        unsaved = {key: held.write.text for key, held in self._state.held.items()}
        self._texts = {**world.stored, **unsaved}

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> str | None:
        assert not self._is_skipped(key)
        return self._texts.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        assert not self._is_skipped(prefix)
        return {key: text for key, text in sorted(self._texts.items()) if key.startswith(prefix)}

    def has_unsaved(self, prefix: str = "") -> bool:
        return any(key.startswith(prefix) for key in self._state.held)

    def put(
        self, key: str, text: str, *, spare: tuple[str, ...] = (), needs: str | None = None
    ) -> None:
        write = Store(key, text, spare, needs, is_held=key in self._state.held)
        if write.is_held:
            self._state.held[key].write = write
        self._texts[key] = text
        self._do(write)

    def remove(self, key: str) -> None:
        self._state.held.pop(key, None)
        self._texts.pop(key, None)
        self._do(Forget(key))

    def remove_under(self, prefix: str) -> None:
        for key in self.under(prefix):
            self.remove(key)

    def hold(self, refused: StoreRefused, *, is_game: bool) -> None:
        key = refused.key
        if key not in SPARE:
            write = Store(key, refused.text, tuple(refused.spare), refused.needs, is_held=True)
            self._state.held[key] = Held(write, self.world.stored.get(key), is_game)
            self._texts[key] = refused.text

    def withdraw_ended_notices(self) -> None:
        if not any(held.is_game for held in self._state.held.values()):
            self._state.has_warned = False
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
            "This browser’s storage is full or blocked. You can play, but your game won’t be saved."
        )
        self.notices.show(NoticeKind.STORAGE, warning)

    def _is_skipped(self, key: str) -> bool:
        """Whether the page has left it out, as it does with other games' saves for a roll."""
        world = self.world
        return key != world.unskipped_key and key.startswith(tuple(world.skipped_prefixes))
