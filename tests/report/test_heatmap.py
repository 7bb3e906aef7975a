from xml.etree import ElementTree

from support.measured import OK, WRONG, across, error, publish

from harness.history.table import Table
from harness.report.heatmap import heat_map


def drawn(workspace):
    return ElementTree.fromstring(heat_map(Table.load(workspace)))


def test_the_heat_map_has_a_square_for_each_cell(tmp_path):
    outcomes = across(OK, error("it went boom"), error("bang", "KeyError"), WRONG)
    squares = drawn(publish(tmp_path, "one", outcomes)).findall("{*}g")[:4]
    found = [(square.get("class"), "".join(square.itertext())) for square in squares]
    assert found == [("ok", "·"), ("raises", "A"), ("raises other", "B"), ("wrong", "≠C")]


def test_text_stays_text(tmp_path):
    picture = drawn(publish(tmp_path, "one", across(OK, build="cuda"), gpu="<script>&"))
    assert picture.find("{*}text[@class='title']").text == "CUDA build, <script>&"
