"""Asks GitHub which commit on main a nightly stands for."""

import logging
import os
import re
from functools import cache
from urllib.parse import urlsplit

import requests

from harness.core.torch_facts import TORCH_REPOSITORY

log = logging.getLogger(__name__)


@cache
def commit_on_main(nightly_commit: str) -> str | None:
    """A nightly is built from a commit of its own, whose subject names the one on main."""
    api = os.environ.get("TORCH_REPRO_GITHUB_API", "https://api.github.com")
    repository = urlsplit(TORCH_REPOSITORY).path
    try:
        response = requests.get(f"{api}/repos{repository}/git/commits/{nightly_commit}", timeout=5)
        subject = response.json()["message"].partition("\n")[0]
    except (requests.RequestException, KeyError, TypeError) as error:
        log.info("GitHub did not give the subject of commit %s: %r", nightly_commit, error)
        return None
    named = re.search(r"\b[0-9a-f]{40}\b", subject)
    return named[0] if named else None
