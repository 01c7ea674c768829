"""What the page shows, and the taps that it takes, until Python is up."""

import json

from playwright.sync_api import expect

from tests.browser import pages
from tests.games import LOSS, WIN
from tests.matches import MATCH, match_record, rolls_of
from tools.browser import player


def test_a_friend_seated_before_python_is_up_is_there_for_the_first_roll(waiting_table):
    page = waiting_table(WIN)
    pages.choose(page, "friend")
    player.tap(page)
    pages.release_python(page)
    expect(page.locator("#roll")).to_have_text("Roll, Player 2")
    assert player.card(page) == WIN["rolls"][:1]


def test_each_tap_shows_that_it_waits_and_no_roll_is_thrown_behind_a_dialog(waiting_table):
    page = waiting_table(WIN)
    for action, menu in (("friend", "opponent"), ("names", "opponent"), ("history", "menu")):
        player.reach(page, action).press("Enter")
        expect(pages.action(page, menu)).to_have_css("outline-style", "dashed")
    player.tap(page)
    pages.release_python(page)
    page.get_by_label("Your friend’s name").fill("Raj")
    page.keyboard.press("Enter")
    expect(page.locator(".seat .name")).to_have_text(["Player 1", "Raj"])
    expect(page.locator("dialog[open], [aria-busy], [data-roll], [data-tapped]")).to_have_count(0)


def test_a_roll_that_waits_is_not_thrown_behind_a_dialog_that_opened_early(waiting_table):
    page = waiting_table(WIN)
    player.tap(page)
    pages.choose(page, "history")
    pages.release_python(page)
    expect(page.locator("[data-games]")).to_be_visible()
    expect(page.locator("[data-roll], [data-tapped]")).to_have_count(0)


def test_the_fairness_page_and_the_mute_work_before_python_is_up(waiting_table):
    page = waiting_table(WIN)
    pages.action(page, "sound").click()
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")
    pages.choose(page, "fair")
    expect(page.locator("dialog[open]")).to_contain_text("The dice are random")
    pages.release_python(page)
    expect(page.locator("dialog[open] .proof")).to_contain_text(WIN["id"])
    expect(pages.action(page, "sound")).to_have_attribute("aria-pressed", "false")


def test_an_early_tap_is_taken_back_if_it_was_the_bots_turn(waiting_table):
    page = waiting_table(save=pages.record(WIN, 3))
    player.tap(page)
    pages.release_python(page)
    pages.wait_for_rolls(page, 4)
    assert pages.saved(page)["rolled"] == 4
    assert pages.recalled(page) == WIN["rolls"][2:4]
    expect(page.locator("#dice-0 .die").first).to_be_visible()


def test_the_rules_open_the_odds_page_and_back_closes_it(waiting_table):
    page = waiting_table()
    page.click("#to-rules")
    page.locator('#rules [data-action="odds"]').click()
    expect(page.locator("#dialogs dialog")).to_contain_text("still loading")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_id("rules")


def test_a_resumed_card_is_drawn_and_takes_a_tap(table):
    page = table(save=pages.record(WIN, 6))
    pages.wait_for_rolls(page, 6)
    pages.reload_and_hold_python(page)
    pages.wait_for_rolls(page, 6)
    assert pages.totals(page) == [4, 0]
    player.tap(page)
    pages.release_python(page)
    pages.wait_for_rolls(page, 8)


def test_play_again_and_the_next_roll_are_taken(table):
    page = table(LOSS, save=pages.record(WIN), link="?again#utm=chat")
    page.wait_for_selector("#running:not(:empty)")
    pages.reload_and_hold_python(page)
    pages.action(page, "next").click()
    expect(page.locator("#roll")).to_have_text("Roll")
    expect(page.locator("#target")).to_have_text("2")
    expect(page.locator("#result, [data-roll], [data-winner], [data-mood]")).to_have_count(0)
    # The first tap may be taken for the second half of a double click.
    pages.wait_until(page, "() => (roll.click(), document.querySelector('[data-tapped]') !== null)")
    pages.release_python(page)
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == LOSS["rolls"][:2]


