"""What `bisect` says when the builds are not what the user called them, or cannot be had."""

import pytest
from support.standin import torch_wheel, wheel

BEHAVIOURS = {
    ".": "def op(): pass",
    "a": "def op(): raise ValueError('bad size')",
    "u": "def op(): raise KeyError('unrelated')",
    "m": "",
    "x": "raise ImportError('broken build')",
    "s": "def op(): os.kill(os.getpid(), 11)",
}
SCRIPT = "import torch\ntorch.op()\n"
ANY_OF = "expect:\n  - any_of: [{crash: true}, {raises: ValueError, message: bad size}, {ok: true}]\n"


def releases(world, pattern):
    for minor, letter in enumerate(pattern, 1):
        world.cpu_build(f"2.{minor}.0", BEHAVIOURS[letter])
    return world.script("s", SCRIPT)


def changes(result):
    return [f"{found['before']} {found['change']} {found['after']}" for found in result.json["transitions"]]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--good 2.1 --bad 2.2", "--good 2.1.0 fails and --bad 2.2.0 passes:\n  2.1.0: AttributeError"),
        ("--good 2.3 --bad 2.2", "--good 2.3.0 fails and --bad 2.2.0 passes:\n  2.3.0: ValueError"),
        ("--good 2.3 --bad 2.2 --all", "--good 2.3.0 fails and --bad 2.2.0 passes"),
        ("--good 2.3 --bad 2.2 --nightly --explain", "--good 2.3.0 fails and --bad 2.2.0 passes"),
        ("--good 2.1 --bad 2.4 --match size", "--good 2.1.0 fails in another way and --bad 2.4.0 passes"),
        ("--good 2.3", "--good 2.3.0 fails:"),
        ("--bad 2.2", "--bad 2.2.0 passes:"),
    ],
)
def test_a_bound_that_contradicts_its_name_gives_no_answer(shared_world, options, words):
    if not shared_world.cache.exists():
        releases(shared_world, "m.a.")
    result = shared_world("bisect", "s.py", *options.split())
    assert result.code == 1
    assert words in result.out
    assert not any(word in result.out for word in ("Fixed", "Introduced", "nightlies"))


def test_nightlies_are_held_to_their_names(world):
    for day, letter in (("20240101", "a"), ("20240102", ".")):
        torch_wheel(world.pytorch / "nightly/cpu", f"2.3.0.dev{day}+cpu", BEHAVIOURS[letter])
        wheel(world.pytorch / "nightly/cpu", "torchvision", f"0.18.0.dev{day}+cpu", requires=[f"torch==2.3.0.dev{day}"])
    result = world("bisect", world.script("s", SCRIPT), "--good", "2.3.0.dev20240101", "--bad", "2.3.0.dev20240102")
    assert result.code == 1
    assert "--good 2.3.0.dev20240101 fails and --bad 2.3.0.dev20240102 passes" in result.out


@pytest.mark.parametrize(
    ("pattern", "options"),
    [
        ("x.", "--good 2.2 --bad 2.1"),
        ("x.", "--good 2.2 --bad 2.1 --all"),
        ("x..", ""),
        ("xa.", "--good 2.1 --bad 2.3"),
        ("xa.x", "--good 2.1 --bad 2.4"),
    ],
)
def test_an_end_that_cannot_be_installed_is_named(world, pattern, options):
    result = world("bisect", releases(world, pattern), *options.split())
    assert result.code == 3
    assert "2.1.0 could not be installed: torch does not import" in result.out
    assert not any(words in result.out for words in ("The ends agree", "Fixed", "Nothing changes between 2.1.0"))


def test_explain_is_given_the_side_that_the_search_found_bad(world):
    """The older build's commonest failure is another one than that which is hunted."""
    count = f"os.path.getsize({str(world.root / 'runs')!r})"
    code = f"def op():\n    {world.counting()}    raise ValueError('bad size') if {count} == 1 or {count} > 3 else KeyError()"
    world.cpu_build("2.1.0", code)
    world.cpu_build("2.2.0", BEHAVIOURS["."])
    options = ["--match", "bad size", "--repeat", "3", "--explain", "--json", "--verbose"]
    result = world("bisect", world.script("s", SCRIPT), *options)
    assert changes(result) == ["2.1.0 fixed 2.2.0"]
    assert "--good 2.2.0 --bad 2.1.0" in result.json["markdown"]
    assert len(result.json["explanations"]) == 1


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("--good 2.1 --bad 2.3", ["2.1.0 introduced 2.2.0"]),
        ("--good 2.4 --bad 2.2", ["2.3.0 fixed 2.4.0"]),
        ("--bad 2.2 --all", ["2.1.0 introduced 2.2.0", "2.3.0 fixed 2.4.0"]),
        ("--good 2.2 --bad 2.3", []),
    ],
)
def test_the_ways_under_any_of_are_one_failure(world, options, answer):
    releases(world, ".sa.")
    world.repro("one", SCRIPT, ANY_OF)
    result = world("bisect", "one", *options.split(), "--json")
    assert changes(result) == answer
    assert answer or "The ends agree" in result.json["remark"]
