"""A friend in the other seat, and names."""

from playwright.sync_api import expect

from tests.browser import pages
from tests.browser.looks import resize
from tests.games import GOALLESS, WIN
from tests.rules.support import people

# For each element, the letters that no box around them cuts off, or hides under its ellipsis.
IN_VIEW = """selector => [...document.querySelectorAll(selector)].map(element => {
  const box = element.getBoundingClientRect();
  const isCut = element.scrollWidth > element.clientWidth;
  const right = box.right - (isCut ? parseFloat(getComputedStyle(element).fontSize) : -1);
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let seen = "";
  while (texts.nextNode()) {
    for (let at = 0; at < texts.currentNode.length; at++) {
      const range = new Range();
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      const letter = range.getBoundingClientRect();
      if (letter.right <= right && letter.top + letter.height / 2 < box.bottom) seen += range;
    }
  }
  return seen.replace(/[…\\s]/g, "").toLowerCase();
})"""
ALIKE = [
    ("Christopher Adams", "Christopher Brown"),
    ("Christopher", "christopher"),
    ("Alexander", "Alexandra"),
    ("Player 1", "Player 2"),
    ("Mohammed Ali", "Mohammed Amin"),
    ("MOHAMMAD", "MOHAMMED"),
    ("Anna Maria Smith", "Anna Maria Jones"),
    ("Александр", "Александра"),
    ("山田太郎左衛門一郎", "山田太郎左衛門二郎"),
    ("🎲🎲🎲🎲🎲🎲🐈", "🎲🎲🎲🎲🎲🎲🐕"),
]


def give_names(page, *names):
    pages.choose(page, "names")
    for seat, name in enumerate(names):
        page.fill(f'[name="seat-{seat}"]', name)
    page.keyboard.press("Enter")


def test_a_name_past_the_limit_is_refused_and_kept_for_editing(table):
    page = table(WIN)
    give_names(page, "x" * 10_000)
    expect(pages.alert(page)).to_contain_text("It has 10,000 characters, and the limit is 64")
    assert len(page.input_value('[name="seat-0"]')) == 10_000
    assert pages.saved(page)["seats"] == pages.BOT_SEATS


def test_names_that_start_alike_differ_in_what_a_narrow_phone_shows_of_them(table):
    page = table()
    resize(page, (320, 568))
    faults = []
    for names in ALIKE:
        buttons = []
        # With wide totals, and in sudden death, where the card has one line for a name.
        for game, rolled in ((WIN, 20), (GOALLESS, 23)):
            pages.show_game(page, game, rolled, people(*names))
            buttons += page.evaluate(IN_VIEW, "#roll > span")
            for place in (".seat [data-name]", "#rounds [data-name]"):
                first, second = page.evaluate(IN_VIEW, place)
                if first == second:
                    faults.append((names, rolled, place, first))
        if buttons[0] == buttons[1]:
            faults.append((names, "#roll", buttons[0]))
    assert faults == []


def test_a_name_stays_in_line_with_its_sentence(table):
    page = table(save=pages.record(WIN, 2, seats=people("Ana", "Ben")))
    expect(page.locator("#stakes bdi")).to_have_css("display", "inline")
