"""Makes Mushroom Muddle's word lists from SCOWL, less the block list beside this file.

    apt install scowl
    python tools/word_list.py [FOLDER OF SCOWL'S LISTS]

A stored game is replayed against these lists, so taking a word out of them needs a new `rules_version`.
"""

import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parent / "src/fairboard/games/mushroom_muddle/words"
DEBIANS_FOLDER = "/usr/share/dict/scowl"
SIZES = {"everyday": (10, 20), "rarer": (35,)}
ENDINGS = ("", "s", "es", "d", "ed", "ing", "ings", "r", "rs", "er", "ers", "st", "est", "y", "ly", "ness")


def inflections(word: str) -> set[str]:
    """More than there are: a form that is no word does no harm."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {stem + ending for stem in stems for ending in ENDINGS}


def blocked(words: set[str]) -> set[str]:
    lines = (HERE / "blocked_words.txt").read_text(encoding="ascii").splitlines()
    entries = [entry for line in lines for entry in line.partition("#")[0].split()]
    beginnings = tuple(entry[:-1] for entry in entries if entry.endswith("*"))
    found = {word for word in words if word.startswith(beginnings)}
    found |= {entry[1:] for entry in entries if entry.startswith("=")}
    found |= {form for entry in entries if entry.isalpha() for form in inflections(entry)}
    return (found & words) - {entry[1:] for entry in entries if entry.startswith("+")}


def read(folder: Path, sizes: tuple[int, ...]) -> set[str]:
    paths = [folder / f"{kind}-words.{size}" for kind in ("english", "american", "british") for size in sizes]
    lines = (line for path in paths for line in path.read_text(encoding="latin-1").splitlines())
    return {line for line in lines if re.fullmatch("[a-z]{2,16}", line)}


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIANS_FOLDER)
    taken: set[str] = set()
    for name, sizes in SIZES.items():
        words = read(folder, sizes) - taken
        taken |= words
        left_out = blocked(words)
        (OUTPUT / f"{name}.txt").write_text("\n".join(sorted(words - left_out)) + "\n", encoding="ascii", newline="\n")
        print(f"{name}: {len(words - left_out)} words. Blocked {len(left_out)}: {' '.join(sorted(left_out))}")


if __name__ == "__main__":
    main()
