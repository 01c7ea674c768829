"""The owner of saving: localStorage, where a write outlasts a tab that is closed at once."""

from collections.abc import Callable
from dataclasses import dataclass, field

from chicago_app.effects import Effect, Forget, Store
from chicago_app.ui.notices import NoticeKind, Notices
from chicago_app.ui.phrases import phrase
from chicago_app.world import AskAgainError, World

PREVIEW = "preview"
RESERVE = "reserve"
# In a full store, these make way for a record.
SPARE = (PREVIEW, RESERVE)


@dataclass
class StorageState:
    # What localStorage has refused is held here, for this visit.
    unsaved: dict[str, str] = field(default_factory=dict)
    # For each key whose game was refused: what it held then. Once that changes, it works again.
    stuck: dict[str, str | None] = field(default_factory=dict)
    has_warned: bool = False


class Storage:
    """localStorage as this call has left it, as if nothing had ever been refused."""

    def __init__(
        self, state: StorageState, world: World, notices: Notices, do: Callable[[Effect], None]
    ) -> None:
        self._state = state
        self._texts = {**world.stored, **state.unsaved}
        self.world = world
        self.notices = notices
        # For the archive's requests, and the browser's.
        self.request = do

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> str | None:
        if key != self.world.unskipped_key:
            self._check_not_skipped(key)
        return self._texts.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        self._check_not_skipped(prefix)
        return {key: text for key, text in sorted(self._texts.items()) if key.startswith(prefix)}

    def has_unsaved(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self._state.unsaved)

    def put(
        self, key: str, text: str, *, spare: tuple[str, ...] = (), needs: str | None = None
    ) -> None:
        self._state.unsaved.pop(key, None)
        self._texts[key] = text
        self.request(Store(key, text, spare, needs))

    def remove(self, key: str) -> None:
        self._state.unsaved.pop(key, None)
        self._state.stuck.pop(key, None)
        self._texts.pop(key, None)
        self.request(Forget(key))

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
        """Once, until saving has worked again."""
        if self._state.has_warned:
            return
        self._state.has_warned = True
        warning = phrase(
            "This browser’s storage is blocked or full. You can play, but it won’t be saved."
        )
        self.notices.show(NoticeKind.STORAGE, warning)

    def _check_not_skipped(self, key: str) -> None:
        if key.startswith(tuple(self.world.skipped_prefixes)):
            raise AskAgainError
