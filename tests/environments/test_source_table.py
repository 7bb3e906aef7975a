from typing import get_args

import pytest

from harness.cli import options
from harness.core.conditions import When
from harness.environments.cache import Cache
from harness.environments.sources import NAMED_INDEX, SOURCES, Sources
from harness.util.errors import InputError
from harness.util.progress import Progress

LABELS = [entry.label for entry in SOURCES]


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path, cap=0, keep_free=0)


def labels(sources, build, nightly=False):
    return [source.label for source in sources.for_build(build, nightly)]


@pytest.mark.parametrize("label", LABELS)
def test_a_repro_can_name_every_source(label):
    assert When.model_validate({"source": label}).source == (label,)


def test_the_help_names_every_source():
    _, option = get_args(options.SourceName)
    for label in LABELS:
        assert label == NAMED_INDEX or label in option.help


def test_the_order_in_which_sources_are_asked(cache):
    sources = Sources(cache, Progress())
    assert labels(sources, "cpu") == ["pytorch", "pypi", "conda-forge"]
    assert labels(sources, "cuda") == ["pypi", "pytorch"]
    assert labels(sources, "cu118") == ["pytorch"]
    assert labels(sources, "cuda", nightly=True) == ["pytorch"]


def test_a_named_source_or_index_is_the_only_one(cache, tmp_path):
    assert labels(Sources(cache, Progress(), only="PyPI"), "cpu") == ["pypi"]
    assert labels(Sources(cache, Progress(), index=str(tmp_path)), "cpu") == [NAMED_INDEX]


def test_the_named_index_cannot_be_chosen_by_its_label(cache):
    with pytest.raises(InputError, match="is not a source"):
        Sources(cache, Progress(), only=NAMED_INDEX)
