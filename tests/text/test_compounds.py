import math
import random

import pytest

from punct_lightning.text.compounds import CompoundSplitter
from punct_lightning.text.packed import PackedText

COUNTS = {"Aktion": 960, "Plan": 700, "plan": 10, "Aktionsplan": 5, "Frei": 9, "Freitag": 556, "Tages": 2}
COUNTS |= {"Jahr": 300, "Zeit": 400, "nach": 5000, "Nachbar": 3, "Frage": 80, "Land": 20, "Wirt": 2}
SPLITTER = CompoundSplitter.from_counts({**COUNTS, "Landwirt": 30})


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("Aktionsplan", "Aktion Plan"),
        ("jahreszeit", "Jahr Zeit"),
        ("Jahresaktionszeitplan", "Jahr Aktion Zeit Plan"),
        ("Landwirt", "Landwirt"),
        ("Nachfrage", "Nachfrage"),
        ("Aktionspläne", "Aktionspläne"),
        ("Zeit-Plan", "Zeit-Plan"),
        ("Zeitplans", "Zeitplans"),
    ],
)
def test_worked_examples(word, parts):
    assert SPLITTER.split(word) == parts.split()


def coverings(word, counts):
    if word in counts:
        yield [word]
    for part in counts:
        for start in (part, part + "s", part + "es"):
            if word.startswith(start):
                yield from ([part, *rest] for rest in coverings(word[len(start) :], counts))


def test_the_geometric_mean_is_the_highest_by_brute_force():
    generator = random.Random(0)
    counts = {
        "".join(generator.choices("es", k=generator.randint(4, 8))): generator.randint(1, 99)
        for _ in range(30)
    }
    splitter = CompoundSplitter.from_counts(counts)

    def mean(parts):
        return math.prod(counts[part] for part in parts) ** (1 / len(parts))

    for _ in range(200):
        word = "".join(generator.choices(list(counts), k=generator.randint(1, 3)))
        assert mean(splitter.split(word)) == pytest.approx(max(map(mean, coverings(word, counts))))


def test_text_keeps_its_lines_and_signs_after_saving(tmp_path):
    CompoundSplitter.learn(PackedText.from_tokens([["Zeit", "Plan", ",", "Zeit"]])).save(
        tmp_path / "split.json"
    )
    text = PackedText.from_tokens([["(", "Zeitplan", ")", "steht", "."], [], ["Planzeit"]])
    split = CompoundSplitter.load(tmp_path / "split.json")(text)
    assert [line.render() for line in split] == ["(Zeit Plan) steht.", "", "Plan Zeit"]
