import gc
import time
from concurrent.futures import ThreadPoolExecutor

from harness.util.parsing import parse


def test_threads_can_parse_at_once():
    """A collection in the middle of a parse lets another thread run."""

    def let_others_run(*_):
        time.sleep(0.0001)

    def parse_from_depth(depth):
        return parse_from_depth(depth - 1) if depth else parse("x = [f(1), {2: 3}]\n" * 300)

    gc.callbacks.append(let_others_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            trees = list(pool.map(parse_from_depth, range(12)))
    finally:
        gc.callbacks.remove(let_others_run)
    assert [len(tree.body) for tree in trees] == [300] * 12
