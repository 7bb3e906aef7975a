"""Runs one script as `python script.py` would, and writes what happened to a channel of its own.

    python runner.py CHANNEL SCRIPT [ARGUMENT...]
    python runner.py CHANNEL -m MODULE [ARGUMENT...]

CHANNEL is a folder. `events` there gets one Python literal a line, and `fault` gets faulthandler's dump.
If there is a `plan`, instrumentation.py follows it first, and writes `notes`.
Next to nothing is imported before the script runs, so that it finds the interpreter as it would have.
"""

from __future__ import annotations

import builtins
import faulthandler
import os
import sys
import warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HERE = os.path.dirname(os.path.abspath(__file__))
_MAX_TEXT = 20_000
_MAX_WARNINGS = 200


class Channel:
    """Events wait here until there is a folder, so that a fork can report the warnings of an earlier import."""

    def __init__(self) -> None:
        self.folder = ""
        self.waiting: list[dict[str, Any]] = []
        self.warnings: set[tuple[str, str]] = set()

    def connect(self, folder: str) -> None:
        self.folder = folder
        faulthandler.enable(os.open(os.path.join(folder, "fault"), os.O_WRONLY | os.O_CREAT | os.O_APPEND))
        for event in self.waiting:
            self.send(event)

    def send(self, event: dict[str, Any]) -> None:
        if not self.folder:
            self.waiting.append(event)
            return
        # Opened anew each time, because a script may close every descriptor.
        descriptor = os.open(os.path.join(self.folder, "events"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        try:
            os.write(descriptor, f"{event!a}\n".encode())
        finally:
            os.close(descriptor)

    def watch_warnings(self) -> None:
        show = warnings.showwarning

        def showwarning(message: Any, category: type[Warning], *rest: Any, **named: Any) -> None:
            self.warned(message, category)
            show(message, category, *rest, **named)

        warnings.showwarning = showwarning

    def warned(self, message: object, category: type[Warning]) -> None:
        seen = (category.__name__, _text(message))
        if seen not in self.warnings and len(self.warnings) < _MAX_WARNINGS:
            self.warnings.add(seen)
            self.send({"event": "warning", "category": seen[0], "message": seen[1]})

    def raised(self, error: BaseException) -> None:
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        error.__traceback__ = frames
        text = "".join(traceback.format_exception(type(error), error, frames))
        self.send({"event": "exception", "chain": _chain(error), "traceback": _text(text)})


def run(channel: Channel, arguments: list[str]) -> Any:
    """Returns what the interpreter would pass to exit()."""
    main = type(sys)("__main__")
    vars(main).update(__builtins__=builtins, __annotations__={})
    sys.modules["__main__"] = main
    if hasattr(sys, "orig_argv"):
        sys.orig_argv = [sys.executable, *arguments]
    _volunteer_for_the_memory_killer()
    pid = os.getpid()
    try:
        _follow_plan(channel.folder)
        if arguments[0] == "-m":
            return _run_module(channel, arguments[1], arguments[2:])
        exec(_load(arguments, vars(main)), vars(main))
    except SystemExit as error:
        if error.code not in (None, 0) and os.getpid() == pid:
            channel.raised(error)
        return error.code
    except BaseException as error:
        if os.getpid() == pid:
            channel.raised(error)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def _follow_plan(folder: str) -> None:
    if os.path.exists(plan := os.path.join(folder, "plan")):
        instrumentation: dict[str, Any] = {"__name__": "instrumentation"}
        with open(path := os.path.join(_HERE, "instrumentation.py"), "rb") as source, open(plan, "rb") as literal:
            exec(compile(source.read(), path, "exec"), instrumentation)
            wanted = eval(literal.read())
        instrumentation["operate"](wanted, os.path.join(folder, "notes"))


def _load(arguments: list[str], namespace: dict[str, Any]) -> Any:
    path = os.path.abspath(arguments[0])
    sys.argv = arguments
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
    namespace.update(__file__=path, __cached__=None, __loader__=loader)
    return compile(loader.get_data(path), path, "exec", dont_inherit=True)


def _run_module(channel: Channel, name: str, arguments: list[str]) -> Any:
    sys.argv = [name, *arguments]
    sys.path[0] = os.getcwd()
    if name == "pytest":
        return int(__import__("pytest").main(arguments, plugins=[_PytestWatcher(channel)]))
    __import__("runpy").run_module(name, run_name="__main__", alter_sys=True)
    return 0


class _PytestWatcher:
    """Pytest keeps exceptions and warnings to itself, so they are asked for."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.passed = False

    def pytest_exception_interact(self, call: Any) -> None:
        self.channel.raised(call.excinfo.value)

    def pytest_warning_recorded(self, warning_message: Any) -> None:
        self.channel.warned(warning_message.message, warning_message.category)

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.passed = self.passed or (report.when == "call" and report.passed)

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        if exitstatus in (0, 5) and not self.passed:
            self.channel.send({"event": "skipped"})


def _chain(error: BaseException) -> list[dict[str, Any]]:
    """The exception and those behind it, outermost first. `link` says how each leads to the next."""
    import traceback

    chain: list[dict[str, Any]] = []
    current: BaseException | None = error
    while current is not None and len(chain) < 20:
        frames = [
            (each.filename, each.lineno, each.name, each.line) for each in traceback.extract_tb(current.__traceback__)
        ]
        name, message = type(current).__name__, _text(current)
        inner = vars(current).get("inner_exception")
        cause = inner if isinstance(inner, BaseException) else current.__cause__
        link, current = ("cause", cause) if cause is not None else ("context", current.__context__)
        chain.append({"type": name, "message": message, "frames": frames[-200:], "link": link})
    return chain


def _text(value: object) -> str:
    try:
        text = f"{value!s}"
    except Exception:
        return "<unprintable>"
    half = _MAX_TEXT // 2
    return text if len(text) <= _MAX_TEXT else f"{text[:half]}\n[...]\n{text[-half:]}"


def _volunteer_for_the_memory_killer() -> None:
    if os.access("/proc/self/oom_score_adj", os.W_OK):
        try:
            with open("/proc/self/oom_score_adj", "w") as score:
                score.write("1000")
        except OSError:
            pass


if __name__ == "__main__":
    # Python shows a DeprecationWarning that is attributed to __main__, and the frames above the script are ours.
    globals()["__name__"] = "runner"
    _channel = Channel()
    _channel.connect(sys.argv[1])
    _channel.watch_warnings()
    sys.exit(run(_channel, sys.argv[2:]))
