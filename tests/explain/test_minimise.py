from hypothesis import given
from hypothesis import strategies as st

from harness.explain.minimise import smaller_subsets


@given(st.data())
def test_it_keeps_exactly_what_is_needed(data):
    elements = list(range(data.draw(st.integers(1, 40))))
    needed = data.draw(st.sets(st.sampled_from(elements), min_size=1, max_size=4))

    def first_that_works(candidates):
        for candidate in candidates:
            if needed <= set(candidate):
                return candidate
        return None

    subsets = [elements, *smaller_subsets(elements, first_that_works)]
    assert subsets[-1] == sorted(needed)
    # A search that runs out of time stops at any of them.
    assert all(needed <= set(subset) for subset in subsets)
