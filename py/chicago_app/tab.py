"""What a feature has to work with, beside its own slice of the state."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from chicago.formats.spreadsheet import Rows, write_table
from chicago_app.effects import Download, Effect, Write
from chicago_app.game import CurrentGame
from chicago_app.messages import Message
from chicago_app.series import KnownGames
from chicago_app.storage.local import Storage, StorageState
from chicago_app.tasks import Runner, TasksState
from chicago_app.ui.dialog_stack import Dialog, DialogStack
from chicago_app.ui.notices import Notices
from chicago_app.ui.screen import Screen, ScreenState
from chicago_app.world import World


@dataclass
class TabState:
    notices: Notices = field(default_factory=Notices)
    dialogs: list[Dialog] = field(default_factory=list)
    screen: ScreenState = field(default_factory=ScreenState)
    storage: StorageState = field(default_factory=StorageState)
    tasks: TasksState = field(default_factory=TasksState)


class Tab:
    """It lasts from call to call, so a task can go on using it after an `await`."""

    def __init__(self, state: TabState, find_current: Callable[[], CurrentGame]) -> None:
        self._find_current = find_current
        self.effects: list[Effect] = []
        self.messages: deque[Message] = deque()
        self.notices = state.notices
        self.storage = Storage(state.storage, state.notices, self.do)
        self.screen = Screen(state.screen, state.notices, self.do)
        self.tasks = Runner(state.tasks, self, self.do)
        self.dialogs = DialogStack(state.dialogs, self.tasks.cancel_owned_by)
        self.known_games = KnownGames()

    def begin_call(self, world: World) -> None:
        self.world, self.effects = world, []
        self.storage.begin_call(world)
        self.screen.begin_call()
        self.known_games.begin_call()

    @property
    def current(self) -> CurrentGame:
        """The game on the table."""
        return self._find_current()

    def do(self, *effects: Effect) -> None:
        self.effects += effects

    def tell(self, message: Message) -> None:
        """Every feature gets it, later in this call."""
        self.messages.append(message)

    def download_csv(self, name: str, rows: Rows) -> None:
        text = write_table(rows, decimal_comma=self.world.has_decimal_comma)
        file_name = self.world.file_name(f"{name}.csv")
        self.do(Write("chart", text, afresh=True), Download("chart", file_name, "text/csv"))
