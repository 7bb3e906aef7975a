"""From bytes to text: what is read, and what is refused."""

import gzip
import io
import random
import tracemalloc
import zipfile

import pytest

from harness.diagnose.cleaning import clean
from harness.diagnose.reading import read_passages
from harness.util.errors import InputError

PLAIN = 'Traceback (most recent call last):\n  File "train.py", line 3, in step\n    loss.backward()\nRuntimeError: no luck\n'
RICH = "╭─── Traceback ───╮\n│ train.py:3 in step │\n│ ❱ 3 │ loss.backward() │\n╰───╯\nRuntimeError: “no” luck\n"
COLOURS = "\x1b[0;31mRuntimeError\x1b[0m: \x1b[1mno\x1b[0m luck\n" * 20
TEXTS = {
    "plain": PLAIN,
    "rich": RICH,
    "colours": COLOURS,
    "tput's colours": "\x1b[31mno\x1b[m\x0f luck\n" * 5 + PLAIN,
    "tqdm": "\r 12%|█▏   | 3/25 [00:01<00:09, 2.4it/s]" * 30 + PLAIN,
    "backspaces": ("1/9 [==>..]" + "\b" * 11) * 40 + "\a" + PLAIN,
    "chinese": "找不到指定的模块。\n" * 4 + PLAIN,
    "short": "Error: x",
}


def text_of(data):
    text = ""
    for passage in read_passages(io.BytesIO(data), "log"):
        text += passage.text[passage.own.start : passage.own.stop]
    return text


def zipped(text):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("train.log"), text)
    return buffer.getvalue()


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_without_a_byte_order_mark(encoding, name):
    assert text_of(TEXTS[name].encode(encoding)) == clean(TEXTS[name])


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_with_a_byte_order_mark(encoding, name):
    assert text_of(f"\ufeff{TEXTS[name]}".encode(encoding)) == clean(TEXTS[name])


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_stray_bytes_spoil_nothing_else(mark, name):
    data = f"{mark}{TEXTS[name]}\n".encode() + b"\xff\x80\n" + TEXTS[name].encode()
    assert text_of(data) == clean(f"{TEXTS[name]}\n\ufffd\ufffd\n{TEXTS[name]}")


@pytest.mark.parametrize("stray", ["\0\0\0", "\x01\x02\x1a"])
def test_a_few_control_characters_are_no_binary_data(stray):
    assert "RuntimeError: no luck" in text_of(f"{stray}\n{PLAIN}".encode())


@pytest.mark.parametrize("opening", ["BM25 scores loaded", "MZ-1 model", "ID3 tags read", "OTTO dataset"])
def test_a_log_may_open_like_a_file_format(opening):
    assert "RuntimeError: no luck" in text_of(f"{opening}\n{PLAIN}".encode())


def test_windows_1252():
    assert text_of(f"café\n{PLAIN}".encode("cp1252")) == f"caf\ufffd\n{PLAIN}"


@pytest.mark.parametrize("text", ["", "\n", "a", "é", "ok\n"])
def test_very_short_input(text):
    assert text_of(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("padding", range(4))
def test_the_sample_may_end_inside_a_character(encoding, padding):
    text = PLAIN + "x" * padding + "go 🔥🔥\n" * 3000 + RICH
    assert text_of(text.encode(encoding)) == clean(text)


def test_a_log_whose_first_block_is_ascii():
    data = b"step 1, loss 0.25, and a long way to go\n" * 30_000 + RICH.encode()
    assert text_of(data).endswith(clean(RICH))


BINARY = {
    "gzip": gzip.compress(f"{PLAIN}{RICH}{COLOURS}".encode(), mtime=0),
    "short gzip": gzip.compress(b"log", mtime=0),
    "zip": zipped(PLAIN * 200),
    "png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(20),
    "pdf": b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\ntrailer\n%%EOF\n",
    "random": random.Random(1).randbytes(5000),
    "zeros": bytes(4000),
}


@pytest.mark.parametrize("name", BINARY)
def test_binary_data_is_refused(name):
    with pytest.raises(InputError, match="log: this is binary data, not a log"):
        text_of(BINARY[name])


class LongLog:
    """A stream that is never in memory as a whole."""

    def __init__(self, megabytes):
        self.blocks_left = megabytes

    def read(self, size):
        if not self.blocks_left:
            return b""
        self.blocks_left -= 1
        return b"." * (size - 1) + b"\n"


def test_a_log_of_100_megabytes_is_read_in_bounded_memory():
    tracemalloc.start()
    try:
        length = sum(len(passage.own) for passage in read_passages(LongLog(100), "log"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert length == 100 * 2**20
    assert peak < 60e6
