"""What each event does to a match."""

from dataclasses import replace

from chicago.errors import InputError
from chicago.formats.invitation import Invitation, write_invitation
from chicago.formats.record import Kind, Match, Record
from chicago.match import FRIEND, SENDER, given_names, match_game, seats_apart
from chicago_app import events as on
from chicago_app.effects import DrawSeed, Focus, Hush, Send
from chicago_app.game import CurrentGame
from chicago_app.match.state import INVITE_DIALOG, Action, MatchState
from chicago_app.messages import GameChosen, InvitationOpened, MatchChosen, Message, SaveChanged
from chicago_app.storage import last_names, saves
from chicago_app.storage.local import Storage
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.language import explain
from chicago_app.ui.name_form import NAMES_DIALOG, NameForm
from chicago_app.ui.notices import NoticeKind

_SEED_PURPOSE = "match"


def update(state: MatchState, event: on.Event | Message, current: CurrentGame, tab: Tab) -> None:
    record = current.record
    match event:
        case on.Clicked(Opens.INVITE) if not (current.replay or record.match):
            tab.do(DrawSeed(_SEED_PURPOSE))
        case on.SeedDrawn(seed, purpose) if purpose == _SEED_PURPOSE:
            _invite(state, seed, record, tab)
        case InvitationOpened(invitation):
            _join(invitation, record, tab)
        case MatchChosen(chosen):
            _enter(chosen, tab)

        case on.Clicked(Opens.LINK) if record.match:
            _show_invitation(state, record, tab)
        case on.Submitted(Opens.INVITE, fields) if state.invitation_form:
            if renamed := _rename(state.invitation_form, fields, record, tab):
                _show_invitation(state, renamed, tab)

        case on.Clicked(Opens.NAMES) if record.match:
            state.names_form = NameForm(Kind.AWAY, given_names(record.seats))
            state.side = record.side
        case on.Submitted(Opens.NAMES, fields) if state.names_form:
            if _rename(state.names_form, fields, record, tab):
                state.names_form = None
        case on.Clicked(Action.SIDE, side) if state.names_form:
            if unplayed := _unplayed(record, tab.storage):
                state.names_form = None
                _take_side(unplayed, int(side), tab)
            else:
                _refuse(state.names_form, tab)

        case on.DialogClosed(name) if name == INVITE_DIALOG:
            state.invitation_form = None
        case on.DialogClosed(name) if name == NAMES_DIALOG:
            state.names_form = None
        case on.CallLost():
            state.invitation_form = state.names_form = None


def _invite(state: MatchState, seed: str, last: Record, tab: Tab) -> None:
    own, _ = last_names.read(tab.storage, friend=last.seats[1].kind is Kind.PERSON)
    record = match_game(Match(seed, 0), SENDER, seats_apart([own, ""]), tab.world.timestamp)
    # The button that was pressed is about to go, and a dialog hands the focus back as it closes.
    tab.do(Focus("#roll"))
    _enter(record, tab)
    _show_invitation(state, record, tab)


def _join(invitation: Invitation, on_table: Record, tab: Tab) -> None:
    """Goes on where this device left off. One that has never seen the match is the friend's."""
    if saved := saves.read(tab.storage, saves.MATCH + invitation.seed):
        record = _with_names_of(invitation, saved)
    else:
        own = invitation.friend or last_names.read(tab.storage, friend=False)[0]
        seats = seats_apart([own, invitation.sender])
        record = match_game(Match(invitation.seed, 0), FRIEND, seats, tab.world.timestamp)
    tab.notices.withdraw(NoticeKind.LINK)
    if record != on_table:
        _sit_down(record, tab)


def _with_names_of(invitation: Invitation, record: Record) -> Record:
    """A link that is sent again can bring a name that the first lacked."""
    linked, (own, other) = (invitation.sender, invitation.friend), given_names(record.seats)
    names = [own or linked[record.side], other or linked[1 - record.side]]
    return replace(record, seats=seats_apart(names))


def _enter(record: Record, tab: Tab) -> None:
    """From a button. The address follows, so that a reload stays in the match."""
    tab.notices.withdraw(NoticeKind.LINK)
    _sit_down(saves.furthest(tab.storage, record), tab)
    tab.screen.set_fragment(_fragment_of(record))


def _sit_down(record: Record, tab: Tab) -> None:
    tab.do(Hush(), Send(on.MatchBegun()))
    _save_and_show(record, tab)


def _save_and_show(record: Record, tab: Tab) -> None:
    saves.write(tab.storage, record)
    tab.tell(GameChosen(record))


def _show_invitation(state: MatchState, record: Record, tab: Tab) -> None:
    state.invitation_form = NameForm(Kind.AWAY, given_names(record.seats))
    state.link = tab.world.address + _fragment_of(record)


def _fragment_of(record: Record) -> str:
    assert record.match
    names = given_names(record.seats)
    sender, friend = names[record.side], names[1 - record.side]
    return write_invitation(Invitation(record.match.seed, sender, friend))


def _rename(form: NameForm, fields: dict[str, str], record: Record, tab: Tab) -> Record | None:
    """The game with the names that were typed. If it cannot have them, the form says why."""
    try:
        names = form.typed_names(fields)
    except InputError as error:
        form.problem = explain(error)
        return None
    if not (unplayed := _unplayed(record, tab.storage)):
        _refuse(form, tab)
        return None
    last_names.write(tab.storage, names, friend=False)
    renamed = replace(unplayed, seats=seats_apart(names))
    _save_and_show(renamed, tab)
    return renamed


def _take_side(record: Record, side: int, tab: Tab) -> None:
    """For a sender who has opened the link on a device that did not know the match."""
    if side != record.side:
        seats = seats_apart(given_names(record.seats)[::-1])
        _save_and_show(replace(record, seats=seats, side=side), tab)
        tab.do(Send(on.MatchBegun()))


def _unplayed(record: Record, storage: Storage) -> Record | None:
    """The match's game, unless any tab has rolled in it."""
    latest = saves.furthest(storage, record)
    return latest if latest.match and not latest.rolled else None


def _refuse(form: NameForm, tab: Tab) -> None:
    form.refuse_in_mid_game()
    # If it was another tab that rolled, the table shows that too.
    tab.tell(SaveChanged())
