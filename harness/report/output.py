"""Which files a report consists of, and writing them. The same results give the same bytes."""

from functools import cached_property
from pathlib import Path

from harness.catalog.workspace import Workspace
from harness.history.fingerprint import fingerprint
from harness.history.knowledge import knowledge
from harness.history.known import KNOWN
from harness.history.table import Table
from harness.history.timeline import histories
from harness.report.heatmap import heat_map
from harness.report.markdown import compatibility_page
from harness.report.site import site_files
from harness.util.files import json_text, write_text

PAGE, SITE = "compatibility.md", "site"


class Report:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._table = workspace, Table.load(workspace)
        self._histories = histories(self._table)

    def write_pages(self, folder: Path) -> None:
        for name, text in self._pages.items():
            write_text(folder / name, text)

    def write_site(self, folder: Path) -> None:
        files = {folder / SITE / name: text for name, text in site_files(self._table, self._histories).items()}
        for path, text in files.items():
            write_text(path, text)
        for outdated in set((folder / SITE / "evidence").glob("*.js")) - files.keys():
            outdated.unlink()

    def stale_pages(self, folder: Path) -> list[Path]:
        paths = {folder / name: text for name, text in self._pages.items()}
        return [
            path for path, text in paths.items() if not path.is_file() or path.read_text("utf-8", "replace") != text
        ]

    @cached_property
    def _pages(self) -> dict[str, str]:
        """The files that are committed. The site is too large for that, and is built where it is wanted."""
        table, made_from = self._table, fingerprint(self._workspace.repros, self._workspace.results)
        return {
            PAGE: compatibility_page(table, self._histories),
            "heatmap.svg": heat_map(table),
            KNOWN: json_text(knowledge(table, self._histories, made_from).as_json()),
        }
