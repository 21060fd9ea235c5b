"""Moments at the table, each from a stacked pack."""

import pytest

from cribbage import PACK, RULE_SETS
from tests.browser.acting import (
    cards_on,
    double_tap,
    expect,
    in_a_flash,
    offers,
    pause,
    press,
    reload,
    says,
    scores,
    tap,
)
from tests.browser.playing import PLACE, Person
from tests.browser.test_games import EVERYTHING, started, storing

pytestmark = pytest.mark.slow
# The 19–13 deal. The last two of each hand are thrown.
DEALERS, LEADERS = "6H 7S 8D 9S AD 4D", "QH QD KS JC 2H 3C"
TO_THE_SHOW = "QH 9S KS 8D QD 7S 6H JC"


@pytest.fixture
def seated(visit):
    def seated(laid="", dealers=DEALERS, leaders=LEADERS, you_deal=True, shows=0, **saved):
        hands = [dealers.split(), leaders.split()]
        top = [card for pair in zip(*reversed(hands), strict=True) for card in pair] + ["TC"]
        seats = [0, 1] if you_deal else [1, 0]
        moves = [
            {"type": "cut", "cards": ["3C", "KD"][:: 1 if you_deal else -1]},
            {"type": "deal", "cards": top + [c.code for c in PACK if c.code not in top]},
            *({"type": "throw", "seat": n, "cards": hands[k][4:]} for k, n in enumerate(seats)),
            {"type": "starter", "cards": []},
            *({"type": "lay", "cards": [card]} for card in laid.split()),
            *[{"type": "show", "cards": []}] * shows,
        ]
        answers, device = saved.pop("answers", []), saved.pop("device", {})
        game = {
            "format": 1,
            "moves": moves,
            "answers": answers,
            "options": {"coach": "off", **saved},
        }
        return visit("play/game.html", script=storing({"cribbage.game": game}), **device)

    return seated


def calls(page):
    return page.locator(".call").all_inner_texts()


def log(page):
    return page.locator(".log li").all_text_contents()


def marks(page, selector=""):
    return page.locator(f".marks li{selector} .unseen").all_text_contents()


def laying(card):
    """The answers by which the computer lays that card."""
    return [["pause", None], ["decide", card]]


def test_the_go_is_pegged_once_it_is_said_and_the_count_is_then_cleared(seated):
    page = seated("QH 9S", answers=laying("KS"), sayingGo=True)
    assert (says(page), scores(page), calls(page)) == ("Your turn.", [0, 0], ["29", "19"])
    tap(page, ["6H"])
    assert "from 29 to 35" in says(page)
    double_tap(page, "Go")
    assert (scores(page), calls(page)) == ([0, 1], ["29", "Go"])
    assert says(page) == "Computer takes 1 for the go. You lead to the next count."
    press(page, "New count")
    assert (page.locator(".count").inner_text(), cards_on(page, ".heap")) == ("Count 0", [])


def test_saying_go_with_a_card_that_fits_is_stopped(seated):
    page = seated("QH", sayingGo=True)
    press(page, "Go")
    assert "Your 6♥ fits (10 + 6 = 16)" in says(page)
    assert (len(cards_on(page)), cards_on(page, ".lit")) == (4, ["6H"])


def test_a_wrong_count_is_asked_again_and_missed_pegs_are_marked(seated):
    page = seated("QH", dealers="5H 7S 8D 9S AD 4D", calling=True, muggins=True)
    tap(page, ["5H"])
    assert page.locator(".count").inner_text() == "Count ?"
    Person(page).type(14)
    assert says(page) == "Not 14. The count was 10, and your 5♥ adds 5."
    press(page, "1")
    reload(page)
    Person(page).type(5)
    assert "fifteen for 2 (10 + 5)" in says(page)
    assert "Muggins! Computer takes the 2 missed." in says(page)
    assert (scores(page), cards_on(page, ".missed")) == ([0, 2], ["QH", "5H"])


@pytest.mark.parametrize("typed", [[[10, "for", 1]], [[10], [1]]])
def test_last_card_may_be_called_with_the_card_or_after_it(seated, typed):
    page = seated(TO_THE_SHOW.removesuffix(" JC"), you_deal=False, calling=True, muggins=True)
    before = scores(page)
    tap(page, ["JC"])
    for words in typed:
        Person(page).type(*words)
    assert (says(page), scores(page)) == ("You take 1 for last card.", [before[0] + 1, before[1]])


