import pytest


@pytest.mark.parametrize("flags", ["--timeout 1", "--memory 1GB", "--setenv A=1", "--with numpy"])
def test_a_run_under_other_limits_or_variables_is_not_published(shared_world, flags):
    shared_world.repro("one", "import time\ntime.sleep(2)")
    result = shared_world.run("--publish", *flags.split())
    assert (result.code, shared_world.server.requests) == (2, [])
    assert "--publish records repros as they are" in result.err
    assert flags.split()[0] in result.err


def test_the_repros_own_limit_may_be_spelt_out(world):
    world.cpu_build()
    world.repro("one", "import torch", "timeout: 50")
    assert world.run("--publish", "--timeout", "50").code == 0
