"""Commands about the set-up."""

import json
import re
from typing import Annotated, Any

from pydantic import SecretStr
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python
from typer import Option

from executor.cli import output
from executor.cli.checks import show_check
from executor.cli.command import FAILED, OK, GlobalOptions, command
from executor.cli.commands import app
from executor.core.text import MASK, Masker
from executor.core.units import format_duration, format_size, parse_duration, parse_size
from executor.settings import Provider, Settings
from executor.settings.forges import forge_variable
from executor.settings.providers import variable


@command(app)
async def config(options: GlobalOptions) -> None:
    """Show the settings, and where each comes from.

    They are those that a command or a daemon would have if it were started in this shell.
    """
    found = options.config
    shown = {f"EXECUTOR_{name.upper()}": _shown(value, Settings.model_fields[name]) for name, value in found.settings}
    del shown["EXECUTOR_PROVIDERS"], shown["EXECUTOR_FORGES"]
    shown |= {"EXECUTOR_SOCKET": str(found.socket), "EXECUTOR_SECRET_KEY_FILE": str(found.key_file)}
    shown["EXECUTOR_DATABASE_URL"] = Masker().mask(re.sub(r"(?i)(password=)[^&]*", rf"\1{MASK}", str(found.database)))
    for name, provider in found.providers.items():
        for field, value in provider:
            key = found.key_variable(name) if field == "api_key" else variable(name, field)
            if found.environ.get(key):
                shown[key] = _shown(value, Provider.model_fields[field])
    for name, forge in found.forges.items():
        values = {forge_variable(name, "api"): forge.api, forge_variable(name, "url"): forge.url}
        values[forge.token_variable] = MASK
        shown |= {key: value for key, value in values.items() if found.environ.get(key)}
    sources = {name: source for name, source in found.sources.items() if found.environ.get(name)}
    settings = {name: {"value": value, "source": sources.get(name, "default")} for name, value in shown.items()}
    if options.json:
        output.data({"settings": settings, "warnings": list(found.warnings)})
    else:
        output.table(
            ["NAME", "VALUE", "SOURCE"], [[name, _text(one["value"]), one["source"]] for name, one in settings.items()]
        )


@command(app)
async def doctor(
    options: GlobalOptions,
    model: Annotated[str | None, Option(metavar="PROVIDER/NAME", help="Try this as the first model.")] = None,
    escalate: Annotated[str | None, Option(metavar="PROVIDER/NAME", help="Try this as the escalation.")] = None,
) -> int:
    """Check the set-up: the database, the sandbox and the models.

    It has each model make one small tool call, and also tries the disk, trackers and MCP servers.
    """
    from executor.cli.doctor import examine

    checks = []
    async for check in examine(options.local_config("doctor"), model, escalate):
        checks.append(check)
        if not options.json:
            show_check(check, options.messages)
    healthy = all(check.status != "failed" for check in checks)
    if options.json:
        output.data({"ok": healthy, "checks": [vars(check) for check in checks]})
    return OK if healthy else FAILED


def _shown(value: Any, field: FieldInfo) -> Any:
    if value is not None and parse_duration.__name__ in repr(field):
        return format_duration(value)
    if value is not None and parse_size.__name__ in repr(field):
        return format_size(value)
    if isinstance(value, SecretStr):
        return MASK
    return to_jsonable_python(value, fallback=str)


def _text(value: Any) -> str | None:
    match value:
        case [str(host), int(port)]:
            return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        case list():
            return ",".join(map(str, value)) or None
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value)
