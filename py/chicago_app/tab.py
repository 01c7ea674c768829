"""What a feature has to work with, beside its own slice of the state."""

from collections import deque
from dataclasses import dataclass, field

from chicago_app.effects import Effect
from chicago_app.messages import Message
from chicago_app.storage.local import Storage, StorageState
from chicago_app.ui.notices import Notices
from chicago_app.ui.screen import Screen, ScreenState
from chicago_app.world import World


@dataclass
class TabState:
    notices: Notices = field(default_factory=Notices)
    screen: ScreenState = field(default_factory=ScreenState)
    storage: StorageState = field(default_factory=StorageState)
    last_ticket: int = 0


class Tab:
    """For one call. `world` is read, `storage` saves, and `screen` draws."""

    def __init__(self, state: TabState, world: World) -> None:
        self._state = state
        self.effects: list[Effect] = []
        self.messages: deque[Message] = deque()
        self.world = world
        self.notices = state.notices
        self.storage = Storage(state.storage, world, state.notices, self.do)
        self.screen = Screen(state.screen, state.notices, self.do)

    def do(self, *effects: Effect) -> None:
        self.effects += effects

    def tell(self, message: Message) -> None:
        self.messages.append(message)

    def new_ticket(self) -> int:
        """A request carries one, and its reply counts only while something waits for it."""
        self._state.last_ticket += 1
        return self._state.last_ticket
