"""Prompt caching for Claude through OpenRouter, which caches only what a request marks."""

from urllib.parse import urlsplit

from executor.agents.conversation import Item, Json, Turn
from executor.settings import Provider

CACHE_CONTROL = {"type": "ephemeral"}


def needs_cache_marks(provider_name: str, provider: Provider, model: str) -> bool:
    """Other servers may refuse the marks, and a `cache_control` in the provider's BODY is the user's own choice."""
    host = urlsplit(provider.base_url or "").hostname or ""
    is_openrouter = provider_name == "openrouter" or f".{host}".endswith(".openrouter.ai")
    is_claude = model.lower().lstrip("~").startswith("anthropic/")
    return is_openrouter and is_claude and "cache_control" not in provider.body


def first_marked(items: list[Item]) -> int:
    """No item before this one gets a mark."""
    is_before_a_reply = False
    for number in reversed(range(len(items))):
        item = items[number]
        if is_before_a_reply and _has_our_text(item):
            return number
        is_before_a_reply |= isinstance(item, Turn)
    return 0


def _has_our_text(item: Item) -> bool:
    if isinstance(item, str):
        return bool(item)
    return any(result.text for result in item.results.values())


def as_part(message: Json, *, marked: bool = False) -> Json:
    """Each of our texts is sent as a part, marked or not, so that a request differs from the last only in its marks."""
    if not _is_ours(message):
        return message
    part = {"type": "text", "text": message["content"]}
    if marked:
        part["cache_control"] = CACHE_CONTROL
    return message | {"content": [part]}


def _is_ours(message: Json) -> bool:
    return message["role"] != "assistant" and bool(message["content"])


def with_cache_marks(messages: list[Json]) -> list[Json]:
    """Marks on blocks work with each of Claude's hosts, so they do not narrow the routing.

    One is on the system prompt, which tasks share, and one on the end. A third is where the last request ended,
    since the cache is searched only 20 blocks back from a mark.
    """
    ours = [number for number, message in enumerate(messages) if _is_ours(message)]
    last_reply = max((number for number, message in enumerate(messages) if message["role"] == "assistant"), default=0)
    before_it = [number for number in ours if number < last_reply]
    marked = {*ours[:1], *before_it[-1:], *ours[-1:]}
    return [as_part(message, marked=number in marked) for number, message in enumerate(messages)]
