"""A game on the table. Every roll takes the same path: save the record, and only then show it."""

from dataclasses import replace

from chicago.formats.record import Record, dated
from chicago_app.effects import AwaitCalm, CancelThrow, HoldDice, LookForUpdate, Say, Send
from chicago_app.events import BotRolls, FellBehind, Thrown
from chicago_app.game import Replay
from chicago_app.kinds import SeriesGame, kind_of
from chicago_app.messages import GameEnded
from chicago_app.requests import Sleep
from chicago_app.storage import outbox, persistence, saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.table import match_score, pace, phases
from chicago_app.table.phases import Phase, Table
from chicago_app.table.reveal import reveal
from chicago_app.table.state import TableState
from chicago_app.table.view import layout, stakes


def put_on_table(state: TableState, record: Record, tab: Tab, replay: Replay | None = None) -> None:
    state.table = phases.opened(record, replay)
    tab.tasks.cancel(_let_ending_be_seen)
    tab.tasks.cancel(wait_for_a_pause)
    tab.tasks.cancel(roll_once_in_sight)
    tab.tasks.cancel(match_score.work_out)
    if state.table.phase is Phase.ROLLING:
        # A tap made before this was known would spend a turn that the player has not seen.
        tab.do(CancelThrow(), HoldDice(in_hand=False), Send(BotRolls()))
    finish_if_over(state.table, tab)


def roll(state: TableState, tab: Tab) -> None:
    record, replay = state.table.record, state.table.replay
    if record.rolled == 0 and not replay:
        # A game is dated by its first roll, however long it has waited on the table.
        record = dated(record, tab.world.timestamp)
    record = replace(record, rolled=record.rolled + 1)
    is_in_step = replay is not None or save_unless_overtaken(record, tab)
    state.table = phases.thrown(state.table, record)
    reveal(state, tab)
    if state.table.position.bots_turn and not state.table.has_no_more_rolls:
        tab.do(Send(BotRolls()))
        return
    tab.do(AwaitCalm())
    state.table = phases.landed(state.table)
    if state.table.is_over:
        tab.tasks.start(_let_ending_be_seen, state)
    finish_if_over(state.table, tab)
    if not is_in_step:
        tab.do(Send(FellBehind()))


async def roll_once_in_sight(tab: Tab, state: TableState) -> None:
    """For a tap that was kept while Python loaded, by a player who then opened the rules or a menu.

    Any other tap cancels this. No event tells of those dialogs closing, so it looks now and then.
    """
    await Sleep(pace.BETWEEN_LOOKS)
    while tab.world.has_dialog:
        await Sleep(pace.BETWEEN_LOOKS)
    tab.do(Send(Thrown(state.table.position.game.seat)))


async def _let_ending_be_seen(tab: Tab, state: TableState) -> None:
    await Sleep(pace.ENDING_SHOWN)
    if not tab.tasks.has(wait_for_a_pause):
        _offer_next_game(state)


async def wait_for_a_pause(tab: Tab, state: TableState) -> None:
    """Each tap on an ending that has just come starts this again, as it was meant for the dice."""
    await Sleep(pace.PAUSE_IN_TAPPING)
    if not tab.tasks.has(_let_ending_be_seen):
        _offer_next_game(state)


def _offer_next_game(state: TableState) -> None:
    if state.table.phase is Phase.JUST_OVER:
        state.table = phases.at_rest(state.table)


def finish_if_over(table: Table, tab: Tab) -> None:
    if table.is_over and not table.replay:
        outbox.add(tab, table.record)
        persistence.ask(tab)
        tab.tell(GameEnded())
        tab.do(LookForUpdate())
    elif table.is_left_unfinished:
        tab.screen.after_drawing(Say(stakes.left_unfinished()))


def save(record: Record, storage: Storage) -> None:
    saves.write(storage, record)
    if not kind_of(record).is_series:
        write_preview(record, storage)


def write_preview(record: Record, storage: Storage) -> None:
    saves.write_preview(storage, layout.preview(phases.opened(record), storage.world.address))


def save_unless_overtaken(record: Record, tab: Tab) -> bool:
    """False if another tab is ahead, has begun another game, or has changed this series."""
    storage = tab.storage
    if isinstance(game := kind_of(record), SeriesGame):
        if game.save_key not in storage:
            return False
        furthest = saves.furthest(storage, game)
        save(furthest, storage)
        return furthest == record
    saved = saves.read(storage)
    if saved and is_displaced(record, saved):
        outbox.add(tab, record)
        return False
    if saved and saved.rolled > record.rolled:
        return False
    save(record, storage)
    return True


def is_displaced(ours: Record, saved: Record) -> bool:
    """Whether another game has taken its save. A series' games only ever follow one another."""
    return saved.seed != ours.seed and not kind_of(ours).is_series
