import json

import pytest
from support.measured import across, publish

from harness.catalog.loading import load_catalog
from harness.catalog.workspace import BUNDLED
from harness.core.outcome import Outcome, Wrapper
from harness.results.published import Published


@pytest.mark.parametrize("message", ["short", "long " * 600, "many lines\n" * 300])
@pytest.mark.parametrize("frames", [1, 80])
def test_a_published_traceback_keeps_its_last_frame_and_its_exception_line(tmp_path, frames, message):
    stack = '  File "torch/a.py", line 1, in outer\n    call()\n' * frames
    traceback = (
        f'Traceback:\n{stack}  File "torch/b.py", line 2, in inner\n    raise E\npkg.Wrapped: first words, {message}'
    )
    wrappers = (Wrapper(type="Wrapped"),)
    outcome = Outcome(kind="raises", type="KeyError", message=message, traceback=traceback, wrappers=wrappers)
    publish(tmp_path, "one", across(outcome))
    (file,) = tmp_path.glob("results/*.json")
    stored = json.loads(file.read_text())["results"]["one"]["repro"]["outcome"]["traceback"]
    assert "in inner\n    raise E\npkg.Wrapped: first words" in stored
    assert len(stored) < 1_250


@pytest.mark.parametrize("wrapper", ["RuntimeError", "Wrapped"])
def test_a_published_traceback_keeps_the_root_cause_above_its_wrapper(tmp_path, wrapper):
    stack = "Traceback:\n" + '  File "torch/a.py", line 1, in outer\n    call()\n' * 40
    root = '  File "torch/b.py", line 2, in inner\n    raise E\nRuntimeError: the worker died'
    link = "\n\nThe above exception was the direct cause of the following exception:\n\n"
    traceback = f"{stack}{root}{link}{stack}{wrapper}: no batch came"
    wrappers = (Wrapper(type=wrapper),)
    outcome = Outcome(
        kind="raises", type="RuntimeError", message="the worker died", traceback=traceback, wrappers=wrappers
    )
    publish(tmp_path, "one", across(outcome))
    (file,) = tmp_path.glob("results/*.json")
    stored = json.loads(file.read_text())["results"]["one"]["repro"]["outcome"]["traceback"]
    assert root in stored and stored.endswith(f"{wrapper}: no batch came")
    assert len(stored) < 1_250


def test_a_published_traceback_loses_a_frames_underline_and_keeps_a_messages(tmp_path):
    frame = '  File "repro.py", line 2, in <module>\n    a + b\n'
    exception = "RuntimeError: in the source:\n    a + b\n    ^^^^^\nit does not fit"
    outcome = Outcome(kind="raises", type="RuntimeError", message="it", traceback=f"{frame}    ~~^~~\n{exception}")
    publish(tmp_path, "one", across(outcome))
    (file,) = tmp_path.glob("results/*.json")
    assert json.loads(file.read_text())["results"]["one"]["repro"]["outcome"]["traceback"] == frame + exception


def test_every_bundled_traceback_names_its_exception():
    repros = load_catalog(BUNDLED / "repros")
    outcomes = [column.cell(repro).outcome for column in Published(BUNDLED / "results").load() for repro in repros]
    raised = [outcome for outcome in outcomes if outcome.kind == "raises" and outcome.traceback]
    assert len(raised) > 1000
    for outcome in raised:
        names = [outcome.type, *(wrapper.type for wrapper in outcome.wrappers)]
        openings = [line.partition(":")[0].rpartition(".")[2] for line in outcome.traceback.splitlines()]
        assert set(names) & set(openings), outcome.traceback


@pytest.mark.parametrize("opening", ["", "A fake call failed\n  Explanation: "])
def test_a_published_traceback_keeps_the_middle_of_a_long_first_line(tmp_path, opening):
    first_line = opening + "call " * 60 + "the telling words" + " more" * 60
    message = first_line + "\nadvice" * 200
    traceback = "Traceback:\n" + '  File "torch/a.py", line 1, in outer\n' * 80 + f"RuntimeError: {message}"
    publish(tmp_path, "one", across(Outcome(kind="raises", type="RuntimeError", message=message, traceback=traceback)))
    (file,) = tmp_path.glob("results/*.json")
    assert first_line in json.loads(file.read_text())["results"]["one"]["repro"]["outcome"]["traceback"]
