"""Everything that the page can do: a state and an event in, the next state and effects out.

The table's phases, and what moves it between them:

    from        when                                        to
    any         the address or a button asks for a game     OPENING, until it has its seed
    any         a game is put on the table                  WAITING, ROLLING (bot's turn) or OVER
    WAITING     Thrown, or ReplayDue                        ROLLING
    ROLLING     BotRolls                                    ROLLING
    ROLLING     the dice are down, and no bot is due        WAITING, or JUST_OVER
    ROLLING     CallLost                                    WAITING
    JUST_OVER   EndingSeen                                  OVER

A roll sends `BotRolls` ahead of any other event. So whatever the player or another tab does
finds the dice at rest.
"""

from chicago.formats.record import Kind
from chicago_app import events as on
from chicago_app import work
from chicago_app.effects import Effect
from chicago_app.events import Action, Event, Purpose, World
from chicago_app.odds_page import Chart, OddsPage, Part
from chicago_app.state import ConfirmClearing, ConfirmLeaving, Phase, State, Trouble
from chicago_app.update import (
    autoplay,
    checking,
    experiments,
    exporting,
    filing,
    games,
    history,
    importing,
    inviting,
    jobs,
    keeping,
    matches,
    odds_page,
    play,
    pooling,
    recovery,
    save,
    seating,
    sharing,
    versions,
)
from chicago_app.update.step import Step


def update(state: State, event: Event, world: World) -> tuple[State, list[Effect]]:
    step = Step(state, world)
    _handle(step, event)
    jobs.keep_going(step)
    step.draw()
    autoplay.keep_going(step)
    versions.move_on_between_games(step)
    return step.state, step.effects


