"""Delta debugging, as a pure function."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

Element = TypeVar("Element")


def smaller_subsets(
    elements: Sequence[Element], first_that_works: Callable[[list[list[Element]]], list[Element] | None]
) -> Iterator[list[Element]]:
    """Ever smaller parts of elements that work together. No single element can be left out of the last.

    The caller gets all the candidates of a round at once, so that it can try several in parallel.
    """
    current = list(elements)
    piece_count = 2
    while len(current) > 1:
        piece_count = min(piece_count, len(current))
        pieces = _pieces(current, piece_count)
        smaller = first_that_works(pieces + _complements(pieces))
        if smaller:
            yield smaller
            current = smaller
            piece_count = 2 if smaller in pieces else max(piece_count - 1, 2)
        elif piece_count == len(current):
            return
        else:
            piece_count *= 2


def _pieces(elements: list[Element], piece_count: int) -> list[list[Element]]:
    cuts = [len(elements) * number // piece_count for number in range(piece_count + 1)]
    return [elements[start:end] for start, end in pairwise(cuts)]


def _complements(pieces: list[list[Element]]) -> list[list[Element]]:
    """All but one piece. The last is left out first, because the likeliest elements come first."""
    if len(pieces) == 2:
        # Each is the other's complement.
        return []
    complements = []
    for left_out in reversed(range(len(pieces))):
        complement = []
        for piece in pieces[:left_out] + pieces[left_out + 1 :]:
            complement += piece
        complements.append(complement)
    return complements