def test_what_muggins_takes_from_a_hand_is_marked_on_its_cards(seated):
    page = seated(TO_THE_SHOW, shows=1, counting="own", muggins=True)
    before = scores(page)
    for combination in ("6H 9S", "6H 7S 8D 9S TC"):
        tap(page, combination.split())
        press(page, "Claim")
    press(page, "That's all")
    assert marks(page, ".missed") == ["missed fifteen 7♠ 8♦ for 2"]
    assert cards_on(page, ".slot.missed") == ["7S", "8D"]
    assert scores(page) == [before[0] + 7, before[1] + 2]


def test_a_short_total_marks_what_may_have_been_missed(seated):
    page = seated(TO_THE_SHOW, shows=1, counting="total")
    Person(page).type(4)
    assert marks(page, ".missed") == ["perhaps missed run of five 6♥ 7♠ 8♦ 9♠ 10♣ for 5"]
    assert len(marks(page)) == 3


@pytest.mark.parametrize("counting", ["auto", "total"])
def test_a_crib_of_one_suit_is_told_why_it_is_no_flush(seated, counting):
    hands = {"dealers": "6H 7S 8D 9S AS 4S", "leaders": "QH QD KS JC 8S QS"}
    page = seated(TO_THE_SHOW, **hands, shows=2, counting=counting)
    if counting == "total":
        Person(page).type(8)
    assert "A flush in the crib needs the starter too." in says(page)


@pytest.mark.parametrize(
    ("challenge", "verdict", "taken"),
    [
        (11, "Well spotted. Muggins! You take the 2", 2),
        (12, "You said 12. Muggins needs the right figure, so nobody takes the 2.", 0),
        (None, "pass", 0),
    ],
)
def test_the_computers_miscount_is_yours_if_you_name_the_right_total(
    seated, challenge, verdict, taken
):
    page = seated(TO_THE_SHOW, answers=[["decide", 0]], checking=True, muggins=True)
    before = scores(page)
    assert (says(page).startswith("Computer claims 9:"), marks(page)) == (True, [])
    press(page, "Challenge" if challenge else "Agree")
    if challenge:
        Person(page).type(challenge)
    assert verdict in says(page)
    assert marks(page, ".missed") == ["missed pair Q♦ Q♥ for 2"]
    assert scores(page) == [before[0] + taken, before[1] + 9]


@pytest.mark.parametrize(("is_caught", "penalty"), [(True, 2), (False, 0)])
def test_an_overclaim_is_penalised_only_if_it_is_caught(seated, is_caught, penalty):
    rules = '{"overclaim": "penalised"}'
    page = seated(
        TO_THE_SHOW, you_deal=False, shows=1, answers=[["decide", 3]], checking=True, rules=rules
    )
    before = scores(page)
    assert says(page).startswith("Computer claims 11:")
    press(page, "Challenge" if is_caught else "Agree")
    if is_caught:
        Person(page).type(9)
    assert scores(page) == [before[0] + penalty, before[1] + 9]


def test_laying_a_card_agrees_with_the_computers_call(seated):
    page = seated("QH 9S KS 8D", answers=laying("QD"), checking=True, pace="tap")
    assert offers(page, "Challenge")
    tap(page, ["7S"])
    assert cards_on(page, ".heap") == ["8D", "QD", "7S"]


def test_two_quick_taps_pick_two_cards_that_overlap(visit):
    page = started(visit, "game=seven-card")
    screen = Person(page).play(lambda screen: screen.main == "Throw")
    with in_a_flash(page):
        for code in screen.mine[:2]:
            page.mouse.click(*page.evaluate(PLACE, f'.pick[data-key="{code}"]'))
    assert cards_on(page, '[aria-pressed="true"]') == screen.mine[:2]


def test_a_slow_double_tap_does_not_show_the_other_persons_hand(seated):
    page = seated(friends=["Ann", "Bob"])
    pause(page)
    press(page, "Show Bob's cards")
    with in_a_flash(page):
        page.locator(".pick").first.dispatch_event("click")
        page.locator(".waking").dispatch_event("click")
    assert set(cards_on(page, ".hand")) == {"back"}
    press(page, "Show Ann's cards")
    assert len(cards_on(page)) == 4


FIVE_TO_LEAD = {"leaders": "5H 4S 9D KC 2H 3C", "you_deal": False}


def test_the_coach_says_why_not_to_lead_a_five_and_waits(seated):
    page = seated(**FIVE_TO_LEAD, coach="explain")
    tap(page, ["5H"])
    said = says(page)
    assert "of the unseen cards" in said
    page.wait_for_timeout(100)
    assert (says(page), log(page)[-1], cards_on(page, ".heap")) == (said, said, ["5H"])


