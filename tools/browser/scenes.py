"""Brings the page to each state worth looking at. Screenshots and layout tests share these."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.browser import player

WIN = "71094fd2446f52870f208b4f50d0bed8"
LONG_TIEBREAK = "664694a95da707ae1c38f88614b7d479"
LOSS = "17430e016956043b7c371472db5b169b"
SEEDS = (WIN, LONG_TIEBREAK, LOSS)
# The friend wins its first game, and its second goes to extra rounds.
MATCH = "d4fd6a3badbf83ebf4eab4a13ba7559f"
MATCH_SAVE = f"match:{MATCH}"
CLASS = "123455"

# Holds the page's clock as soon as the selector matches, until `thaw()`, and its animations at
# this share of their way.
_FREEZE = """([selector, share]) => {
  const [real, held] = [window.setTimeout, []];
  let frozen = false;
  window.setTimeout = (run, ms) => real(() => (frozen && ms > 0 ? held.push(run) : run()), ms);
  const watch = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watch.disconnect();
    frozen = true;
    const moving = document.getAnimations();
    for (const animation of moving) {
      animation.pause();
      animation.currentTime = share * animation.effect.getComputedTiming().endTime;
    }
    window.thaw = () => {
      [frozen, window.setTimeout, window.thaw] = [false, real, undefined];
      for (const animation of moving) animation.finish();
      for (const run of held) run();
    };
  });
  watch.observe(document.body, { attributes: true, childList: true, subtree: true });
}"""


def own_scenes(page: Page) -> Iterator[str]:
    yield from table_scenes(page)
    yield from other_scenes(page)


def table_scenes(page: Page) -> Iterator[str]:
    """Plays the games of `SEEDS`, and holds still at each scene while its name is yielded."""
    player.wait_for_offline(page)
    yield "first-view"
    player.play(page, 2)
    yield from in_mid_roll(page, "in-the-air", ".airborne", 0.4)
    yield from in_mid_roll(page, "needs", '[data-call="needs"]', 0.85)
    yield from in_mid_roll(page, "both-down", '[data-roll="7"]')
    player.skip_to(page, 14)
    yield from in_mid_roll(page, "hit", '[data-roll="14"]')
    player.skip_to(page, 18)
    yield from _at_rest(page, "late-round")
    yield from _at_ending(page, "win", 20)
    _next_game(page)
    player.skip_to(page, 22)
    yield from in_mid_roll(page, "deciding-roll", "[data-held]", 0.85)
    player.skip_to(page, 50)
    yield from _at_rest(page, "long-tiebreaker")
    yield from _at_ending(page, "tiebreaker-loss", 62)
    _next_game(page)
    yield from _at_ending(page, "loss", 20)


def other_scenes(page: Page) -> Iterator[str]:
    """What is one tap from the table. Follows on from `table_scenes`."""
    yield from _in_dialog(page, "menu", "select")
    yield from _in_dialog(page, "opponent", '[data-action="invite"]')
    yield from _in_dialog(page, "fair", "[data-seed]", unfolded=True)
    player.reach(page, "history").click()
    page.wait_for_selector(".figures")
    yield "history"
    player.unfold(page)
    yield "history-unfolded"
    page.locator('[data-action="replay"]').first.click()
    player.wait_for_phase(page, "waiting")
    player.play(page, 4)
    yield from _at_rest(page, "replay")
    _next_game(page)
    player.reach(page, "friend").click()
    page.wait_for_selector("[data-friend]")
    yield from _in_dialog(page, "names", "input")
    player.skip_to(page, 5)
    yield from _at_rest(page, "friend")
    yield from _in_dialog(page, "grid", ".lit")
    open_odds_page(page)
    fill_odds_page(page)
    yield from _at_rest(page, "odds")
    _close_dialog(page)
    yield from _in_dialog(page, "new-game", '[data-action="confirm"]')


def match_scenes(page: Page) -> Iterator[str]:
    """From a game not yet begun: an invitation sent, and then another's taken up."""
    player.wait_for_offline(page)
    player.reach(page, "invite").click()
    page.locator("#dialogs input").first.fill("Ben")
    page.wait_for_selector('#invitation[data-link*="a=Ben"]')
    yield "invite"
    _close_dialog(page)
    yield from _at_rest(page, "invited")
    page.evaluate("link => { location.hash = link }", f"#match={MATCH}&a=Ana")
    page.wait_for_selector("#who button")
    yield from _at_rest(page, "who")
    page.click('[data-action="side"][value="1"]')
    page.wait_for_selector("[data-match][data-fresh] #stakes bdi")
    yield from _at_rest(page, "challenged")
    yield from _in_dialog(page, "names", '[data-action="side"]', name="sides")
    yield from _at_ending(page, "match-won", 20, MATCH_SAVE)
    yield from _in_dialog(page, "opponent", '[data-link*="played=1"]', name="match-menu")
    _next_game(page)
    page.evaluate("link => { location.hash = link }", f"#match={MATCH}&played=7&from=1")
    page.wait_for_selector("dialog .sides")
    yield "whose-link"
    _close_dialog(page)
    page.evaluate("link => { location.hash = link }", f"#match={MATCH}&played=3&from=0")
    page.wait_for_selector("#news")
    player.skip_to(page, 24, MATCH_SAVE)
    yield from _at_rest(page, "match-tiebreaker")
    yield from _in_dialog(page, "history", ".rivals button", name="rivals")
    begun = f"#match={WIN}&a=Ana&b=Ben&seen=12&played=14&from=0"
    page.evaluate("link => { location.hash = link }", begun)
    page.wait_for_selector("#who small")
    yield "who-again"


