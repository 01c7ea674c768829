"""What each event does to a match."""

from dataclasses import replace

from chicago import sides
from chicago.formats.invitation import Invitation
from chicago.formats.record import Kind, Record, given_names
from chicago.match import SENDER, position_of, seats_apart
from chicago.names import identity
from chicago_app import events as on
from chicago_app import messages as told
from chicago_app.effects import Focus, Send
from chicago_app.kinds import MatchGame, as_match
from chicago_app.match import changes, links, view
from chicago_app.match.state import (
    Action,
    Invite,
    MatchNames,
    MatchState,
    SideQuestion,
    WhoseLink,
)
from chicago_app.requests import DrawSeed
from chicago_app.storage import last_names, saves
from chicago_app.tab import Tab
from chicago_app.ui.controls import Opens
from chicago_app.ui.notices import NoticeKind


def update(state: MatchState, event: on.Event | told.Message, tab: Tab) -> None:
    match event:
        case told.RouteOpened() | on.Clicked(Opens.LEAVE | Action.SIDE):
            tab.notices.withdraw(NoticeKind.SAME_SIDE)
    match event:
        # Coming to a match
        case on.Clicked(Opens.INVITE) if not tab.current.kind.is_series:
            tab.tasks.start(_invite)
        case told.RouteOpened(Invitation() as invitation):
            _open(state, invitation, tab)
        case told.RouteOpened() | told.SeriesChosen() | on.Clicked(Opens.LEAVE):
            state.invitation, state.is_question_drawn = None, False

        # Which player is here
        case on.LanguageChanged():
            state.is_question_drawn = False
        case told.SideDoubted(save, in_backup):
            _doubt(state, SideQuestion(save, in_backup), tab)
        case on.Clicked(Action.SIDE, side) if asked := tab.dialogs.find(SideQuestion):
            tab.dialogs.close(SideQuestion)
            save = changes.turned(asked.save, int(side), tab)
            changes.store(as_match(asked.in_backup).restored_over(save) or save, tab)
        case on.Clicked(Action.SIDE, side) if whose := tab.dialogs.find(WhoseLink):
            tab.dialogs.close(WhoseLink)
            _join(whose.link, int(side), tab)
        case on.Clicked(Action.SIDE, side, fields=fields) if names := tab.dialogs.find(MatchNames):
            if changes.submit(names, fields, tab, side=int(side)):
                tab.dialogs.close(MatchNames)
                tab.do(Send(on.SeriesBegun()))
        case on.Clicked(Action.SIDE, side) if state.invitation:
            _join(state.invitation, int(side), tab)

        # The bridge has sent the link already, inside the tap.
        case on.Clicked(Opens.LINK) if isinstance(game := tab.current.kind, MatchGame):
            if saved := saves.read(tab.storage, game.save_key):
                saves.write(tab.storage, links.as_sent(saved))

        # The first invitation, and the names
        case on.Clicked(Opens.INVITATION) if isinstance(tab.current.kind, MatchGame):
            tab.dialogs.open(Invite(tab.current.record))
        case on.Clicked(Action.CANCEL) if invite := tab.dialogs.find(Invite):
            tab.dialogs.close(Invite)
            _cancel(invite.save, tab)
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
        tab.dialogs.open(state.doubts.pop(0))


def draw(state: MatchState, tab: Tab) -> None:
    """Draws the question of which player is here, or takes it away."""
    # The page may have asked it while Python loaded, and the answer may be the next event.
    may_be_answered = state.invitation and tab.world.more_events
    if not (state.is_question_drawn or may_be_answered):
        state.is_question_drawn = True
        tab.screen.draw(str(view.who(state.invitation)))


async def _invite(tab: Tab) -> None:
    invitation = Invitation(await DrawSeed(), last_names.own(tab.storage) or _first_name_here(tab))
    save = links.first_save(invitation, SENDER, tab.world.timestamp)
    # A dialog hands the focus back as it closes, and the next thing to do will be to roll.
    tab.do(Focus("#roll"))
    tab.tell(told.SeriesChosen(save))
    tab.dialogs.open(Invite(save))


def _first_name_here(tab: Tab) -> str:
    is_with_friend = tab.current.record.seats[1].kind is Kind.PERSON
    return last_names.read(tab.storage, friend=is_with_friend)[0]


def _cancel(save: Record, tab: Tab) -> None:
    """Unless another tab has begun to play it."""
    game = as_match(save)
    if not any(position_of(saves.furthest(tab.storage, game))):
        tab.storage.remove(game.save_key)
        tab.tell(told.SaveChanged())


def _open(state: MatchState, link: Invitation, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    saved = saves.of_match(tab.storage, link.seed)
    state.invitation, state.is_question_drawn = None if saved else link, False
    if not saved:
        tab.tell(told.SideAsked())
    elif links.is_from_further_on(link, saved):
        tab.tell(told.SeriesChosen(saved))
        tab.dialogs.open(WhoseLink(saved, link))
    else:
        # The player's own link looks just the same, so this is only a hint, and is given once.
        if (games := links.own_games_in(link, saved)) > saved.played[saved.side]:
            saved = sides.with_reported(saved, saved.side, games)
            tab.notices.show(NoticeKind.SAME_SIDE, view.SAME_SIDE_HINT)
            _save_and_play(saved, tab)
        elif (save := links.with_news_of(link, saved)) != tab.current.record:
            _save_and_play(save, tab)


def _join(link: Invitation, side: int, tab: Tab) -> None:
    """The player has said which side of this link is theirs."""
    if saved := saves.of_match(tab.storage, link.seed):
        save = changes.turned(saved, side, tab)
        save = links.with_news_of(link, sides.moved_on(save, links.own_games_in(link, save)))
    else:
        save = links.first_save(link, side, tab.world.timestamp)
    own, other = given_names(save.seats)
    if not own and identity(usual := last_names.own(tab.storage)) != identity(other):
        save = replace(save, seats=seats_apart([usual, other]))
    _save_and_play(save, tab)


def _save_and_play(save: Record, tab: Tab) -> None:
    """It is saved first, as the table takes the side and the names from the save."""
    saves.write(tab.storage, save)
    tab.tell(told.SeriesChosen(save))


def _doubt(state: MatchState, question: SideQuestion, tab: Tab) -> None:
    asked = tab.dialogs.find(SideQuestion)
    known = [*state.doubts, asked] if asked else state.doubts
    if as_match(question.save).save_key not in (as_match(each.save).save_key for each in known):
        state.doubts.append(question)