def test_the_coach_lets_a_fifteen_be_taken_though_it_would_hint_otherwise(seated):
    hands = {"dealers": "5D 3H 7H 7D QD QS", "leaders": "TS 9C JD 4S 2H 3C"}
    page = seated("TS", **hands, coach="warn", pace="tap")
    press(page, "Hint")
    assert cards_on(page, ".lit") in (["7H"], ["7D"])
    tap(page, ["5D"])
    assert scores(page) == [2, 0]


def test_a_warning_is_not_passed_by_a_second_tap_on_the_card(seated):
    page = seated(**FIVE_TO_LEAD, coach="warn")
    tap(page, ["5H", "5H"])
    assert ("Lead the" in says(page), cards_on(page, ".heap")) == (True, [])
    press(page, "Lay it anyway")
    assert cards_on(page, ".heap")[0] == "5H"


def test_a_hint_points_at_a_card_and_is_logged_once(seated):
    page = seated(**FIVE_TO_LEAD, coach="explain")
    double_tap(page, "Hint")
    assert len(cards_on(page, ".lit")) == 1
    assert log(page).count(f"Coach: {says(page)}") == 1


def test_by_tap_the_computer_waits_and_a_job_is_taken_over_in_mid_game(seated):
    page = seated(pace="tap")
    page.wait_for_timeout(100)
    assert cards_on(page, ".heap") == []
    press(page, "Menu")
    page.get_by_role("radiogroup", name="Calling the play").get_by_label("Me").check()
    press(page, "Close")
    press(page, "Next")
    tap(page, ["6H"])
    assert offers(page, "for")


def test_cards_travel_and_points_rise_unless_motion_is_reduced(seated):
    moving = """() => document.getAnimations().map(({ effect: { target } }) =>
      target.dataset.card ?? target.textContent)"""
    for motion, expected in (("no-preference", {"5H", "+2"}), ("reduce", set())):
        device = {"reduced_motion": motion}
        page = seated("QH", dealers="5H 7S 8D 9S AD 4D", pace="tap", device=device)
        expect(page.locator(".pick")).to_have_count(4)
        laid = f"""() => (document.querySelector('.pick[data-key="5H"]').click(), ({moving})())"""
        assert set(page.evaluate(laid)) & {"5H", "+2"} == expected
        assert cards_on(page, ".scoring") == ["QH", "5H"]


MISFITS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const page = document.documentElement;
  const [middle] = all(".centre, .ending").map(box);
  const isOutside = (inner, outer) =>
    inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2 ||
    inner.left < outer.left - 2 || inner.right > outer.right + 2;
  return [
    (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) && "the page scrolls",
    ...all(".marks").map((each) =>
      each.scrollHeight > each.clientHeight + 1 && each.textContent),
    ...all(".centre .card, .count, .ending > p").map((each) =>
      isOutside(box(each), middle) && `${each.outerHTML} leaves the middle`),
    ...all(".card-table :is(button, .plate, .call, .scores b)").map((each) =>
      isOutside(box(each), box(page)) && `${each.outerHTML} leaves the window`),
  ].filter(Boolean);
}"""


@pytest.mark.parametrize("window", [(360, 640), (1280, 720)])
@pytest.mark.parametrize("name", ["short", "box"])
def test_no_step_of_a_deal_needs_scrolling(visit, window, name):
    viewport = dict(zip(("width", "height"), window, strict=True))
    page = started(visit, f"game={name} 4&{EVERYTHING}", viewport=viewport)
    misfits, deals = [], []

    def has_seen_enough(screen):
        misfits.extend(page.evaluate(MISFITS))
        deals.append(screen.main == "Next deal")
        return sum(deals) == (2 if name == "short" else 1)

    Person(page, RULE_SETS[name], careful=name == "short").play(has_seen_enough)
    assert misfits == []


BROKEN_WORDS = """() => [...document.querySelectorAll(".baize .button")].flatMap((button) => {
  const text = button.firstChild;
  return [...(text.data ?? "").matchAll(/\\S+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String);
})"""


def test_text_at_twice_the_size_breaks_no_word_on_a_button(visit):
    page = started(visit, f"game=short&{EVERYTHING}")
    page.add_style_tag(content="html { font-size: 32px }")
    broken = set()

    def has_seen_enough(screen):
        broken.update(page.evaluate(BROKEN_WORDS))
        return screen.main == "Next deal"

    Person(page, RULE_SETS["short"], keyboard=True).play(has_seen_enough)
    assert broken == set()
