"""The static site: the files of static/, an index of the table, a file of evidence for each failure, and the exports.

Data comes as scripts, because a page opened from `file://` may load those and may not fetch JSON.
"""

import json
from pathlib import Path

from harness.history.table import Table
from harness.history.timeline import History
from harness.report.exports import EXPORTS
from harness.report.site_evidence import evidence_json, setups_json
from harness.report.site_index import index_json

_STATIC = Path(__file__).with_name("static")


def site_files(table: Table, histories: list[History]) -> dict[str, str]:
    """The text of each file, by its path in the site."""
    files = {path.name: path.read_text("utf-8") for path in sorted(_STATIC.iterdir())}
    files["table.js"] = f"const TABLE = {_literal(index_json(table, histories))};\n"

    evidence = [evidence_json(history) for history in histories]
    for document in [setups_json(table), *evidence]:
        files[f"evidence/{document['id']}.js"] = f"evidenceLoaded({_literal(document)});\n"

    for name, export in EXPORTS.items():
        files[name] = export(histories)
    return files


def _literal(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
