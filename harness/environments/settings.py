"""What the user has configured: where the cache is, how large it may grow, and which indexes to ask."""

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from harness.util.errors import InputError

_UNITS = {"k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12}


def parse_size(text: str, name: str) -> int:
    if text.strip() == "0":
        return 0
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?) ?([kmgt])(i?)b?", text.strip().lower())):
        raise InputError(f"{name}: '{text}' is not a size. Write one like 15GB or 500MB.")
    unit = 1024 ** (list(_UNITS).index(match[2]) + 1) if match[3] else _UNITS[match[2]]
    return int(float(match[1]) * unit)


def size_variable(name: str, default: str) -> int:
    return parse_size(os.environ.get(name) or default, name)


def cache_folder() -> Path:
    return (
        Path(os.environ.get("TORCH_REPRO_CACHE") or platformdirs.user_cache_dir("torch-repro")).expanduser().resolve()
    )


def pytorch_index() -> str:
    return (os.environ.get("TORCH_REPRO_PYTORCH_INDEX") or "https://download.pytorch.org/whl").rstrip("/")


def conda_channel() -> str:
    return os.environ.get("TORCH_REPRO_CONDA_CHANNEL") or "conda-forge"


def configured_index() -> str | None:
    """The user's stand-in for PyPI, from uv's settings or else pip's. uv alone would ignore the latter."""
    variables = (os.environ.get(name) for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"))
    return next(filter(None, variables), None) or _uv_index() or _pip_setting("index-url")


def certificate() -> str | None:
    variables = (os.environ.get(name) for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "PIP_CERT"))
    return next(filter(None, variables), None) or _pip_setting("cert")


def _uv_index() -> str | None:
    for file in (_user_config() / "uv" / "uv.toml", Path("/etc/uv/uv.toml")):
        with suppress(OSError, ValueError, KeyError):
            settings = tomllib.loads(file.read_text(encoding="utf-8-sig"))
            defaults = [index["url"] for index in settings.get("index", []) if index.get("default")]
            return str(defaults[0] if defaults else settings.get("index-url") or settings["pip"]["index-url"])
    return None


def _pip_setting(name: str) -> str | None:
    found = None
    for file in _pip_files():
        parser = configparser.RawConfigParser()
        with suppress(configparser.Error, UnicodeDecodeError):
            parser.read(file, encoding="utf-8-sig")
        for section in ("global", "install"):
            for spelling in (name, name.replace("-", "_")):
                found = parser.get(section, spelling, fallback=found)
    return found


def _pip_files() -> Iterator[Path]:
    """In pip's order, the last one winning."""
    name, chosen = "pip.ini" if os.name == "nt" else "pip.conf", os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return
    yield from (platformdirs.site_config_path("pip", appauthor=False) / name, Path("/etc", name))
    yield from (Path.home() / ".pip" / name, _user_config() / "pip" / name)
    yield from (platformdirs.user_config_path("pip", appauthor=False, roaming=True) / name, Path(sys.prefix, name))
    if chosen:
        yield Path(chosen)


def _user_config() -> Path:
    return Path(os.environ.get("APPDATA" if os.name == "nt" else "XDG_CONFIG_HOME") or Path.home() / ".config")
