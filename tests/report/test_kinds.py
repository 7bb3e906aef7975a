"""A kind of outcome or an export that is added in one place must be known in the others."""

import re
from pathlib import Path
from typing import get_args

import pytest
from support.measured import publish

from harness import report
from harness.core.outcome import Kind
from harness.history.table import Table
from harness.report.exports import EXPORTS
from harness.report.heatmap import heat_map
from harness.report.kinds import KIND_STYLES

KINDS = get_args(Kind)


def static(name):
    return (Path(report.__file__).with_name("static") / name).read_text("utf-8")


def test_every_kind_has_a_style():
    assert set(KIND_STYLES) == set(KINDS)


@pytest.mark.parametrize("field", ["word", "glyph", "severity", "shade"])
def test_no_two_kinds_look_alike(field):
    values = {getattr(style, field) for style in KIND_STYLES.values()}
    assert len(values) == len(KIND_STYLES)


def test_the_sites_script_has_the_same_glyphs():
    table = re.search(r"const KINDS = \{(.*?)\};", static("dom.js"), re.DOTALL)[1]
    glyphs = dict(re.findall(r'([\w-]+)"?: \["(.*?)"', table))
    assert glyphs == {kind: KIND_STYLES[kind].glyph for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_a_colour_on_the_site_and_in_the_heat_map(tmp_path, kind):
    assert f"\n.{kind} {{ background:" in static("style.css")
    assert f".{kind} rect {{ fill:" in heat_map(Table.load(publish(tmp_path, "one", {})))


@pytest.mark.parametrize("name", EXPORTS)
def test_the_site_links_to_every_export(name):
    assert f'href="{name}"' in static("index.html")
