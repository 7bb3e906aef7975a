"""Whether an experiment gave the outcome of one build, of the other, or of neither."""

import re

from harness.core.outcome import Outcome
from harness.core.signature import generalise, is_rewording, signature

_END_OF_SENTENCE = re.compile(r"\.\s")
_FEWEST_WORDS = 4


def is_same_outcome(first: Outcome, second: Outcome) -> bool:
    """Stricter than the signature for a wrong result, since a botched transplant can give another at the same line."""
    if signature(first) != signature(second):
        return False
    if first.kind == "wrong":
        return generalise(first.message) == generalise(second.message)
    return True


def is_flipped(outcome: Outcome, origin: Outcome, destination: Outcome) -> bool:
    """Moved code can lead to the origin's error where the destination raises it, and so in the destination's words."""
    if is_same_outcome(outcome, origin):
        return True
    if is_same_outcome(outcome, destination) or _says_the_same(destination, origin):
        return False
    return _says_the_same(outcome, origin)


def _says_the_same(first: Outcome, second: Outcome) -> bool:
    """One's first sentence may add a few words to the other's. If each has a word of its own, they differ."""
    if not is_rewording(first, second):
        return False
    shorter, longer = sorted([_opening_words(first), _opening_words(second)], key=len)
    return shorter <= longer and len(shorter) >= max(_FEWEST_WORDS, len(longer) / 2)


def _opening_words(outcome: Outcome) -> set[str]:
    first_sentence = _END_OF_SENTENCE.split(generalise(outcome.message))[0]
    return set(re.findall(r"\w+", first_sentence.lower()))