def test_a_known_match_says_that_it_is_opening_and_keeps_a_tap(waiting_table):
    save = json.dumps(json.dumps(match_record(rolled=0)))
    planting = f"localStorage.setItem('chicago-dice:match:{MATCH}', {save});"
    page = waiting_table(link=f"#match={MATCH}&a=Ana&b=Ben", script=planting)
    expect(page.get_by_text("Opening the match…")).to_be_visible()
    expect(page.get_by_text("Opening the replay…")).to_be_hidden()
    expect(pages.action(page, "side")).to_have_count(0)
    player.tap(page)
    pages.release_python(page)
    pages.wait_for_rolls(page, 2)
    assert player.card(page) == rolls_of(0, 1)[:2]


def test_a_newcomer_is_asked_by_name_while_python_loads_and_the_answer_is_kept(waiting_table):
    page = waiting_table(link=f"#match={MATCH}&a=Zo%C3%AB%20%3Cb%3E&b=Ben&seen=0&played=0&from=0")
    expect(page.locator("#who bdi")).to_have_text(["Ben", "Zoë <b>"])
    expect(page.locator("#roll")).to_be_hidden()
    pages.answer(page, 0)
    expect(page.get_by_text("Opening the match…")).to_be_visible()
    pages.release_python(page)
    expect(page.locator(".seat .name")).to_have_text(["Zoë <b>", "Ben"])
    expect(page.locator("#roll")).to_be_focused()


def test_an_early_answer_does_not_seat_the_player_in_a_link_opened_after_it(waiting_table):
    page = waiting_table(link=f"#match={MATCH}")
    page.wait_for_load_state()
    pages.answer(page, 0)
    page.goto(f"{page.url[:-32]}{'1' * 32}&a=Cy")
    pages.release_python(page)
    pages.answer(page, 1)
    expect(page.locator(".seat .name")).to_have_text(["You", "Cy"])


def test_an_answer_given_before_the_script_has_come_is_kept(new_page, host):
    host.faults["*/main-*.js"] = "hangs"
    page = new_page(script=pages.NO_STALL)
    page.goto(f"{host.url}#match={MATCH}&a=Ana&b=Ben", wait_until="commit")
    for side in (0, 1):
        pages.answer(page, side)
    host.heal()
    expect(page.locator(".seat .name")).to_have_text(["Ben", "Ana"])


def test_taps_made_before_the_script_has_come_are_kept_in_their_order(new_page, host):
    host.faults["*/main-*.js"] = "hangs"
    page = new_page(script=pages.NO_STALL)
    page.goto(host.url, wait_until="commit")
    for action in ("opponent", "friend", "names", "join"):
        pages.action(page, action).click()
    page.keyboard.press("Escape")
    player.tap(page)
    expect(page.locator("[aria-busy]")).to_have_count(3)
    host.heal()
    expect(page.get_by_label("Your friend’s name")).to_be_visible()
    # The roll's turn comes last, and it must find the dialog still open.
    expect(page.locator("[data-tapped]")).to_have_count(0)
    pages.close_dialog(page)
    expect(page.locator("[data-roll], [data-tapped]")).to_have_count(0)


def test_a_link_never_shows_another_game_while_the_script_or_python_is_slow(new_page, host):
    def assert_shows_no_game():
        expect(page.get_by_text("Opening the replay…")).to_be_visible()
        assert not {"You", "Bot", "Friend"} & set(page.inner_text("#table").split())

    host.faults["*/main-*.js"] = "hangs"
    page = new_page(script=pages.HOLD_PYTHON)
    page.goto(f"{host.url}#replay={WIN['seed']}&a=Ana&b=Ben&friend=1", wait_until="commit")
    assert_shows_no_game()
    host.heal()
    page.wait_for_load_state()
    assert_shows_no_game()
    pages.release_python(page)
    expect(page.locator(".seat .name")).to_have_text(["Ana", "Ben"], use_inner_text=True)
    expect(page.get_by_text("Opening the replay…")).to_be_hidden()


def test_a_pasted_link_hides_the_table_until_it_is_read(waiting_table):
    page = waiting_table()
    page.goto(f"{page.url}#replay=cut")
    expect(page.locator("#target")).to_be_hidden()
    pages.release_python(page)
    expect(page.locator("#target")).to_be_visible()