def _handle(step: Step, event: Event) -> None:
    match step.table.phase, event:
        # Which game is on the table
        case _, on.Navigated():
            games.follow_address(step)
        case _, on.SeedDrawn(seed, Purpose.MATCH):
            inviting.begin(step, seed)
        case _, on.SeedDrawn(seed, Purpose.GAME):
            games.begin(step, seed)
        case _, on.ReplayBegun():
            games.announce_replay(step)
        case _, on.MatchBegun():
            matches.announce(step)
        case Phase.OPENING, on.Thrown() | on.Clicked():
            recovery.open_again(step)
        case _, on.FellBehind():
            games.catch_up(step)
        case _, on.Returned():
            games.catch_up(step)
            step.queue(work.Counting())
        # A second window in plain sight waits for focus, or it would show a roll still in the air.
        case _, on.OtherTabWrote(hidden, focused) if hidden or focused:
            games.catch_up(step)

        # Rolling
        case Phase.WAITING, on.Thrown(seat) if seat == step.now.game.seat:
            autoplay.set_paused(step, is_paused=True)
            play.roll(step)
        case _, on.Thrown():
            play.refuse_throw(step)
        case Phase.ROLLING, on.BotRolls():
            play.roll(step)
        case _, on.ReplayDue(ticket) if ticket == step.state.replay_ticket:
            autoplay.roll(step)
        case _, on.Clicked(Action.PAUSE, is_paused):
            autoplay.set_paused(step, is_paused=bool(int(is_paused)))
        case Phase.JUST_OVER, on.EndingSeen(ticket) if ticket == step.state.ending_ticket:
            step.set_table(phase=Phase.OVER)
        case Phase.OVER, on.Clicked(Action.NEXT):
            games.next_game(step)

        # A match
        case _, on.Clicked(Action.INVITE):
            inviting.ask_for_seed(step)
        case _, on.Clicked(Action.LINK):
            inviting.show(step)
        case _, on.Submitted(Action.INVITE, fields):
            inviting.give_names(step, fields)
        case _, on.Clicked(Action.SIDE, side):
            seating.take_side(step, int(side))
        case _, on.Clicked(Action.LEAVE):
            games.leave_match(step)
        case _, on.Clicked(Action.RIVAL, seed):
            history.return_to_match(step, seed)

        # The table's other controls
        case _, on.Clicked(Action.NEW_GAME, in_mid_roll=in_mid_roll):
            games.ask_for_new_game(step, in_mid_roll=in_mid_roll)
        case _, on.Clicked(Action.CONFIRM) if step.dialog(ConfirmLeaving):
            games.confirm_leaving(step)
        case _, on.Clicked(Action.FRIEND, kind):
            seating.choose_opponent(step, Kind(kind))
        case _, on.Clicked(Action.NAMES):
            seating.ask_names(step)
        case _, on.Submitted(Action.NAMES, fields):
            seating.give_names(step, fields)
        case _, on.Clicked(Action.GRID):
            play.show_grid(step)
        case _, on.Clicked(Action.FAIR):
            checking.show(step)
        case _, on.Clicked(Action.CHECK, seed):
            checking.show_past_game(step, seed)
        case _, on.Copied(source):
            sharing.say_copied(step, source)
        case _, on.CopiedFaded():
            sharing.fade(step)
        case _, on.CopyRefused(text):
            sharing.offer_to_select(step, text)
        case _, on.Clicked(Action.DISMISS, trouble):
            step.withdraw(Trouble(trouble))
            step.focus_button()
        case _, on.DialogClosed(OddsPage.__name__):
            odds_page.put_away(step)
        case _, on.DialogClosed(name):
            step.close(name)

        # The Odds page
        case _, on.Clicked(Action.ODDS, target):
            odds_page.show(step, int(target) if target else None)
        case _, on.Clicked(Action.TARGET, target):
            odds_page.pick(step, int(target))
        case _, on.Clicked(Action.THROW, count):
            experiments.throw(step, int(count))
        case _, on.Clicked(Action.SIMULATE, count):
            experiments.simulate(step, int(count))
        case _, on.SeedDrawn(seed, purpose):
            experiments.begin(step, seed, Purpose(purpose))
        case _, on.BatchDue(ticket):
            experiments.go_on(step, ticket)
        case _, on.FileChosen(Action.POOL, file, name, size):
            pooling.add(step, work.BackupFile(file, name, size))
        case _, on.FileRead(ticket) as read if pooling.waits_for(step, ticket):
            pooling.take_batch(step, read)
        case _, on.Clicked(Action.STOP, part):
            odds_page.stop(step, Part(part))
        case _, on.Clicked(Action.RESET, part):
            odds_page.reset(step, Part(part))
        case _, on.Clicked(Action.EXPORT_CHART, chart):
            odds_page.export(step, Chart(chart))

        # The history
        case _, on.Clicked(Action.HISTORY):
            history.show(step)
        case _, on.Clicked(Action.PAIR, number):
            history.show_pair(step, int(number))
        case _, on.Clicked(Action.RECOUNT):
            step.queue(work.Counting())
        case _, on.Clicked(Action.OLDER, listed):
            history.list_older(step, int(listed))
        case _, on.Clicked(Action.REPLAY, seed):
            history.replay(step, seed)
        case _, on.Clicked(Action.EXPORT | Action.EXPORT_CSV as action):
            jobs.ask(step, work.Exporting(as_csv=action == Action.EXPORT_CSV))
        case _, on.Clicked(Action.EXPORT_SET_ASIDE):
            jobs.export_set_aside(step)
        case _, on.Clicked(Action.EXPORT_TEXT):
            exporting.ask_for_text(step)
        case _, on.FileChosen(Action.IMPORT, file, name, size):
            jobs.ask(step, work.Importing(work.BackupFile(file, name, size)))
        case _, on.Clicked(Action.FORGET_IMPORT):
            importing.forget_cut_short(step)
        case _, on.Clicked(Action.CLEAR):
            history.ask_to_clear(step)
        case _, on.Clicked(Action.CONFIRM) if step.dialog(ConfirmClearing):
            jobs.clear(step)

        # Replies from storage
        case _, on.StoreRefused(key, text):
            save.note_refusal(step, key, text)
        case _, on.Filed(work.NO_JOB) as filed:
            filing.note_filed(step, filed)
        case _, on.FileRead(work.NO_JOB) as written:
            exporting.show_text(step, written)
        case _, on.Filed() | on.ArchiveRead() | on.ArchiveCleared() | on.FileRead() as reply:
            jobs.go_on(step, reply)

        # The page itself
        case _, on.UpdateTookOver():
            step.set(is_outdated=True)
        case _, on.Installed():
            keeping.ask_on_installing(step)
        case _, on.CallLost() as lost:
            recovery.report(step, lost)
