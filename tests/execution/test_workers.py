"""Whose work an error in a pool stops."""

import threading

import pytest
from support.world import eventually

from harness.util.workers import Workers, interrupted


def fail_while_waiting_for(work, error):
    """Returns what the work returned."""
    started = threading.Event()
    with pytest.raises(error), Workers(1) as workers:
        future = workers.submit(lambda: started.set() or work())
        started.wait()
        raise error
    return future.result()


@pytest.mark.parametrize(("error", "stops_others"), [(ValueError, False), (KeyboardInterrupt, True)])
def test_only_ctrl_c_stops_another_pools_work(error, stops_others):
    with Workers(1) as other:

        def ask_the_other_pool_once_stopped():
            eventually(interrupted.is_set)
            return other.submit(interrupted.is_set).result()

        assert fail_while_waiting_for(ask_the_other_pool_once_stopped, error) == stops_others
        assert not other.submit(interrupted.is_set).result()


def test_an_error_stops_the_pools_that_the_work_began():
    def wait_in_a_pool():
        with Workers(1) as inner:
            inner.submit(eventually, interrupted.is_set, 10).result()

    fail_while_waiting_for(wait_in_a_pool, ValueError)
    assert not interrupted.is_set()
