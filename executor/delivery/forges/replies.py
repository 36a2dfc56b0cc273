"""A forge's reply, and the store of those that can be asked for again by their ETag."""

import json
import re
from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

import httpx
from pydantic import ValidationError

from executor.delivery.forges.payloads import Problem

MAX_CACHE_BYTES = 64 * 2**20
_ENTRY_BYTES = 4096  # about what an entry takes besides its body
_LIMIT_WORDS = re.compile("rate limit|abuse detection|submitted too quickly", re.IGNORECASE)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def is_redirect(self) -> bool:
        return self.status in (301, 302, 303, 307, 308) and "location" in self.headers

    @property
    def next_query(self) -> str | None:
        """Of the next page. The rest of its link is not used, since it may name a host that must not get the token."""
        found = re.search(r'<[^>?]*\?([^>#]*)>\s*;\s*rel="?next\b', self.headers.get("link", ""))
        return found[1] if found else None

    def json(self) -> object:
        """Raises ValueError. Unlike pydantic's parser, this one takes the lone surrogates that people can post."""
        try:
            return json.loads(self.body.decode(errors="replace"))
        except RecursionError:
            raise ValueError("it is nested too deeply") from None

    @cached_property
    def problem(self) -> Problem | None:
        """None if the body is not the forge's, as for a proxy's page."""
        try:
            return Problem.model_validate(self.json() if self.body.strip() else {})
        except (ValueError, ValidationError):
            return None

    @property
    def is_rate_limit(self) -> bool:
        if self.status == 403 and ("retry-after" in self.headers or self.headers.get("x-ratelimit-remaining") == "0"):
            return True
        if self.status in (403, 422) and self.problem:
            return bool(_LIMIT_WORDS.search(self.problem.text))
        return self.status == 429


class ReplyCache:
    """Drops what has gone unused the longest."""

    def __init__(self, max_bytes: int = MAX_CACHE_BYTES) -> None:
        self._room = max_bytes
        self._replies: OrderedDict[str, Reply] = OrderedDict()

    def get(self, url: str) -> Reply | None:
        return self._replies.get(url)

    def put(self, url: str, reply: Reply) -> None:
        """One that cannot be asked for by its ETag only removes the older."""
        self._remove(url)
        if reply.status == 200 and reply.headers.get("etag"):
            self._replies[url] = reply
            self._room -= len(reply.body) + _ENTRY_BYTES
        while self._room < 0:
            self._remove(next(iter(self._replies)))

    def _remove(self, url: str) -> None:
        if old := self._replies.pop(url, None):
            self._room += len(old.body) + _ENTRY_BYTES
