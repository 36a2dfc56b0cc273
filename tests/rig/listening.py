"""A real daemon on a TCP port."""

import re
from functools import partial
from types import SimpleNamespace

import httpx
import pytest


def listen(box, **settings):
    """On a port of its own choosing, unless `listen` is among the settings."""
    daemon = box.serve(**{"listen": "127.0.0.1:0"} | settings)
    url = "http://" + re.search(r"listen=(\S+)", daemon.log())[1]
    http = box.stack.enter_context(httpx.Client(base_url=url, trust_env=False))
    token = (box.state / "token").read_text().strip()
    return SimpleNamespace(daemon=daemon, url=url, http=http, token=token, bearer={"authorization": f"Bearer {token}"})


@pytest.fixture
def listening(box):
    return partial(listen, box)
