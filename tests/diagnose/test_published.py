"""The bundled catalogue against its own logs, which real builds produced."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.diagnosing import diagnose, found, log_of, published_knowledge, published_table
from support.pasting import FORMS

from harness.core.signature import signature
from harness.diagnose.patterns import RulePattern
from harness.util.errors import InputError

pytestmark = pytest.mark.xdist_group("diagnose")

TORCH = '  File "/venv/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1541, in _call_impl\n    return forward_call(*args, **kwargs)\n'
OWN = '  File "/home/me/net.py", line 12, in forward\n    return self.head(x.dtype)\n'


@cache
def failing():
    cells = []
    for row in published_table().rows:
        cells += [cell for cell in row.cells.values() if cell.outcome.kind in ("raises", "warns")]
    return cells


def wordings():
    """One cell for each way in which each repro's failure is worded."""
    by_wording = {(cell.subject.id, signature(cell.outcome)): cell for cell in failing()}
    return by_wording.values()


@cache
def known_by_a_call():
    return {repro.id for repro in published_knowledge().repros if any(rule.known_by for rule in repro.rules)}


def sample(name, env=""):
    cells = [cell for cell in failing() if cell.subject.id == name and cell.column.env.startswith(env)]
    return log_of(cells[-1])


@pytest.mark.parametrize("form", FORMS)
def test_every_wording_is_recognised(form):
    missed = []
    for cell in wordings():
        log = FORMS[form](log_of(cell))
        has_lost_its_call = form == "cut at the start" and cell.subject.id in known_by_a_call()
        if cell.subject.id not in found(log) and not has_lost_its_call:
            missed.append((cell.subject.id, cell.column.env))
    assert missed == []


def test_a_message_alone_is_enough_unless_python_says_it_of_any_code():
    generic = set()
    for repro in published_knowledge().repros:
        if any(RulePattern(repro, rule).is_generic for rule in repro.rules):
            generic.add(repro.id)
    missed = {cell.subject.id for cell in wordings() if cell.subject.id not in found(cell.outcome.message)}
    assert missed <= generic | known_by_a_call()
    assert len(generic) < len(published_knowledge().repros) / 5


@pytest.mark.parametrize("form", FORMS)
def test_a_date_always_holds_the_true_release(form):
    cells = [cell for cell in failing() if cell.column.source == "pypi" and '"torch/' in cell.outcome.traceback]
    # Each form takes a different share of them.
    first = list(FORMS).index(form)
    dated = 0
    for cell in cells[first::29]:
        matches = diagnose(FORMS[form](log_of(cell))).matches
        if matches and matches[0].dating.basis:
            assert str(cell.column.version) in matches[0].dating.releases, (cell.subject.id, cell.column.env)
            dated += 1
    assert dated > 10


def test_frames_that_no_release_has_are_not_dated():
    (match,) = diagnose(
        TORCH.replace("1541", "3") + "RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x4)"
    ).matches
    assert (match.dating.releases, match.dating.basis) == ([], "frames")


@pytest.mark.parametrize("gap", ["[...]", "  ...", "…", "  [Previous line repeated 2 more times]"])
def test_source_after_a_gap_is_not_taken_for_the_frames_own(gap):
    error = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x4)"
    cut = f"{TORCH.splitlines()[0]}\n{gap}\n    result = something_else_entirely(input)\n{OWN}{error}"
    assert "2.3.0" in diagnose(cut).matches[0].dating.releases


def test_the_lines_that_torchscript_prints_above_a_failing_one_are_not_taken_for_it():
    error = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x2 and 3x4)"
    listing = "    an_earlier_line_entirely(input)\n    return forward_call(*args)\n           ~~~~~~~~~~~~ <--- HERE"
    assert "2.3.0" in diagnose(f"{TORCH.splitlines()[0]}\n{listing}\n{error}").matches[0].dating.releases


def test_each_traceback_has_its_own_date_and_repeats_count_once():
    old = sample("state-dict-orig-mod-prefix", "2.0.0-cuda")
    new = sample("triton-libcuda-not-found", "2.1.0-cuda")
    matches = diagnose(sample("typed-storage-deprecated") + old + new + old).matches
    assert [match.repro.id for match in matches] == [
        "state-dict-orig-mod-prefix",
        "triton-libcuda-not-found",
        "typed-storage-deprecated",
    ]
    assert matches[0].dating.releases == ["2.0.0", "2.0.1"]


@pytest.mark.parametrize(
    ("log", "ids"),
    [
        ('RuntimeError: Error(s) in loading state_dict for Net:\n\tMissing key(s) in state_dict: "module_list.0.weight".', ["state-dict-key-mismatch"]),
        ("RuntimeError: Expected all tensors to be on the sa", ["tensors-on-different-devices"]),
        ("RuntimeError: derivative for aten::_scaled_dot_product_efficient_attention_backward is not implemented", ["attention-double-backward"]),
        ("UserWarning: Failed to initialize NumPy: _ARRAY_API not found", ["numpy-not-available"]),
        ("_pickle.UnpicklingError: invalid load key, '<'.", ["checkpoint-invalid-load-key"]),
        ("Weights only load failed?\n_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 118", ["checkpoint-invalid-load-key", "weights-only-load-failed"]),
        ("RuntimeError: CUDA out of memory", ["cuda-out-of-memory"]),
        ("failed with RuntimeError('Boolean value of Tensor with more than one value is ambiguous')", ["tensor-bool-ambiguous"]),
    ],
)  # fmt: skip
def test_other_peoples_wordings(log, ids):
    assert found(log) == ids


