"""The ways in which a traceback gets mangled on its way into a report."""

import html
import json
import re
import textwrap

FRAME = re.compile(
    r'(?m)^ *File "(?P<path>[^"\n]+)", line (?P<line>\d+), in (?P<name>\S+)\n(?:    +(?P<source>\S.*)\n)?(?:    .*\n)*'
)


def installed(traceback):
    """Published tracebacks have paths relative to site-packages."""
    return re.sub(r'File "(?=\w+/)', 'File "/venv/lib/python3.11/site-packages/', traceback) + "\n"


def _prefixed(prefix):
    return lambda text: textwrap.indent(text, prefix, lambda line: True)


def _wrapped(text, width=61):
    rows = []
    for line in text.split("\n"):
        starts = range(0, len(line) or 1, width)
        rows += [line[start : start + width] for start in starts]
    return "\n".join(rows)


def _frames_as(template):
    def rewrite(frame):
        line = int(frame["line"])
        source = frame["source"] or ""
        return template.format(path=frame["path"], line=line, next=line + 1, name=frame["name"], source=source)

    return lambda text: FRAME.sub(rewrite, text)


def _pytest(text):
    text = _frames_as("{path}:{line}: in {name}\n    {source}\n")(text)
    return re.sub(r"(?m)^(?=[\w.]+(Error|Exception)\b|\t)", "E   ", text)


def _cut_at_the_start(text):
    if text.startswith("Traceback") and text.count('  File "') > 1:
        return text[text.find(", line ") :]
    return text[9:]


def _windows(text):
    def windows_path(file):
        return file[0].replace("/venv", "C:").replace("/", "\\")

    text = re.sub(r'File "[^"]+"', windows_path, text)
    return text.replace("\n", "\r\n")


def _forum(text):
    """Quotes become curly, and double underscores are taken for bold type."""
    text = re.sub(r'"([^"\n]*)"', r"“\1”", text)
    return text.replace("__", "").replace("'", "\u2019")


FORMS = {
    "as it is": str,
    "cut at the start": _cut_at_the_start,
    "windows": _windows,
    "ipython": _frames_as("File {path}:{line}, in {name}(self)\n--> {line} {source}\n    {next} pass\n\n"),
    "colab": _frames_as("[{path}](https://localhost:8080/#) in {name}(self)\n-> {line}     {source}\n   {next} pass\n\n"),
    "rich": _frames_as("│ {path}:{line} in {name}   │\n│   │\n│ ❱ {line} │   │   {source}   │\n│   {next} │   pass  │\n"),
    "pytest": _pytest,
    "colours": lambda text: re.sub(r"\w+", "\x1b[0;31m\\g<0>\x1b[0m", text),
    "ranks": _prefixed("[rank3]: "),
    "timestamps": _prefixed("2026-01-02T03:04:05.678Z [ERROR] "),
    "progress bars": lambda text: "\r 12%|█▏   | 3/25 [00:01<00:09, 2.4it/s]" * 3 + text,
    "quoted": _prefixed("> > "),
    "table": lambda text: "".join(f"| {line} | |\n" for line in text.splitlines()),
    "entities": html.escape,
    "json": lambda text: json.dumps({"log": text}),
    "forum": _forum,
    "hard-wrapped": _wrapped,
    "flattened": lambda text: " ".join(text.split()),
    "in prose": lambda text: f"Hi, it doesn't work (see below). I get this: {text.rstrip()} Any idea what's wrong?",
    "in a worker": lambda text: f"torch.multiprocessing.spawn.ProcessRaisedException: \n\n-- Process 1 terminated with the following error:\n{text}",
    "chained": lambda text: f'{text}\nThe above exception was the direct cause of the following exception:\n\nTraceback (most recent call last):\n  File "app.py", line 9, in main\n    raise JobError("no luck") from error\nJobError: no luck\n',
}  # fmt: skip
