"""Which series agree about a repro, and so can share one timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from packaging.version import Version

from harness.history.comparison import compare
from harness.history.series import Series
from harness.results.cell import Cell


@dataclass(frozen=True)
class SeriesGroup:
    """A repro's measured cells in one series, or in several that never disagree."""

    series: tuple[Series, ...]
    # Oldest first.
    cells: dict[Version, Cell]

    @property
    def title(self) -> str:
        return " and ".join(series.title for series in self.series)

    @property
    def is_ordinary(self) -> bool:
        return self.series[0].is_ordinary

    def shared_releases(self, other: "SeriesGroup") -> set[Version]:
        return self.cells.keys() & other.cells.keys()

    def agrees_with(self, other: "SeriesGroup") -> bool:
        shared = self.shared_releases(other)
        return not any(compare(self.cells[version], other.cells[version]) for version in shared)

    def joined_with(self, other: "SeriesGroup") -> "SeriesGroup":
        """Where both have a release, this group's cell stands for it."""
        cells = other.cells | self.cells
        in_order = {version: cells[version] for version in sorted(cells)}
        return SeriesGroup(self.series + other.series, in_order)


def join_agreeing(groups: Sequence[SeriesGroup]) -> list[SeriesGroup]:
    """One group, unless builds, Pythons or GPUs disagree, or an unusual series has measured what the first has not."""
    if not groups:
        return []
    main = groups[0]
    separate = []
    for group in groups[1:]:
        if not main.agrees_with(group):
            separate.append(group)
        elif group.is_ordinary:
            main = main.joined_with(group)
        elif group.cells.keys() - main.cells.keys():
            separate.append(group)
    return [main, *separate]


def cpu_and_cuda_differ(groups: Sequence[SeriesGroup]) -> bool | None:
    """Whether the ordinary builds of some release disagree. None if no release was run in both."""
    ordinary = [group for group in groups if group.is_ordinary]
    cpu_groups = [group for group in ordinary if group.series[0].build == "cpu"]
    cuda_groups = [group for group in ordinary if group.series[0].build == "cuda"]
    compared = False
    for cpu, cuda in product(cpu_groups, cuda_groups):
        if not cpu.agrees_with(cuda):
            return True
        if cpu.shared_releases(cuda):
            compared = True
    return False if compared else None
