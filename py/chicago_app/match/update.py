"""What each event does to a match."""

from dataclasses import replace

from chicago.formats.invitation import Invitation, write_invitation
from chicago.formats.record import Kind, Record
from chicago.match import SENDER, from_side, given_names, merged_and_named, seats_apart
from chicago.names import identity
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.effects import DrawSeed, Focus, Hush, Send
from chicago_app.game import CurrentGame
from chicago_app.match import changes, links, view
from chicago_app.match.state import (
    INVITE_DIALOG,
    Action,
    MatchState,
    doubt_dialog,
    form_for,
)
from chicago_app.storage import last_names, saves
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.name_form import NAMES_DIALOG
from chicago_app.ui.notices import NoticeKind

_SEED_PURPOSE = "match"


def update(
    state: MatchState, event: on.Event | told.Message, current: CurrentGame, tab: Tab
) -> None:
    record = current.record
    match event:
        # Coming to a match
        case on.Clicked(Opens.INVITE) if not (current.replay or saves.is_in_series(record)):
            tab.do(DrawSeed(_SEED_PURPOSE))
        case on.SeedDrawn(seed, purpose) if purpose == _SEED_PURPOSE:
            _invite(state, seed, record, tab)
        case on.Navigated() | on.Clicked(Opens.LEAVE) | told.GameChosen():
            state.invitation, state.is_question_drawn = None, False
        case told.InvitationOpened(invitation):
            _open(state, invitation, record, tab)
        case told.SeriesChosen(chosen) if chosen.match:
            _sit_down(saves.furthest(tab.storage, chosen), tab)

        # Who is here
        case on.LanguageChanged():
            state.is_question_drawn = False
        case told.SideDoubted(save) if saves.key_of(save) not in map(saves.key_of, state.doubts):
            state.doubts.append(save)
        case on.Clicked(Action.SIDE, side) if state.doubts:
            changes.store(changes.turned(state.doubts.pop(0), int(side), tab), tab)
        case on.Clicked(Action.SIDE, side, fields=fields) if form := state.names_form:
            if changes.submit(form, fields, tab, side=int(side)):
                state.names_form = None
                tab.do(Send(on.SeriesBegun()))
        case on.Clicked(Action.SIDE, side) if state.invitation:
            _join(state.invitation, int(side), tab)

        # Names, and the link that carries them
        case on.Clicked(Opens.LINK) if record.match:
            state.link_form = form_for(record)
        case on.Submitted(Opens.INVITE, fields) if state.link_form:
            if renamed := changes.submit(state.link_form, fields, tab):
                state.link_form = form_for(renamed)
        case on.Clicked(Opens.NAMES) if record.match:
            state.names_form = form_for(record)
        case told.RenamingChosen(save):
            state.names_form = form_for(save)
        case on.Submitted(Opens.NAMES, fields) if state.names_form:
            if changes.submit(state.names_form, fields, tab):
                state.names_form = None

        case on.DialogClosed(name) if name == INVITE_DIALOG:
            state.link_form = None
        case on.DialogClosed(name) if name == NAMES_DIALOG:
            state.names_form = None
        case on.DialogClosed(name):
            state.doubts = [save for save in state.doubts if doubt_dialog(save) != name]
        case on.CallLost():
            state.link_form = state.names_form = None


def draw(state: MatchState, tab: Tab) -> None:
    """The question of who is here."""
    # An answer that was given while Python loaded is about to come.
    may_be_answered = state.invitation and tab.world.more_events
    if not (state.is_question_drawn or may_be_answered):
        state.is_question_drawn = True
        tab.screen.draw(str(view.who(state.invitation)))


def fragment(record: Record) -> str:
    return write_invitation(links.invitation_to(record)) if record.match else ""


def _invite(state: MatchState, seed: str, last: Record, tab: Tab) -> None:
    own, _ = last_names.read(tab.storage, friend=last.seats[1].kind is Kind.PERSON)
    invitation = Invitation(seed, last_names.owners(tab.storage) or own)
    save = links.first_game(invitation, SENDER, tab.world.timestamp)
    # The button that was pressed is about to go, and a dialog hands the focus back as it closes.
    tab.do(Focus("#roll"))
    _sit_down(save, tab)
    state.link_form = form_for(save)


def _open(state: MatchState, invitation: Invitation, on_table: Record, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    if not (saved := saves.of_match(tab.storage, invitation.seed)):
        state.invitation, state.is_question_drawn = invitation, False
        tab.tell(told.SideAsked())
    elif (save := _with_news_of(invitation, saved)) != on_table:
        _sit_down(save, tab)


def _join(invitation: Invitation, side: int, tab: Tab) -> None:
    # Another tab may have joined meanwhile.
    if saved := saves.of_match(tab.storage, invitation.seed):
        save = _with_news_of(invitation, from_side(saved, side))
    else:
        save = links.first_game(invitation, side, tab.world.timestamp)
    own, other = given_names(save.seats)
    if not own and identity(usual := changes.usual_name(tab)) != identity(other):
        save = replace(save, seats=seats_apart([usual, other]))
    _sit_down(save, tab)


def _with_news_of(invitation: Invitation, save: Record) -> Record:
    """A link can bring a name that was missing, or more games. It takes nothing back."""
    linked = links.first_game(invitation, save.side, save.started)
    return merged_and_named(save, linked)


def _sit_down(save: Record, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    tab.do(Hush(), Send(on.SeriesBegun()))
    saves.write(tab.storage, save)
    tab.tell(told.GameChosen(save))
    tab.screen.show_table()
