"""Shows a roll, one beat at a time.

The roll is already decided and saved. Nothing waits here: `reveal` lists all the drawings, sounds
and waits at once, as effects, and the page carries them out in order. The beats are: both dice in
the air, one down, the result, and at the end of a round the dice swept away. Nothing but the dice
changes until both have landed, so that the score does not give the roll away.
"""

from dataclasses import replace

from chicago_app.effects import Animate, Effect, Land, Launch, Play, Say, Wait
from chicago_app.tab import Tab
from chicago_app.table import animations, drawing, pace, sounds
from chicago_app.table.dice.flight import Flight
from chicago_app.table.dice.throws import recording_for
from chicago_app.table.pace import Pace
from chicago_app.table.phases import Beat, Table
from chicago_app.table.position import Position
from chicago_app.table.state import TableState
from chicago_app.table.view import announcements


def reveal(state: TableState, tab: Tab) -> None:
    """Shows the last roll of the table's record."""
    position, is_still = state.table.position, tab.world.reduced_motion
    throw = position.last_throw
    rolls_itself, ends_round = position.rolls_itself(throw.place.seat), throw.place.seat == 1
    beats = pace.STILL if is_still else pace.BOT if rolls_itself else pace.PERSON
    pause = 0 if throw.needs is None else beats.suspense(position.before.swing)

    def show(beat: Beat, *effects: Effect) -> None:
        state.table = replace(state.table, beat=beat)
        drawing.draw(state, tab)
        tab.do(*(each for each in effects if not (is_still and isinstance(each, Animate))))

    if not rolls_itself:
        # The tap has started picking the dice up. Wait until they are out of sight before drawing
        # them with their new faces.
        tab.do(Wait(beats.pick_up))
    flight = Flight(recording_for(position.record.seed, throw.place.number), beats.throw, pause)
    first, second = landings = _landings(flight, throw.place.seat)
    show(Beat.IN_THE_AIR, *_launch(flight, landings, is_still=is_still), first)
    show(Beat.ONE_DOWN, second)

    result: list[Effect] = [Say(announcements.roll(position))]
    if throw.hit:
        ms = beats.hit + beats.per_point * throw.sum
        result += *animations.hit(throw, ms), Wait(ms)
    elif ends_round:
        result.append(Wait(_time_for_miss(position, beats, pause)))
    show(Beat.SCORED if throw.hit or ends_round else Beat.DONE, *result)

    if ends_round:
        # The dice leave before the next target shows, or they would seem to be a roll at that
        # target.
        show(Beat.SWEPT, Wait(beats.sweep))
        show(Beat.DONE, *_after_round(state.table))
    elif _has_stakes_to_read(position):
        spent = 0 if position.held_breath else pause
        show(Beat.DONE, Wait(max(beats.handover, beats.reading - spent)))
    elif position.bots_turn and not throw.hit:
        tab.do(Wait(beats.handover))
    state.table = replace(state.table, beat=Beat.DONE)


def _landings(flight: Flight, seat: int) -> list[Land]:
    dice = [f"#dice-{seat} .way:nth-child({die + 1})" for die in (0, 1)]
    return [
        Land(die, flight.lands_at(number), pace.LATEST_START, pace.FRAME)
        for number, die in enumerate(dice)
    ]


def _launch(flight: Flight, landings: list[Land], *, is_still: bool) -> list[Effect]:
    if is_still:
        return [Launch([]), Play(sounds.clatter((landing.at_ms, 70) for landing in landings))]
    moves = []
    for number, landing in enumerate(landings):
        way, turn = flight.key_frames(number)
        moves.append(Animate(landing.selector, way, landing.at_ms))
        moves.append(Animate(f"{landing.selector} .turn", turn, landing.at_ms))
    return [Launch(moves), Play(sounds.clatter(flight.strikes()))]


def _time_for_miss(position: Position, beats: Pace, pause: int) -> int:
    """How long to show a miss that ends a round.

    Time already spent on a short pause, or on reading the stakes, is taken off, so that most misses
    take about as long as each other.
    """
    if position.held_breath:
        return beats.miss_after_held_breath
    left = beats.miss // 2 if _has_stakes_to_read(position.before) else beats.miss
    return max(left - pause, beats.miss // 3)


def _after_round(table: Table) -> list[Effect]:
    position = table.position
    if position.ending:
        return [Say(announcements.ending(table, position.ending)), *animations.ending(position)]
    return [animations.NEW_TARGET]


def _has_stakes_to_read(position: Position) -> bool:
    return position.bots_turn and position.is_gripping
