"""MachineLock what the runner reported, and how its process ended, into an outcome that holds no local paths."""

import ast
import os
import re
import signal
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.catalog.plain_script import PlainScript
from harness.catalog.script import Script
from harness.catalog.subject import Program
from harness.core.outcome import MEMORY_LIMIT, Origin, Outcome, Warned, Wrapper, not_run
from harness.execution.tracebacks import Frame, Raised, fault_frames, unwrap
from harness.util.process import Ending
from harness.util.text import one_line, plain, shorten

_MAX_MESSAGE, _MAX_TRACEBACK, _MAX_CHANNEL = 4_000, 8_000, 16_000_000
_WINDOWS_FATAL = 0xC0000000
_COMPARES_VALUES = re.compile(r"(torch|numpy)[/\\]testing[/\\]|unittest[/\\]case\.py")


@dataclass(frozen=True)
class Reading:
    """`home` is the script's file as it ran, or a command's folder. `labels` stand in for local folders."""

    program: Program
    home: Path
    channel: Path
    ending: Ending
    labels: Mapping[str, str]

    def reported(self, name: str) -> list[dict[str, Any]]:
        return [event for event in self._events if event.get("event") == name]

    @property
    def notes(self) -> list[str]:
        return self._read("notes").split("\n")[:-1]

    def outcome(self) -> Outcome:
        seen = {(each["category"], self._clean(each["message"], _MAX_MESSAGE)) for each in self.reported("warning")}
        warnings = tuple(Warned(category=category, message=message) for category, message in sorted(seen))
        rest = {"warnings": warnings, "output": self._clean(self.ending.output), "seconds": self.ending.seconds}
        return self._result().model_copy(update=rest)

    def _result(self) -> Outcome:
        code, limit = self.ending.code, self.ending.limit
        if limit == "memory":
            return Outcome(kind="crash", type=MEMORY_LIMIT, message="stopped at the memory limit")
        if exceptions := self.reported("exception"):
            return self._raised(unwrap(exceptions[0]["chain"]), exceptions[0]["traceback"])
        if limit == "time":
            return self._stopped(Outcome(kind="hang"), "main")
        if code is None:
            return not_run("its supervising process was killed")
        if code < 0 or code >= _WINDOWS_FATAL:
            return self._stopped(Outcome(kind="crash", type=_signal_name(code)), "current")
        if self.reported("skipped"):
            return not_run("every test was skipped")
        if code:
            return Outcome(kind="raises", type="SystemExit", message=str(code))
        return Outcome(kind="ok")

    def _raised(self, chain: list[Raised], traceback: str) -> Outcome:
        *wrappers, root = chain
        last = root.frames[-1] if root.frames else None
        return Outcome(
            kind="wrong" if self._is_own_assertion(root) else "raises",
            type=root.type,
            message=self._clean(root.message, _MAX_MESSAGE),
            line=self._own_line(frame for each in chain for frame in each.frames),
            origin=last and Origin(file=self._file(last), function=last.function, source=one_line(last.source, 300)),
            wrappers=tuple(Wrapper(type=each.type, message=self._clean(each.message, 200)) for each in wrappers),
            traceback=self._clean(traceback, _MAX_TRACEBACK),
        )

    def _stopped(self, outcome: Outcome, thread: str) -> Outcome:
        dump = self._read("fault")
        frames = fault_frames(dump, thread)
        # A loop is stopped at whichever of its statements happens to be running.
        line = self._own_line(frames, whole_loop=outcome.kind == "hang") or self._own_line(fault_frames(dump, "main"))
        stack = "".join(f'  File "{each.file}", line {each.line}, in {each.function}\n' for each in self._below(frames))
        return outcome.model_copy(update={"line": line, "traceback": self._clean(stack, _MAX_TRACEBACK)})

    def _below(self, frames: list[Frame]) -> list[Frame]:
        """Without the runner's own frames."""
        return frames[next((index for index, frame in enumerate(frames) if self._is_own(frame)), 0) :]

    def _is_own(self, frame: Frame) -> bool:
        path = Path(frame.file)
        return path.is_relative_to(self.home) and "site-packages" not in path.relative_to(self.home).parts

    def _own_line(self, frames: Iterable[Frame], whole_loop: bool = False) -> str:
        own = [frame for frame in frames if self._is_own(frame)]
        if not own:
            return ""
        script = self.program if isinstance(self.program, Script) else PlainScript(Path(own[-1].file))
        if not script.path.is_file():
            return ""
        return script.statement_at(script.loop_around(own[-1].line) if whole_loop else own[-1].line)

    def _is_own_assertion(self, root: Raised) -> bool:
        frames = [frame for frame in root.frames if not _COMPARES_VALUES.search(frame.file)]
        if root.type != "AssertionError" or not frames or not self._is_own(frames[-1]):
            return False
        # Native code can raise AssertionError too, and then the script's frame is the last one as well.
        return frames[-1] != root.frames[-1] or bool(re.search(r"\bassert\b|AssertionError", self._own_line(frames)))

    def _file(self, frame: Frame) -> str:
        return self._clean(frame.file).replace("\\", "/")

    def _clean(self, text: str, limit: int | None = None) -> str:
        for folder, label in sorted(self.labels.items(), key=lambda pair: -len(pair[0])):
            text = text.replace(folder + os.sep, f"{label}/" if label else "")
            text = re.sub(rf"{re.escape(folder)}(?![\w.-])", label or ".", text) if folder in text else text
        text = plain(text).strip("\n")
        return shorten(text, limit) if limit else text

    @cached_property
    def _events(self) -> list[dict[str, Any]]:
        events = []
        for line in self._read("events").splitlines():
            with suppress(SyntaxError, ValueError):
                events.append(ast.literal_eval(line))
        return [event for event in events if isinstance(event, dict)]

    def _read(self, name: str) -> str:
        path = self.channel / name
        if path.is_symlink() or not path.is_file():
            return ""
        with path.open(errors="replace") as stream:
            return stream.read(_MAX_CHANNEL)


def _signal_name(code: int) -> str:
    try:
        return signal.Signals(-code).name
    except ValueError:
        return f"signal {-code}" if code < 0 else f"0x{code:X}"
