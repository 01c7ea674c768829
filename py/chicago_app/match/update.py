"""What each event does to a match."""

from dataclasses import replace

from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind, Record, given_names
from chicago.match import SENDER, from_side, merged_and_named, seats_apart
from chicago.names import identity
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.effects import Focus, Send
from chicago_app.kinds import MatchGame, kind_of
from chicago_app.match import changes, links, view
from chicago_app.match.state import Action, Invite, MatchNames, MatchState, SideQuestion
from chicago_app.requests import DrawSeed
from chicago_app.storage import last_names, saves
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind


def update(state: MatchState, event: on.Event | told.Message, tab: Tab) -> None:
    match event:
        # Coming to a match
        case on.Clicked(Opens.INVITE) if not tab.current.kind.is_series:
            tab.tasks.start(_invite)
        case told.RouteOpened(Invitation() as invitation):
            _open(state, invitation, tab)
        case told.RouteOpened() | told.SeriesChosen() | on.Clicked(Opens.LEAVE):
            state.invitation, state.is_question_drawn = None, False

        # Who is here
        case on.LanguageChanged():
            state.is_question_drawn = False
        case told.SideDoubted(save):
            _doubt(state, save, tab)
        case on.Clicked(Action.SIDE, side) if asked := tab.dialogs.find(SideQuestion):
            tab.dialogs.close(SideQuestion)
            changes.store(changes.turned(asked.save, int(side), tab), tab)
        case on.Clicked(Action.SIDE, side, fields=fields) if names := tab.dialogs.find(MatchNames):
            if changes.submit(names, fields, tab, side=int(side)):
                tab.dialogs.close(MatchNames)
                tab.do(Send(on.SeriesBegun()))
        case on.Clicked(Action.SIDE, side) if state.invitation:
            _join(state.invitation, int(side), tab)

        # Names, and the link that carries them
        case on.Clicked(Opens.LINK) if isinstance(tab.current.kind, MatchGame):
            tab.dialogs.open(Invite(tab.current.record))
        case on.Submitted(Opens.INVITE, fields) if invite := tab.dialogs.find(Invite):
            if renamed := changes.submit(invite, fields, tab):
                tab.dialogs.open(Invite(renamed))
        case on.Clicked(Opens.NAMES) if isinstance(tab.current.kind, MatchGame):
            tab.dialogs.open(MatchNames(tab.current.record))
        case told.RenamingChosen(save):
            tab.dialogs.open(MatchNames(save))
        case on.Submitted(Opens.NAMES, fields) if names := tab.dialogs.find(MatchNames):
            if changes.submit(names, fields, tab):
                tab.dialogs.close(MatchNames)


def follow_up(state: MatchState, tab: Tab) -> None:
    """After each event. Questions about a side are asked one at a time."""
    if state.doubts and not tab.dialogs.find(SideQuestion):
        tab.dialogs.open(SideQuestion(state.doubts.pop(0)))


def draw(state: MatchState, tab: Tab) -> None:
    """Draws the question of who is here, or takes it away."""
    # The page may have asked it while Python loaded, and the answer may be the next event.
    may_be_answered = state.invitation and tab.world.more_events
    if not (state.is_question_drawn or may_be_answered):
        state.is_question_drawn = True
        tab.screen.draw(str(view.who(state.invitation)))


async def _invite(tab: Tab) -> None:
    invitation = Invitation(await DrawSeed(), last_names.own(tab.storage) or _first_name_here(tab))
    save = links.first_game(invitation, SENDER, tab.world.timestamp)
    # A dialog hands the focus back as it closes, and the next thing to do will be to roll.
    tab.do(Focus("#roll"))
    tab.tell(told.SeriesChosen(save))
    tab.dialogs.open(Invite(save))


def _first_name_here(tab: Tab) -> str:
    is_with_friend = tab.current.record.seats[1].kind is Kind.PERSON
    return last_names.read(tab.storage, friend=is_with_friend)[0]


def _open(state: MatchState, invitation: Invitation, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    saved = saves.of_match(tab.storage, invitation.seed)
    state.invitation, state.is_question_drawn = None if saved else invitation, False
    if not saved:
        tab.tell(told.SideAsked())
    elif (save := _with_news_of(invitation, saved)) != tab.current.record:
        _save_and_play(save, tab)


def _join(invitation: Invitation, side: int, tab: Tab) -> None:
    # Another tab may have joined meanwhile.
    if saved := saves.of_match(tab.storage, invitation.seed):
        save = _with_news_of(invitation, from_side(saved, side))
    else:
        save = links.first_game(invitation, side, tab.world.timestamp)
    own, other = given_names(save.seats)
    if not own and identity(usual := last_names.own(tab.storage)) != identity(other):
        save = replace(save, seats=seats_apart([usual, other]))
    _save_and_play(save, tab)


def _with_news_of(invitation: Invitation, save: Record) -> Record:
    """A link can bring a name that was missing, or more games. It takes nothing back."""
    linked = links.first_game(invitation, save.side, save.started)
    return merged_and_named(save, linked)


def _save_and_play(save: Record, tab: Tab) -> None:
    """It is saved first, as the table takes the side and the names from the save."""
    saves.write(tab.storage, save)
    tab.tell(told.SeriesChosen(save))


def _doubt(state: MatchState, save: Record, tab: Tab) -> None:
    asked = tab.dialogs.find(SideQuestion)
    known = [*state.doubts, asked.save] if asked else state.doubts
    if kind_of(save).save_key not in (kind_of(each).save_key for each in known):
        state.doubts.append(save)
