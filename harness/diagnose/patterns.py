"""Finds the wording of a rule in a log, and decides whether it means that failure there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from harness.core.signature import contains, headline
from harness.diagnose.listings import is_listed, is_source
from harness.diagnose.marks import Mark, Marks
from harness.diagnose.passage import Passage, squash
from harness.history.known import Known, KnownRule, Wording

# Python says these of anybody's code, so they identify nothing unless they name something of torch's.
_PYTHONS_OWN = re.compile(
    r"has no attribute|object is not|object has no|keyword argument|positional argument|(list|tuple) index out"
    r"|unsupported operand|not supported between|an.?n?o?t (pickle|get local)|division by zero|recursion depth"
    r"|No module named|to unpack|before assignment|local variable|is not defined|cannot be interpreted as"
    r"|changed size during|invalid literal|No such file|not a callable|must be a sequence|empty sequence"
)
_TORCHS_NAME = re.compile(r"[Tt]orch|Tensor|(?!NoneType)\b[A-Z][a-z]+[A-Z]\w+|'(?!NoneType)[A-Z]\w+' object|\w{18,}")
_UNCOMMON_NAME = re.compile(r"'\w{8,}'$")
OTHER_LIBRARY = re.compile(
    r"(?:^|-packages/)(?:numpy|pandas|tensorflow|jax|jaxlib|scipy|paddle|mxnet|cupy|mindspore)[./]"
)
_ANY_TYPE = ("runtimeerror", "exception")
_NUMBER, _NAME, _LIST = 40, 80, 20_000
_SELF_EVIDENT, _LONG_ENOUGH = 30, 120
_MESSAGE_REACH = 1500


@dataclass(frozen=True)
class Pattern:
    known: Known
    rule: KnownRule

    @cached_property
    def pieces(self) -> list[str]:
        """For a failure without a message, its line of source and its type."""
        parts = self.rule.message.split("...") if self.rule.message else [self.rule.source, self.rule.type]
        return list(filter(None, map(squash, parts))) if all(parts) or self.rule.message else []

    @cached_property
    def is_generic(self) -> bool:
        messages = [self.rule.message, *(each.message for each in self.rule.wordings)]
        usual = self.rule.type == "KeyError" or any(_PYTHONS_OWN.search(each[:120]) for each in messages)
        return not self.rule.message or (usual and not _TORCHS_NAME.search(self.rule.message))

    def occurs_in(self, passage: Passage) -> bool:
        return bool(self.pieces) and max(self.pieces, key=len) in passage.squashed.text

    def spans(self, marks: Marks) -> Iterator[tuple[int, int]]:
        """Where the log has this failure."""
        passage, anchor = marks.passage, max(self.pieces, key=len)
        at = passage.squashed.text.find(anchor)
        while at >= 0:
            span = self._around(passage, at, self.pieces.index(anchor))
            if span and span[0] in passage.own and self._is_meant(marks, *span):
                yield span
            at = passage.squashed.text.find(anchor, at + len(anchor))

    def is_more_general_than(self, other: "Pattern") -> bool:
        return self.covers(other) and not other.covers(self)

    def covers(self, other: "Pattern") -> bool:
        """Whether this one would be found in the other's own message."""
        messages = [each.message for each in other.rule.wordings] or [other.rule.message]
        return bool(self.rule.message) and any(contains(each, self.rule.message) for each in messages)

    @cached_property
    def is_borrowed(self) -> bool:
        """A bug that shows as an everyday error about sizes. With other sizes and no frames, it is somebody else's."""
        wordings = self.rule.wordings
        is_about_sizes = _NUMBER in self._gaps and not self.is_generic
        return self.known.nature == "bug" and is_about_sizes and all(each.passed_on for each in wordings)

    @cached_property
    def _is_pickles(self) -> bool:
        """An error that torch only passes on from pickle. Frames, where there are any, tell who called pickle."""
        return self.rule.type in ("UnpicklingError", "EOFError") and all(each.passed_on for each in self.rule.wordings)

    @cached_property
    def _gaps(self) -> list[int]:
        """How much each `...` may stand for, going by what it stood for when measured."""
        if not self.rule.message:
            return [400]
        seen = re.compile("(.*?)".join(self.pieces))
        found = [match.groups() for each in self.rule.wordings if (match := seen.search(squash(each.message)))]
        return [_room(fillings) for fillings in zip(*found, strict=True)] or [_NAME * 2] * (len(self.pieces) - 1)

    def _around(self, passage: Passage, at: int, anchor: int) -> tuple[int, int] | None:
        text, start, end = passage.squashed.text, at, at + len(self.pieces[anchor])
        for piece, gap in zip(self.pieces[:anchor][::-1], self._gaps[:anchor][::-1], strict=True):
            found = text.rfind(piece, max(start - gap - len(piece), 0), start)
            if found < 0 or not _may_fill(text[found + len(piece) : start], gap):
                return None
            start = found
        for piece, gap in zip(self.pieces[anchor + 1 :], self._gaps[anchor:], strict=True):
            found = text.find(piece, end, end + gap + len(piece))
            if found < 0 or not _may_fill(text[end:found], gap):
                return None
            end = found + len(piece)
        return passage.squashed.span(start, end)

    def _is_meant(self, marks: Marks, start: int, end: int) -> bool:
        passage, number = marks.passage, marks.before(start)
        # TorchScript's messages have places in them, but without a function's name.
        if any(each.kind == "traceback" or each.joint for each in marks.all[number + 1 : marks.before(end) + 1]):
            return False
        if not self.rule.message:
            return not is_listed(passage, start, unless_marked=True) and (number < 0 or self._is_placed(marks, number))
        last = marks.all[number] if number >= 0 else None
        if self._runs_on(passage, end) or is_source(passage, start, end, last.end if last else 0):
            return False
        label = last if last and last.is_label and start - last.end < _MESSAGE_REACH else None
        if label and not self._suits(marks, number, label, start):
            return False
        if self.is_borrowed and not (number >= 0 and self._is_placed(marks, number)):
            nearby = squash(passage.text[max(start - _MESSAGE_REACH, 0) : end + _MESSAGE_REACH])
            return any(squash(headline(each.message))[:_LONG_ENOUGH] in nearby for each in self.rule.wordings)
        if self._is_pickles and any(marks.all[at].kind == "frame" for at in marks.chain(number) if 0 <= at < number):
            return self._is_placed(marks, number)
        if self.is_generic and not label:
            return number < 0 and bool(_UNCOMMON_NAME.search(self.rule.message))
        return not self.is_generic or self._is_placed(marks, number)

    def _runs_on(self, passage: Passage, end: int) -> bool:
        """`"module.` is not in `"module_list.0"`, though it is once both are squashed."""
        closed = re.search(r"\w['\"`.]$", self.rule.message) and not self.rule.message.endswith("...")
        return bool(
            closed and re.match(r"_{0,2}[a-z\d]", passage.text[end : end + 3]) and "_." not in self.rule.message[-2:]
        )

    def _suits(self, marks: Marks, number: int, label: Mark, start: int) -> bool:
        """Whether the exception that it follows can be this one."""
        if "\n" in marks.passage.text[label.end : start].strip():
            return True
        frame = marks.all[number - 1] if number and marks.all[number - 1].kind == "frame" else None
        if OTHER_LIBRARY.search(label.text) or (frame and OTHER_LIBRARY.search(_own_path(frame)) and self.is_generic):
            return False
        types = {squash(name) for each in self.rule.wordings for name in each.wrappers} | {squash(self.rule.type)}
        named = squash(marks.passage.text[max(label.end - 80, 0) : label.end])
        if self.is_generic:
            return named.endswith(tuple(types))
        is_other = label.text not in ("Error", "Warning") and not named.endswith((*types, *_ANY_TYPE))
        return not is_other or label.text.startswith("torch") or sum(map(len, self.pieces)) >= _SELF_EVIDENT

    def _is_placed(self, marks: Marks, number: int) -> bool:
        """Whether the innermost frame is the one that was measured."""
        chain = marks.chain(number)
        frames = [at for at in chain if at <= number and marks.all[at].kind == "frame"][-1:]
        frames += [at for at in range(number + 1, number + 3) if at in chain and marks.all[at].kind == "place"]
        if not frames:
            return not self.rule.message or bool(_UNCOMMON_NAME.search(self.rule.message))
        return any(is_origin(marks, at, wording) for at in frames for wording in self.rule.wordings)


def is_origin(marks: Marks, number: int, wording: Wording) -> bool:
    mark, shown = marks.all[number], squash(marks.after(number, 3000))
    if "/" not in wording.file:
        # It was raised at the script's own line, so the user's line must make the same call.
        names = re.findall(r"\w{4,}(?=\()", wording.line) or re.findall(r"\w{4,}", wording.line)
        return bool(names) and squash(max(names, key=len)) in shown
    in_file = squash(mark.text).endswith(squash(wording.file.removesuffix(".py")))
    return in_file and (mark.kind == "place" or squash(wording.function) in shown[:120] or wording.function[:1] == "<")


def _own_path(frame: Mark) -> str:
    return re.split(r"[\"']", frame.text)[-1]


def _room(fillings: tuple[str, ...]) -> int:
    if all(each.isdigit() for each in fillings):
        return _NUMBER
    return _NAME if max(map(len, fillings)) < 12 else _LIST


def _may_fill(filling: str, gap: int) -> bool:
    return gap != _NUMBER or len(re.sub(r"\d", "", filling)) <= 4
