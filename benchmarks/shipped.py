"""The scores of the model card: each text as one unbroken lower-case stream, through the Python API.

    python benchmarks/shipped.py --lang en [--model FOLDER] TEXT...

Marks are folded to . , ? as in the IWSLT benchmark.
"""

import argparse
from pathlib import Path

from punct_lightning import Punctuator
from punct_lightning.data.spelling import as_heard
from punct_lightning.evaluation.evaluator import Evaluator
from punct_lightning.text.files import read_lines
from punct_lightning.text.marks import MarkSet
from punct_lightning.text.tokenizer import tokenizer_for

SCORES = ("f1", "f1[,]", "f1[.]", "f1[?]", "sentence_f1", "case_f1")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("texts", type=Path, nargs="+")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--model", help="by default the one that ships")
    arguments = parser.parse_args()
    punctuator = Punctuator.load(arguments.model or arguments.lang, arguments.lang)
    print("| text | words |", " | ".join(SCORES), "|")
    for path in arguments.texts:
        lines = list(read_lines(path))
        words = [as_heard(word) for line in lines for word in tokenizer_for(arguments.lang).parse(line).words]
        metrics = ["punctuation", "case", "boundaries"]
        evaluator = Evaluator([lines], arguments.lang, MarkSet.parse(".,?"), metrics, fold_marks=True)
        comparison = evaluator.compare_talks({"ours": {"": punctuator.sentences(" ".join(words))}})
        scores = [comparison.score("ours", name) for name in SCORES]
        cells = (f"{score.value:.1f} [{score.low:.1f}, {score.high:.1f}]" for score in scores)
        print(f"| {path.parent.name}/{path.name} | {len(words):,} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
