"""The table's two menus, and the button beside Roll, which opens the one about the players.

Both are standing dialogs and parts of the table, so they open at once, even before Python is up.
"""

from enum import StrEnum

from htpy import Node, div, label, select, span
from markupsafe import Markup

from chicago.formats.invitation import Invitation, Report
from chicago.formats.record import Kind, Seats
from chicago.match import SENDER
from chicago_app.kinds import MatchGame, PupilGame, kind_of
from chicago_app.table.phases import Table
from chicago_app.table.state import Action
from chicago_app.table.view.roll_button import next_label
from chicago_app.table.view.sending import send_button
from chicago_app.ui import icons
from chicago_app.ui.controls import Opens, control
from chicago_app.ui.dialogs import DialogView, contents, frame
from chicago_app.ui.html import cached_html
from chicago_app.ui.language import _, pgettext
from chicago_app.ui.numbers import number


def side_button(table: Table) -> Markup:
    """While a replay runs, it leads to playing."""
    if _is_replaying(table):
        return _way_out(next_label(table))
    is_alone = table.record.seats[1].kind is Kind.BOT and not table.kind.is_series
    # An ending has a button of its own for inviting a friend.
    return _opener(offers_a_friend=is_alone and not table.is_over)


def main_menu(table: Table, languages: Node = None) -> Markup:
    """Only the build passes the `languages`. Later drawings leave their picker alone."""
    if isinstance(game := table.kind, PupilGame):
        has_next = table.is_over and not game.is_last
        return _main_menu(next_label(table) if has_next else "", languages, is_for_a_pupil=True)
    if game.is_series:
        # No game of a match may be skipped.
        return _main_menu(next_label(table) if table.is_over else "", languages)
    if _is_replaying(table):
        # The button of the players' menu has given way, so its items come here.
        return _main_menu("", languages, has_players_items=True)
    return _main_menu(_("New game"), languages)


def players_menu(table: Table, address: str) -> Markup:
    # The link counts a game only once its last dice have been seen.
    match game := kind_of(table.staged.record):
        case PupilGame():
            # Before a game's first roll, it is the last game that may need starting again.
            return _class_menu(game.number if table.record.rolled else game.number - 1)
        case MatchGame(record=record):
            return _match_menu(game.link_to_send, record.seats, address, table.is_result_copied)
    if table.replay:
        return _replay_menu(is_over=table.is_over)
    return _own_menu(with_friend=table.position.with_friend)


def _is_replaying(table: Table) -> bool:
    return table.replay is not None and not table.is_over


@cached_html
def _way_out(words: str) -> Node:
    return control(Action.NEW_GAME, "quiet side", id="side")[icons.PLAY, span[words]]


@cached_html
def _opener(*, offers_a_friend: bool) -> Node:
    friend = pgettext("button, 2 lines of 10 letters", "Play a friend")
    opener = control(
        Action.OPPONENT, "quiet side", id="side", data_opens=Action.OPPONENT, aria_haspopup="dialog"
    )
    return opener[icons.PEOPLE, span[friend if offers_a_friend else _players()]]


def _players() -> str:
    return pgettext("button, 2 lines of 10 letters", "Players")


@cached_html
def _main_menu(
    new_game: str, languages: Node, *, has_players_items: bool = False, is_for_a_pupil: bool = False
) -> Node:
    picker = select(
        "#language", data_action="language", data_keep=True, autocomplete="off", translate="no"
    )
    return _menu(
        Action.MENU,
        pgettext("tool, 7 letters", "Menu"),
        new_game and _item(Action.NEW_GAME, icons.AGAIN, new_game),
        has_players_items and (_invite(), _join()),
        _item(Opens.HISTORY, icons.BARS, _("History"), data_early=Opens.HISTORY),
        # A class is to find the odds out for itself.
        not is_for_a_pupil and _item(Opens.ODDS, icons.GRID, _("Odds"), data_early=Opens.ODDS),
        _item(Opens.FAIR, icons.CHECKED_DIE, _("Are the dice fair?"), data_early=Opens.FAIR),
        not is_for_a_pupil and _item(Opens.TEACH, icons.PEOPLE, _("For teachers")),
        label("#picker")[icons.GLOBE, span[_("Language")], picker[languages]],
        div("#language-fault", data_keep=True),
    )


@cached_html
def _own_menu(*, with_friend: bool) -> Node:
    bot = _item(Action.FRIEND, icons.PERSON, _("Play the bot"), value=Kind.BOT)
    friend = _item(
        Action.FRIEND, icons.PEOPLE, _("Play a friend on this device"), value=Kind.PERSON
    )
    names = _names(_("Your names") if with_friend else _("Your name"))
    return _players_menu(bot if with_friend else friend, _invite(), names, _join())


@cached_html
def _replay_menu(*, is_over: bool) -> Node:
    return _players_menu(is_over and (_invite(), _join()))


@cached_html
def _match_menu(link: Invitation, seats: Seats, address: str, is_copied: bool) -> Node:
    is_first_invitation = link.report == Report(SENDER, 0)
    return _players_menu(
        # The menu stays open, so that this can say that it has copied the message.
        send_button(link, seats, address, is_copied=is_copied, icon=icons.LINK),
        is_first_invitation and _item(Opens.INVITATION, icons.GRID, _("Show the invitation")),
        _names(_("Your names")),
        _join(),
        _leave(),
    )


@cached_html
def _class_menu(last_begun: int) -> Node:
    """A pupil may find their game begun, by another who typed the wrong number."""
    again = _("Start game {game} again").format(game=number(last_begun))
    return _players_menu(
        _item(Opens.PUPIL, icons.PERSON, _("Change your number")),
        last_begun > 0 and _item(Opens.RESTART, icons.AGAIN, again, value=str(last_begun - 1)),
        _join(),
        _leave(),
    )


def _invite() -> Node:
    return _item(Opens.INVITE, icons.LINK, _("Invite a friend by link"))


def _names(words: str) -> Node:
    return _item(Opens.NAMES, icons.PENCIL, words)


def _join() -> Node:
    return _item(Opens.JOIN, icons.FIELD, _("Enter a code or link"))


def _leave() -> Node:
    return _item(Opens.LEAVE, icons.LEAVE, _("Back to your own game"))


def _item(action: StrEnum, icon: Node, words: str, **attributes: str) -> Node:
    return control(action, "", data_closes=True, **attributes)[icon, span[words]]


def _players_menu(*items: Node) -> Node:
    return _menu(Action.OPPONENT, _players(), *items)


def _menu(name: str, title: str, *items: Node) -> Node:
    shown = DialogView("menu", title, items)
    return frame(name, shown)[contents(name, shown)]
