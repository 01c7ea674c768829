"""The three kinds of game: the player's own, a match's and a pupil's. What differs is here.

A match and a pupil each play a *series*: one seed deals game after game, and none can be skipped.
Each series has a save of its own, which says how far it has come.
"""

from dataclasses import replace

from chicago import sides
from chicago.classroom import Pupil
from chicago.formats.class_link import ClassLink
from chicago.formats.invitation import Invitation, Report
from chicago.formats.record import Match, Record, given_names, pupils_game
from chicago.match import (
    MAX_GAMES,
    following,
    games_finished,
    merged,
    merged_and_named,
    named,
    position_of,
    their_games,
)

# The keys of the saves in localStorage, or how they start.
OWN_KEY, MATCH_PREFIX, CLASS_PREFIX = "game", "match:", "class:"
SERIES_PREFIXES = (MATCH_PREFIX, CLASS_PREFIX)


class OwnGame:
    """Against the bot, or a friend at this device."""

    is_series = False
    save_key = OWN_KEY
    # It has no address of its own.
    link = lasting_link = None

    def __init__(self, record: Record) -> None:
        self.record = record

    def restored_over(self, saved: Record | None) -> Record | None:
        """What its save should hold, once this record has come in a backup."""
        is_same_game = saved is not None and saved.seed == self.record.seed
        return _further(saved, self.record) if is_same_game else saved


class MatchGame:
    is_series = True

    def __init__(self, record: Record, match: Match) -> None:
        self.record, self.match = record, match
        # Which game of the series this is, from 1.
        self.number = match.game + 1
        self.save_key = MATCH_PREFIX + match.seed

    @property
    def link_to_send(self) -> Invitation:
        record = self.record
        names, side = given_names(record.seats), record.side
        report = Report(side, games_finished(record), their_games(record))
        return Invitation(self.match.seed, names[side], names[1 - side], report)

    @property
    def link(self) -> Invitation:
        """For the address, which so brings the match back in a browser that has lost it.

        It is the link that the friend would send. So whoever opens it is taken to be this player,
        and a reload is never taken for a link from another device.
        """
        sent, side = self.link_to_send, self.record.side
        report = Report(1 - side, sent.counts[1 - side], sent.counts[side])
        return replace(sent, report=report if any(sent.counts) else None)

    @property
    def lasting_link(self) -> Invitation:
        """For an address that leads back here later. It has no names, as they may be changed."""
        return replace(self.link, sender="", friend="")

    def next_game(self, started: str) -> Record:
        """Raises `InputError` after a match's last game."""
        return following(self.record, started)

    def caught_up_with(self, saved: Record) -> Record:
        """For a game about to be played: it or its save, whichever is further on.

        The save decides the side and the names, as the player may have changed them since. If a
        change of side has moved them to another game, it decides that too.
        """
        if saved.side != self.record.side and sides.has_two_places(saved):
            return saved
        return merged(saved, self.record)

    def restored_over(self, saved: Record | None) -> Record | None:
        """What its save should hold, once this record has come in a backup.

        One from the other side moves nobody. One from the save's own side that is further on
        brings its names too. Otherwise it only fills in those that are missing.
        """
        record = self.record
        if self.number > MAX_GAMES:
            return saved
        saved = saved or record
        if record.side != saved.side:
            return named(sides.knowing_of(saved, record), given_names(record.seats)[::-1])
        if _further(saved, record) is not record:
            return merged_and_named(saved, record)
        places = saved.places if any(saved.places) else record.places
        return replace(merged_and_named(record, saved), places=places)


class PupilGame:
    is_series = True

    def __init__(self, record: Record, pupil: Pupil) -> None:
        self.record, self.pupil = record, pupil
        self.number = pupil.game + 1
        self.save_key = f"{CLASS_PREFIX}{pupil.code}/{pupil.number}"
        self.link = self.lasting_link = ClassLink(pupil.code, pupil.number, pupil.games)
        self.is_last = self.number == pupil.games

    def next_game(self, started: str) -> Record:
        return pupils_game(replace(self.pupil, game=self.pupil.game + 1), started)

    def caught_up_with(self, saved: Record) -> Record:
        """The save decides how many games there are, as a newer link may have changed that."""
        assert saved.pupil
        ours = replace(self.record, pupil=replace(self.pupil, games=saved.pupil.games))
        return saved if self.number > (saved.pupil.games or self.number) else _further(ours, saved)

    def restored_over(self, saved: Record | None) -> Record:
        return _further(saved, self.record)


SeriesGame = MatchGame | PupilGame
GameKind = OwnGame | SeriesGame


def kind_of(record: Record) -> GameKind:
    if record.match:
        return MatchGame(record, record.match)
    return PupilGame(record, record.pupil) if record.pupil else OwnGame(record)


def as_match(record: Record) -> MatchGame:
    """For a record that is known to be a match's."""
    game = kind_of(record)
    assert isinstance(game, MatchGame)
    return game


def _further(first: Record | None, second: Record) -> Record:
    """The first, if the two are level."""
    return max(first or second, second, key=position_of)
