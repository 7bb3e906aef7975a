"""Which files a report consists of, and writing them. The same results give the same bytes."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from harness.catalog.workspace import Workspace
from harness.history.fingerprint import fingerprint
from harness.history.knowledge import knowledge
from harness.history.known import KNOWN
from harness.history.table import Table
from harness.history.timeline import History, histories
from harness.report.heatmap import heat_map
from harness.report.markdown import compatibility_page
from harness.report.site import site_files
from harness.results.published import Published
from harness.util.files import json_text, write_text

PAGE = "compatibility.md"
HEAT_MAP = "heatmap.svg"
SITE = "site"

_FINGERPRINT = re.compile(r'"made_from": "\w+"')


@dataclass(frozen=True)
class Report:
    """The pages, which are committed, and the site, which is too large for that and is built where it is wanted."""

    workspace: Workspace
    # The ids of the new repros that it does not cover.
    left_out: frozenset[str] = frozenset()

    def without_new_repros(self, folder: Path) -> "Report":
        """In git, leaves out the new repros that the page in that folder does not list yet.

        So adding a repro changes no page, and two branches that each add one do not conflict.
        """
        page = folder / PAGE
        if not self.workspace.is_in_git or not page.is_file():
            return self
        page_text = page.read_text("utf-8", "replace")
        # Each row of the page links to its repro's folder.
        unlisted = frozenset(repro_id for repro_id in self._new_ids() if f"/{repro_id})" not in page_text)
        return Report(self.workspace, unlisted) if unlisted else self

    def write_pages(self, folder: Path) -> None:
        for name, text in self._pages.items():
            write_text(folder / name, text)

    def write_site(self, folder: Path) -> None:
        site = folder / SITE
        outdated = set(site.glob("evidence/*.js"))
        for name, text in site_files(self._table, self._histories).items():
            write_text(site / name, text)
            outdated.discard(site / name)
        for path in outdated:
            path.unlink()

    def stale_pages(self, folder: Path) -> list[Path]:
        stale = []
        for name, text in self._pages.items():
            path = folder / name
            if not path.is_file() or _content(path.read_text("utf-8", "replace")) != _content(text):
                stale.append(path)
        return stale

    def _new_ids(self) -> set[str]:
        """The repros with results files of their own, and those with no result at all."""
        unpublished = {repro.id for repro in self._table.repros}
        for column in self._table.results:
            unpublished -= column.results.keys()
        return unpublished | Published(self.workspace.results).ids_with_own_files()

    @cached_property
    def _table(self) -> Table:
        table = Table.load(self.workspace)
        if not self.left_out:
            return table
        repros = [repro for repro in table.repros if repro.id not in self.left_out]
        results = Published(self.workspace.results).load(self.left_out)
        return replace(table, repros=repros, results=results)

    @cached_property
    def _histories(self) -> list[History]:
        return histories(self._table)

    @cached_property
    def _pages(self) -> dict[str, str]:
        made_from = fingerprint(self.workspace, self.left_out)
        known = knowledge(self._table, self._histories, made_from)
        return {
            PAGE: compatibility_page(self._table, self._histories),
            HEAT_MAP: heat_map(self._table),
            KNOWN: json_text(known.as_json()),
        }


def _content(page: str) -> str:
    """Without known.json's fingerprint. An edit to a comment changes that alone, which only makes `diagnose` slower."""
    return _FINGERPRINT.sub("", page)
