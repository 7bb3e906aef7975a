"""Whether torch is behind a change, when Python or other packages differ across it too."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from harness.bisect.search import Side
from harness.bisect.trials import Trial, Trials
from harness.core.builds import Manifest
from harness.core.torch_facts import belongs_to_torch
from harness.environments.candidates import Candidates
from harness.environments.pythons import ranked


@dataclass(frozen=True)
class Cause:
    kind: Literal["torch", "dependency", "unknown"]
    evidence: str


@dataclass(frozen=True)
class CrossCheck:
    """torchvision, Triton and NVIDIA's libraries count as torch, because each build pins its own."""

    trials: Trials
    supply: Candidates
    side: Callable[[Trial], Side]

    def cause(self, before: Trial, after: Trial) -> Cause:
        if _python(before) == _python(after):
            return self._packages(before, after)
        for moved, fixed, python in self._meeting_points(before, after):
            trial = self._on_python(moved, python)
            other = fixed if python == _python(fixed) else self._on_python(fixed, python)
            for old, new in ((moved, trial), (fixed, other)):
                if self._flips(old, new):
                    return self._python_or_its_packages(old, new)
            if self.side(trial).conclusive and self.side(other).conclusive:
                cause = self._packages(*sorted((trial, other), key=lambda each: each.env.version))
                return replace(cause, evidence=f"Both sides were also run on Python {python}. {cause.evidence}")
        pythons = f"{_python(before)} and {_python(after)}"
        return Cause("unknown", f"The two sides ran on Python {pythons}, and could not be compared on a common one.")

    def _python_or_its_packages(self, old: Trial, new: Trial) -> Cause:
        pythons = f"Python {_python(old)} and {_python(new)}"
        also = f" (or the {_names(differing)} that comes with each)" if (differing := _differing(old, new)) else ""
        return Cause("dependency", f"torch {old.env.version} itself behaves differently on {pythons}{also}.")

    def _packages(self, before: Trial, after: Trial) -> Cause:
        if not (differing := _differing(before, after)):
            return Cause("torch", "Python, and the other packages that both sides have, are the same.")
        for base, donor in ((before, after), (after, before)):
            trial = self._borrowing(base, donor, differing)
            if self._flips(base, trial):
                alone = (name for name in differing if self._flips(base, self._borrowing(base, donor, [name])))
                names = [next(alone, "")] if len(differing) > 1 else differing
                pins = ", ".join(_pins(donor, names if names[0] else differing))
                return Cause("dependency", f"With {pins}, torch {base.env.version} behaves like {donor.env.version}.")
            if self.side(trial).conclusive:
                borrowed = f"{donor.env.version}'s {_names(differing)}"
                return Cause("torch", f"torch {base.env.version} behaves the same with {borrowed}.")
        return Cause(
            "unknown", f"Other packages differ too ({_names(differing)}), and neither side runs with the other's."
        )

    def _meeting_points(self, before: Trial, after: Trial) -> Iterator[tuple[Trial, Trial, str]]:
        """The side to move, the other side and the Python. One that a side already has saves an install."""
        common = self.supply.offers[before.env.version] & self.supply.offers[after.env.version]
        for moved, fixed in ((after, before), (before, after)):
            if _python(fixed) in common:
                yield moved, fixed, _python(fixed)
        for python in ranked(common - {_python(before), _python(after)})[:1]:
            yield before, after, python

    def _on_python(self, trial: Trial, python: str) -> Trial:
        self.trials.context.progress.note(f"Cross-checking {trial.env.version} on Python {python}.")
        return self.trials.run(replace(trial.env, python=python))

    def _borrowing(self, base: Trial, donor: Trial, names: list[str]) -> Trial:
        self.trials.context.progress.note(
            f"Cross-checking {base.env.version} with {donor.env.version}'s {_names(names)}."
        )
        return self.trials.changed(pins=_pins(donor, names)).run(base.env)

    def _flips(self, old: Trial, new: Trial) -> bool:
        return self.side(new).conclusive and self.side(new) != self.side(old)


def _manifest(trial: Trial) -> Manifest:
    assert trial.manifest is not None, "a conclusive trial ran somewhere"
    return trial.manifest


def _python(trial: Trial) -> str:
    return _manifest(trial).column.python


def _differing(first: Trial, second: Trial) -> list[str]:
    """numpy first, as the likeliest. A package on one side only is one that its torch asked for."""
    one, other = _manifest(first).distributions, _manifest(second).distributions
    names = [name for name in one if other.get(name, one[name]) != one[name] and not belongs_to_torch(name)]
    return sorted(names, key=lambda name: (name != "numpy", name))


def _pins(trial: Trial, names: list[str]) -> tuple[str, ...]:
    return tuple(f"{name}=={_manifest(trial).distributions[name]}" for name in names)


def _names(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3} more packages"