@pytest.mark.parametrize(
    "log",
    [
        "IndexError: index 5 is out of bounds for axis 0 with size 3",
        "Target column is missing\nIndexError: index 5 is out of bounds for axis 0 with size 3",
        "TypeError: __init__() got an unexpected keyword argument 'verbose'",
        "ValueError: cannot reshape array of size 6 into shape (4,)",
        "ValueError: The truth value of a Series is ambiguous. Use a.empty, a.bool(), a.item(), a.any() or a.all().",
        "ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()",
        "tensorflow.python.framework.errors_impl.InvalidArgumentError: Index 3 is out of bounds for dimension 0 with size 2",
        "jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8 bytes.",
        "TypeError: dot_general requires contracting dimensions to have the same shape, got (3,) and (4,).",
        f"{TORCH}{OWN}AttributeError: 'NoneType' object has no attribute 'dtype'",
        "E cuda_event.cc:29] CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered",
        f"{OWN}_pickle.UnpicklingError: invalid load key, '['.",
        f"{TORCH}{OWN}IndexError: list index out of range",
        '  File "/home/me/hooks.py", line 4, in register\n    assert callable(fn)\nAssertionError',
        f'{OWN}    raise AssertionError("Torch not compiled with CUDA enabled")\nNameError: name x is not defined',
        '    3 # RuntimeError: mat1 and mat2 shapes cannot be multiplied\n----> 4 y = z\n\nNameError: name z is not defined',
        f'{OWN}    if "CUDA out of memory. Tried to allocate" in str(e):\nNameError: name e is not defined',
        '    warnings.filterwarnings("ignore", message="TypedStorage is deprecated. It will be removed in the future")',
    ],
)  # fmt: skip
def test_look_alikes(log):
    assert found(log) == found(FORMS["quoted"](log)) == []


@pytest.mark.parametrize(
    ("statement", "releases", "note"),
    [
        ("PyTorch version: 2.3.1+cu121\n[pip3] torchvision==0.18.1+cu121", ["2.3.1"], ""),
        ("torch       2.3.0+cu118\ntorchvision 0.18.0+cpu", ["2.3.0"], "different builds"),
        ("Name: torch\nVersion: 2.5.1\n---\nName: torchvision\nVersion: 0.16.0", ["2.5.1"], "goes with torchvision 0.20.1"),
        ("I use torch 2.4 here", ["2.4.0", "2.4.1"], ""),
        ("Installing package: torch==2.1.1", [], ""),
        ("Try pip install torch==2.1.1 torchvision==0.9.0", [], ""),
        ("It fails with torch 2.1.0 but not with torch 2.2.0", [], ""),
        ("pytorch-lightning 2.1.0, and torch>=2.0", [], ""),
    ],
)  # fmt: skip
def test_stated_versions(statement, releases, note):
    diagnosis = diagnose(f"{statement}\nIndexError: index out of range in self")
    assert diagnosis.matches[0].dating.releases == releases
    if note:
        (mismatch,) = diagnosis.mismatches
        assert note in mismatch
    else:
        assert diagnosis.mismatches == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert found(f"caf\xe9\n{sample('cuda-on-cpu-build')}".encode(encoding)) == ["cuda-on-cpu-build"]


def test_a_traceback_across_two_blocks_of_a_long_log():
    log = sample("state-dict-orig-mod-prefix", "2.0.0-cuda")
    for before in (2**20 - 200, 2**20 - 2**15 - 200):
        (match,) = diagnose("step\n" * (before // 5) + log + "step\n" * 20_000).matches
        assert match.dating.releases == ["2.0.0", "2.0.1"]


_PIECES = [*TORCH.split(" "), "RuntimeError:", "UserWarning:", "Traceback (most recent call last):", "--> 1 ", "\n", "raise X(", '"', ".py:1:", ".py in f(", "index out of range in self", "assert callable(fn)", "AssertionError", "torch 2.1", "&#1114112;", "was the direct cause of"]  # fmt: skip


@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=5), max_size=30).map(" ".join) | st.binary())
def test_any_input_gives_an_answer_or_a_refusal(log):
    try:
        diagnosis = diagnose(log)
    except InputError as error:
        assert "binary" in str(error)
    else:
        assert all(match.line.isprintable() or "\x1b" not in match.line for match in diagnosis.matches)


@pytest.mark.parametrize(
    "piece", ["a", " ", ">", "[", "(", '"', "1", "torch/", ".py", "Error:", "raise X(", "\\n", "9%|", "<span"]
)
def test_long_runs_do_not_hang(piece):
    assert found(piece * (40_000 // len(piece))) == []


def test_every_listed_wording_is_recognised():
    missed = []
    for repro in published_knowledge().repros:
        for message in (*repro.also_raised_as, *repro.also_warned_as):
            log = message.replace("...", "1")
            if repro.id not in [*found(log), *found(f"{repro.rules[0].type}: {log}")]:
                missed.append((repro.id, message))
    assert missed == []
