"""The teacher's board. It works out its pupils' games from the class's code alone.

Its link holds all that the teacher has chosen, so a reload shows just what was on show.
"""

from dataclasses import replace

from chicago.classroom import MAX_PUPILS, number_up_to, read_size
from chicago.errors import InputError
from chicago.formats.class_link import BoardLink
from chicago.rules import TARGETS
from chicago.statistics.board import games_dealt
from chicago_app import events as on
from chicago_app import route
from chicago_app.classroom.state import Action, Board, Changing, Voting
from chicago_app.classroom.view.spreadsheet import rows_of
from chicago_app.effects import Focus
from chicago_app.messages import Message
from chicago_app.requests import Sleep
from chicago_app.storage.saves import LAST_BOARD
from chicago_app.tab import Tab
from chicago_app.ui.notices import NoticeKind
from chicago_app.ui.phrases import explain, phrase

_GAMES_IN_A_BATCH = 100
_MOST_RECENT = 12


def recent(tab: Tab) -> list[BoardLink]:
    """The boards that were last open on this device, the latest first."""
    places = map(route.read, (tab.storage.get(LAST_BOARD) or "").splitlines())
    return [place for place in places if isinstance(place, BoardLink)]


def open_board(link: BoardLink, tab: Tab) -> None:
    tab.notices.withdraw(NoticeKind.LINK)
    tab.dialogs.open(board := Board(link))
    # This may be an old link, which lacks the vote and the absences that were recorded since.
    _remember(next((each for each in recent(tab) if each.code == link.code), link), tab)
    tab.tasks.start(_deal, board, owner=board)


def update(board: Board, event: on.Event | Message, tab: Tab) -> None:
    link = board.link
    match event:
        # The reveal
        case on.Clicked(Action.SHOW, first):
            board.link = replace(link, is_hidden=False, rounds=None, first=int(first) or None)
            tab.screen.after_drawing(Focus("#next-step", scroll=True))
        case on.Clicked(Action.ODDS, shows_odds):
            board.link = replace(link, shows_odds=bool(int(shows_odds)))
        case on.Clicked(Action.HIDE):
            board.link = replace(link, is_hidden=True, rounds=None, first=None, shows_odds=False)
            tab.screen.after_drawing(Focus("#next-step", scroll=True))

        # The class
        case on.Clicked(Action.VOTE):
            tab.dialogs.open(Voting(board))
        case on.Submitted(Action.VOTE, fields) if voting := tab.dialogs.find(Voting):
            _record_votes(voting, fields)
        case on.Clicked(Action.CHANGE):
            tab.dialogs.open(Changing(board))
        case on.Submitted(Action.CHANGE, fields) if changing := tab.dialogs.find(Changing):
            _resize(changing, fields, tab)
        case on.Clicked(Action.ABSENT, number) if int(number) <= link.pupils:
            board.link = replace(link, absent=link.absent ^ {int(number)})
        case on.Clicked(Action.EXPORT):
            tab.download_csv(f"class-{link.code}", rows_of(board))
    if board.link != link:
        _remember(board.link, tab)


def _remember(link: BoardLink, tab: Tab) -> None:
    links = [link, *(each for each in recent(tab) if each.code != link.code)]
    tab.storage.put(LAST_BOARD, "\n".join(map(route.write, links[:_MOST_RECENT])))


async def _deal(tab: Tab, board: Board) -> None:
    """Closing the board cancels this. A second run goes on after the pupils who are done."""
    code, pupils, games = board.link.code, board.link.pupils, board.link.games
    for number in range(len(board.dealt) + 1, pupils + 1):
        board.dealt += (games_dealt(code, number, games),)
        if number < pupils and number % (_GAMES_IN_A_BATCH // games) == 0:
            await Sleep(0)


def _record_votes(voting: Voting, fields: dict[str, str]) -> None:
    typed = [fields.get(f"votes-{target}", "").strip() for target in TARGETS]
    counts = [number_up_to(MAX_PUPILS, each) or 0 for each in typed]
    for target, text, count in zip(TARGETS, typed, counts, strict=True):
        # With a 1 after it, a blank or a zero in any script reads as 1.
        if not count and number_up_to(1, f"{text}1") != 1:
            voting.problem = phrase(
                "In the box for {target}, type a number from 0 to {limit}.",
                target=target,
                limit=MAX_PUPILS,
            )
            return
    voting.problem = None
    voting.board.link = replace(voting.board.link, votes=tuple(counts) if any(counts) else ())


def _resize(changing: Changing, fields: dict[str, str], tab: Tab) -> None:
    board, link = changing.board, changing.board.link
    try:
        pupils, games = read_size(fields["pupils"], fields["games"])
    except InputError as error:
        changing.problem = explain(error)
        return
    absent = frozenset(number for number in link.absent if number <= pupils)
    first = link.first if link.first and link.first <= pupils else None
    board.link = replace(link, pupils=pupils, games=games, absent=absent, first=first)
    board.dealt = board.dealt[:pupils] if games == link.games else ()
    tab.dialogs.close(Changing)
    tab.tasks.start(_deal, board, owner=board)
