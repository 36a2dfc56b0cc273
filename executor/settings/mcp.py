"""The MCP_CONFIG file: the usual `mcpServers` object."""

import json
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from executor.core.errors import Invalid, suggest
from executor.core.text import if_any, on_text
from executor.settings.providers import Url
from executor.settings.values import Lower, error_text, read_text

_Text = Annotated[str, BeforeValidator(lambda value: json.dumps(value) if isinstance(value, int | float) else value)]


class McpServer(BaseModel):
    """Keys that other programs use in the same file are ignored."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    type: Annotated[str | None, Lower] = None
    command: str | None = None
    args: Annotated[list[_Text], BeforeValidator(lambda value: value if isinstance(value, list) else [value])] = []
    env: dict[str, _Text] = {}
    url: Url | None = None
    headers: dict[str, _Text] = {}
    disabled: bool = False
    sandbox: bool = True

    @model_validator(mode="after")
    def _one_way(self) -> "McpServer":
        if bool(self.command) == bool(self.url):
            raise ValueError('it needs either "command" or "url"')
        if self.type == "sse":
            raise ValueError("the old SSE transport is not supported; use the server's streamable HTTP address")
        return self


def read_servers(path: Path, environ: Mapping[str, str]) -> dict[str, McpServer]:
    """`${NAME}` and `${NAME:-default}` stand for variables. Raises Invalid."""
    try:
        data = json.loads(read_text(path, 1_000_000))
        entries = next((value for key, value in data.items() if key.lower() == "mcpservers"), None)
    except json.JSONDecodeError as error:
        raise Invalid(
            "bad_settings", f"{path}:{error.lineno}: {error.msg}. JSON allows no comments or trailing commas."
        ) from None
    except (AttributeError, RecursionError, ValueError):
        entries = None
    if not isinstance(entries, dict):
        raise Invalid("bad_settings", f'{path} should hold {{"mcpServers": {{"NAME": {{"command": …}}}}}}.')
    servers = {}
    for name, entry in entries.items():
        try:
            if isinstance(entry, dict) and entry.get("disabled") is True:
                continue
            server = McpServer.model_validate(_expanded(_checked_keys(entry), environ))
        except ValidationError as error:
            problem = error.errors()[0]
            key = if_any(', "{}"', next(iter(problem["loc"]), None))
            raise Invalid("bad_settings", f'{path}: server "{name}"{key}: {error_text(problem)}.') from None
        except (ValueError, RecursionError) as error:
            raise Invalid("bad_settings", f'{path}: server "{name}": {error}') from None
        if not server.disabled:
            servers[re.sub(r"[^A-Za-z0-9_-]", "_", name)] = server
    return servers


def _checked_keys(entry: Any) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise ValueError("it should be an object.")
    known = {key.lower(): value for key, value in entry.items() if value is not None}
    for key in known.keys() - McpServer.model_fields.keys():
        if near := get_close_matches(key, McpServer.model_fields, n=1, cutoff=0.8):
            raise ValueError(f'unknown key "{key}".{suggest(key, near)}')
    return known


def _expanded(value: Any, environ: Mapping[str, str]) -> Any:
    def variable(found: re.Match[str]) -> str:
        if found[1] not in environ and found[2] is None:
            raise ValueError(f"${{{found[1]}}} is not set. Set it in the environment or an env file.")
        return environ.get(found[1]) or found[2] or ""

    if isinstance(value, dict):
        return {key: _expanded(inner, environ) for key, inner in value.items()}
    if isinstance(value, list):
        return [_expanded(inner, environ) for inner in value]
    return on_text(lambda text: re.sub(r"\$\{(\w+)(?::-([^}]*))?\}", variable, text), value)
