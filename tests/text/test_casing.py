import random

import pytest

from punct_lightning.text.casing import Case, case_of, recased, special_spellings


@pytest.mark.parametrize(
    "word", ["river", "Berlin", "I", "I'm", "NASA", "iPhone", "EU-Kommission", "Ärger", "3.9", "東京"]
)
def test_a_label_and_the_table_give_the_word_back(word):
    assert recased(word.lower(), case_of(word), special_spellings({word: 1})) == word


def test_the_commonest_special_spelling_wins_and_guessable_ones_take_no_room():
    counts = {"iPhone": 5, "IPHONE": 1, "NASA": 3, "NaSA": 1, "Berlin": 9}
    assert special_spellings(counts) == {"iphone": "iPhone"}


def test_nothing_but_case_changes():
    draw = random.Random(0)
    for _ in range(2000):
        word = "".join(draw.choices("aßŉǆıiﬁσς-東1", k=draw.randrange(1, 6)))
        assert all(recased(word, case, {}).lower() == word for case in Case)
