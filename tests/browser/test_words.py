"""What the exercises and tools say of a pick, a pile, a go and a win."""

import pytest

from tests.browser.acting import cards_on, press, says, tap
from tests.browser.learning import open_screen

pytestmark = pytest.mark.slow


def claim(box, cards):
    tap(box, cards)
    press(box, "Claim")
    return says(box)


def picked(box):
    return cards_on(box, '[aria-pressed="true"]')


def test_his_nobs_may_be_picked_with_the_starter(visit):
    box = open_screen(visit, "flush-and-nobs", 3)
    assert claim(box, ["JD", cards_on(box)[-1]]) == "One for his nobs…"


def test_a_pick_that_needs_more_stays(visit):
    box = open_screen(visit, "flush-and-nobs", 1)
    *hand, starter = cards_on(box)
    assert "pick it as well" in claim(box, hand)
    assert claim(box, [starter]) == "A flush is five…"
    box = visit("index.html").locator(".exercise")
    assert ("Pick some more" in claim(box, ["5H"]), picked(box)) == (True, ["5H"])
    assert ("Those make 7" in claim(box, ["2S"]), picked(box)) == (True, [])


@pytest.mark.parametrize(
    ("lesson", "screen", "cards"), [("runs", 4, "JH QS QC KC"), ("hands", 5, "7C 8D 8H 9S")]
)
def test_the_pair_of_a_double_run_counts_after_its_runs(visit, lesson, screen, cards):
    box = open_screen(visit, lesson, screen)
    low, first, second, high = all_four = cards.split()
    for total, pick in ((3, [low, first, high]), (6, [low, second, high]), (8, all_four)):
        if lesson == "hands":
            box.get_by_label("Your running total").fill(str(total))
        said = claim(box, pick)
    assert said.endswith("and a pair is eight…")
    assert claim(box, all_four) == "You have already counted those."


def test_cards_that_score_in_two_ways_get_a_nudge(visit):
    page = visit("index.html")
    page.evaluate("""() => {
      const box = document.querySelector(".exercise");
      const task = { widget: "count", id: "fives", cards: ["5H", "5C", "5S", "2D", "AD"] };
      box.dataset.props = JSON.stringify({ task });
      box.classList.remove("live");
      document.dispatchEvent(new Event("toggle"));
    }""")
    assert claim(page, ["5C", "5H", "5S"]).endswith("score in another way too.")
    assert claim(page, ["5C", "5H", "5S"]) == "Fifteen two, and three of a kind is eight…"


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (2, "comes between them, so there is no pair."),
        (4, "The answer is 0. The second 7 breaks the run."),
    ],
)
def test_a_near_miss_in_the_play_is_explained(visit, step, why):
    box = open_screen(visit, "play-pairs-and-runs", step)
    press(box, "3")
    press(box, "Show me")
    assert says(box).endswith(why)


@pytest.mark.parametrize(
    ("lesson", "screen", "choice", "why"),
    [
        ("winning", 3, "No skunk", "the loser must get past 90. They have 90."),
        ("winning", 5, "Player 2", "The K♦ is higher than the 3♣."),
        ("winning", 6, "Player 1", "Suits do not break a tie."),
        ("manners", 4, "4", "the six fitted too."),
    ],
)
def test_a_wrong_choice_gets_its_own_reason(visit, lesson, screen, choice, why):
    page = open_screen(visit, lesson, screen)
    press(page, choice)
    assert says(page).endswith(why)


def test_go_is_said_in_turn_and_once(visit):
    link = "player1=KC+QC+JC+9C&player2=KD+AD+2D+QD&player3=9H+TH+JH+QH&crib=2S+3S+4S+5S"
    page = visit(f"play/deal.html#{link}&starter=7S&dealer=3&rules=three-player")
    told = []
    for _ in range(5):
        press(page, "Next")
        told.append(says(page))
    assert told[2:] == [
        "Player 3 lays 9♥: 29. Player 1 says go.",
        "Player 2 lays A♦: 30. Player 3 says go. Player 2 pegs 1 for the go.",
        "Player 3 lays 10♥: 10.",
    ]


@pytest.mark.parametrize(
    ("name", "pegs", "said"),
    [
        ("You", "a2", "You peg 2."),
        ("Ann and Bob", "b99a121", "Ann and Bob win!"),
        ("Andy", "a2", "Andy pegs 2."),
    ],
)
def test_the_keepers_grammar(visit, name, pegs, said):
    assert says(visit(f"play/score-keeper.html#name1={name}&pegs={pegs}")) == said
