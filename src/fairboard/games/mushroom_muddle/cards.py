"""The fifty cards, and the ones among them that nobody can see."""

from collections import Counter
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fairboard.core.rng import Random
from fairboard.games.mushroom_muddle.lexicon import letter_of
from fairboard.games.mushroom_muddle.rules import PACK_ROOM, PACKS, Muddle

DECKS: Final = ("NRST" * 3 + "CDGHLMP" * 2 + "BFKWY", "EEEEEE" + "AO" * 4 + "III" + "UU")
FIRST_ROUND: Final = (16, 10)
FIXED_PACKS: Final = ("TRSNDLMPHCGBSTRN", "EAOIEUAEIO")
VOWEL_LETTERS: Final[i64] = sum([1 << letter_of(vowel) for vowel in "AEIOU"])
UNSEEN: Final = "?"


def character(letter: i64) -> str:
    return chr(64 + letter)


def without(deck: str, cards: str) -> str:
    """In alphabetical order."""
    return "".join(sorted((Counter(deck) - Counter(cards)).elements()))


def fixed_packs() -> list[str]:
    return [FIXED_PACKS[0], FIXED_PACKS[1], without(DECKS[0], FIXED_PACKS[0]), without(DECKS[1], FIXED_PACKS[1])]


def shuffled_packs(random: Random) -> list[str]:
    consonants, vowels = ["".join(random.shuffled(deck)) for deck in DECKS]
    first_consonants, first_vowels = FIRST_ROUND
    return [consonants[:first_consonants], vowels[:first_vowels], consonants[first_consonants:], vowels[first_vowels:]]


def packs_of(position: Muddle) -> list[str]:
    """The consonants and the vowels of the first round and then of the second, each from its top."""
    return [
        "".join([character(position.packs[pack * PACK_ROOM + place]) for place in range(position.left[pack])][::-1])
        for pack in range(2 * PACKS)
    ]


def stack(position: Muddle, packs: list[str]) -> None:
    position.packs = vec[i64]([0] * len(position.packs))
    for pack, cards in enumerate(packs):
        position.left[pack] = len(cards)
        for place, card in enumerate(cards[::-1]):
            position.packs[pack * PACK_ROOM + place] = letter_of(card)


def packs_as_seen(position: Muddle) -> list[str]:
    """Only the tops of this round's packs show."""
    packs = packs_of(position)
    tops = [cards[:1] if pack // PACKS == position.round else "" for pack, cards in enumerate(packs)]
    return [tops[pack].ljust(len(cards), UNSEEN) for pack, cards in enumerate(packs)]


def cards_in_play(position: Muddle) -> str:
    return "".join([character(letter) for letter in list(position.board) + list(position.hands) if letter])


def filled_in(packs: list[str], in_play: str, random: Random) -> list[str]:
    """Each UNSEEN card becomes one of those that are nowhere else. Raises IndexError if there are too few."""
    spare = [random.shuffled(without(deck, in_play + "".join(packs))) for deck in DECKS]
    return [
        "".join([spare[pack % PACKS].pop() if card == UNSEEN else card for card in cards])
        for pack, cards in enumerate(packs)
    ]


def reshuffle_unseen(position: Muddle, random: Random) -> None:
    """What comes of this depends on no hidden card."""
    stack(position, filled_in(packs_as_seen(position), cards_in_play(position), random))