def class_scenes(page: Page) -> Iterator[str]:
    """From a game not yet begun: a teacher's screens, and then a pupil's."""
    player.wait_for_offline(page)
    open_odds_page(page)
    yield from _after_pressing(page, "predict", '[data-action="predict"][value="0"]', "predict")
    _close_dialog(page)
    player.reach(page, "teach").press("Enter")
    yield from _after_pressing(page, "handout", ".plan", "lesson-plan")
    page.press('.handout [data-action="handout"][value="answers"]', "Enter")
    page.wait_for_selector(".questions")
    yield "answers"
    _close_top_dialog(page, ".handout")
    page.fill("#class-pupils", "35")
    page.fill("#class-games", "5")
    page.keyboard.press("Enter")
    page.wait_for_selector(".code")
    yield "class-code"
    page.press('[data-action="vote"]', "Enter")
    for target, hands in ((6, "9"), (7, "8"), (12, "14")):
        page.fill(f"#votes-{target}", hands)
    page.wait_for_url("**-14&hidden=1")
    yield "vote"
    _close_top_dialog(page, ".voting")
    yield from _after_pressing(page, "show-results", "[data-totals]", "one-pupil")
    for following in ("3", "10", "0"):
        page.press(f'#next-step[value="{following}"]', "Enter")
    page.press('[data-action="exact-odds"]', "Enter")
    page.press('[data-action="change-class"]', "Enter")
    page.press('[data-action="absent"][value="4"]', "Enter")
    page.wait_for_selector('[data-pupil="4"]:not([data-totals])')
    yield "change-class"
    _close_top_dialog(page, ".changing")
    page.evaluate("document.querySelector('.classroom').scrollTo(0, 0)")
    yield from _at_rest(page, "board")
    _close_top_dialog(page, ".classroom")
    yield "teach"
    page.evaluate("link => { location.hash = link }", f"#class={CLASS}")
    page.fill("#pupil-number", "100")
    page.fill("#pupil-games", "1")
    page.keyboard.press("Enter")
    page.wait_for_selector('dialog [role="alert"]')
    yield "pupil-number"
    page.fill("#pupil-number", "28")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-series]")
    yield from _at_ending(page, "pupil-ending", 20, f"class:{CLASS}/28")
    page.evaluate("location.hash = ''")
    page.wait_for_selector(".hint")
    yield from _at_rest(page, "class-offered")


def open_odds_page(page: Page) -> None:
    player.reach(page, "odds").press("Enter")
    page.wait_for_selector("#throws")


def fill_odds_page(page: Page) -> None:
    """With throws, games and a table unfolded."""
    page.press('[data-action="throw"][value="10000"]', "Enter")
    page.press('[data-action="simulate"]', "Enter")
    page.wait_for_selector('#many-games [role="status"] b')
    page.wait_for_selector("progress", state="detached")
    page.press('[data-chart="throws"] summary', "Enter")


def in_mid_roll(page: Page, name: str, selector: str, share: float = 1) -> Iterator[str]:
    page.evaluate(_FREEZE, [selector, share])
    player.tap(page)
    page.wait_for_function("() => window.thaw")
    yield name
    page.evaluate("thaw()")
    player.wait_for_rest(page)


def _at_rest(page: Page, name: str) -> Iterator[str]:
    page.wait_for_function("() => document.getAnimations().length === 0")
    yield name


def _at_ending(page: Page, name: str, last_round: int, save: str = "game") -> Iterator[str]:
    """`last_round` is the count of rolls before it."""
    player.skip_to(page, last_round, save)
    player.play(page)
    page.wait_for_selector("#running:not(:empty), #own-totals")
    page.wait_for_selector("#roll:not([aria-disabled])")
    yield from _at_rest(page, name)


def _in_dialog(
    page: Page, action: str, selector: str, name: str = "", *, unfolded: bool = False
) -> Iterator[str]:
    player.reach(page, action).click()
    page.wait_for_selector(f"dialog[open] {selector}", state="attached")
    if unfolded:
        player.unfold(page)
    yield name or action
    _close_dialog(page)


def _after_pressing(page: Page, action: str, selector: str, name: str) -> Iterator[str]:
    page.press(f'dialog [data-action="{action}"]', "Enter")
    page.wait_for_selector(selector)
    yield from _at_rest(page, name)


def _close_dialog(page: Page) -> None:
    page.keyboard.press("Escape")
    page.wait_for_selector("#dialogs dialog, dialog[open]", state="detached")


def _close_top_dialog(page: Page, selector: str) -> None:
    page.keyboard.press("Escape")
    page.wait_for_selector(selector, state="detached")


def _next_game(page: Page) -> None:
    player.reach(page, "new-game").click()
    page.wait_for_selector("[data-fresh]:not([data-replay])")
