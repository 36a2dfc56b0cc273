"""Every setting, with its default. config/executor.env.example documents them."""

import base64
import re
from pathlib import Path
from socket import gethostname
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, Json, SecretStr
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from executor.core.errors import suggest
from executor.core.policy import Policy
from executor.core.rules.change import EVENT_NAMES
from executor.core.spec import RetryOn, Target
from executor.core.text import on_text
from executor.settings.forges import ForgeSettings
from executor.settings.network import NetworkSetting
from executor.settings.providers import Key, Price, Provider, http_url
from executor.settings.values import Count, Dollars, Duration, Lower, ModelName, NodeName, Size, Timeout, Whole


def _commas(value: object) -> object:
    return on_text(lambda text: [part.strip() for part in text.split(",") if part.strip()], value)


def _level(value: object) -> object:
    return {"WARN": "WARNING"}.get(name := str(value).strip().upper(), name)


def _absolute(path: Path) -> Path:
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise ValueError("its ~ names no user's home") from None


def _address(value: str) -> tuple[str, int]:
    host, _, port = value.rpartition(":")
    if not (port.isdecimal() and int(port) < 65536) or "/" in host:
        raise ValueError("it should be HOST:PORT, like 127.0.0.1:8377")
    return host.strip("[]") or "127.0.0.1", int(port)


def _secret_url(url: SecretStr) -> SecretStr:
    http_url(url.get_secret_value())
    return url


def signing_key(secret: SecretStr) -> bytes:
    """Standard Webhooks' form, `whsec_` and base64, or else the text's own bytes."""
    text = secret.get_secret_value()
    if text.startswith("whsec_"):
        return base64.b64decode(text[6:].rstrip("=") + "==")
    return text.encode()


def _signing_secret(secret: SecretStr) -> SecretStr:
    if not signing_key(secret):
        raise ValueError("it has no key after whsec_; copy the secret again")
    return secret


def _events(names: tuple[str, ...]) -> tuple[str, ...]:
    found = tuple(re.sub("[_ ]", "-", name.lower().removeprefix("task:")) for name in names)
    for name in set(found) - {*EVENT_NAMES, "needs-person", "all"}:
        hint = suggest(name, [*EVENT_NAMES, "needs-person"]).rstrip("?")
        raise ValueError(f'"{name}" is no audit event, `needs-person` or `all`{hint and "."}{hint}')
    return found


Location = Annotated[Path, AfterValidator(_absolute)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_commas)]

# A value below its floor means the default, with a warning.
FLOORS = {
    "concurrency": 1,
    "tool_failure_threshold": 1,
    "tool_failure_cutoff": 0,
    "tool_failure_retries": 0,
    "verify_repairs": 0,
    "land_repairs": 0,
    "pull_request_repairs": 0,
    "retry_backoff_ms": 0,
    "retry_backoff_multiplier": 1,
    "retry_backoff_max_ms": 0,
    "failure_limit": 1,
    "max_turns": 1,
}
# A reload cannot change these.
FIXED = ("state_dir", "socket", "secret_key_file", "database_url", "node", "listen")


class Settings(BaseSettings):
    """Durations are held as milliseconds."""

    model_config = SettingsConfigDict(
        env_prefix="EXECUTOR_", env_nested_delimiter="__", extra="ignore", frozen=True, validate_default=False
    )

    state_dir: Location
    socket: Location | None = None
    secret_key_file: Location | None = None
    database_url: SecretStr | None = None
    node: NodeName = Field(default_factory=gethostname)
    concurrency: Count = 4
    claim: Annotated[Literal["all", "targeted"], Lower] = "all"
    retention: Duration | None = None

    model: ModelName | None = None
    providers: dict[str, Provider] = Field(default_factory=dict)

    forges: dict[str, ForgeSettings] = Field(default_factory=dict)
    forge_poll: Timeout = 60_000

    tool_failure_threshold: Count = Policy.threshold
    tool_failure_cutoff: Count = Policy.cutoff
    retry_on: Annotated[RetryOn, Lower] = Policy.retry_on
    tool_failure_retries: Count = Policy.retries
    verify_repairs: Count = Policy.verify_repairs
    land_repairs: Count = Policy.land_repairs
    pull_request_repairs: Count = Policy.pull_request_repairs
    retry_backoff_ms: Count = Policy.backoff_ms
    retry_backoff_multiplier: Annotated[float, Field(allow_inf_nan=False)] = Policy.backoff_multiplier
    retry_backoff_max_ms: Annotated[Count, Field(le=10**11)] = Policy.backoff_max_ms
    escalation_model: ModelName | None = None
    escalation_node: NodeName | None = None
    escalation_enabled: bool = Policy.escalation_enabled
    failure_limit: Count = Policy.failure_limit

    max_turns: Count = Policy.max_turns
    step_timeout: Timeout = Policy.timeout_ms
    tool_timeout: Timeout = 600_000
    provider_wait: Duration = Policy.provider_wait_ms
    node_wait: Duration = Policy.node_wait_ms
    approval_expiry: Timeout = Policy.approval_expiry_ms
    lease: Timeout = 30_000
    shutdown_grace: Duration = 20_000

    max_cost: Dollars | None = None
    max_total_tokens: Annotated[Count, Field(gt=0)] | None = None
    daily_max_cost: Dollars | None = None
    daily_max_tokens: Annotated[Count, Field(gt=0)] | None = None
    prices: Annotated[Json[dict[ModelName, Price]], NoDecode] = Field(default_factory=dict)

    sandbox: Annotated[Literal["auto", "require", "off"], Lower] = "auto"
    sandbox_writable: Annotated[tuple[Location, ...], NoDecode, BeforeValidator(_commas)] = ()
    network: NetworkSetting = Field(default="open", validate_default=True)
    pass_env: Names = ()
    max_memory: Size | None = None
    max_processes: Annotated[Whole, Field(ge=8, le=1_000_000)] | None = None
    max_temp: Size | None = None
    mcp_config: Location | None = None
    mcp_start_timeout: Timeout = 30_000

    listen: Annotated[tuple[str, int] | None, NoDecode, BeforeValidator(_address)] = None
    allowed_hosts: Names = ()
    webhook_url: Annotated[SecretStr, AfterValidator(_secret_url)] | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_signing_secret)] | None = None
    webhook_events: Annotated[Names, AfterValidator(_events)] = ("failed", "needs-person")
    url: str | None = None
    token: Key | None = None

    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_level)] = "INFO"
    log_format: Annotated[Literal["text", "json"], Lower] = "text"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)  # `load` layers the environment over the env files, and remembers which said what

    @property
    def asked_limits(self) -> list[str]:
        """The variables of the sandbox's limits that are set. No agent runs without them."""
        asked = {
            "NETWORK": not self.network.is_open,
            "MAX_MEMORY": self.max_memory,
            "MAX_PROCESSES": self.max_processes,
            "MAX_TEMP": self.max_temp,
        }
        return [f"EXECUTOR_{name}" for name, is_set in asked.items() if is_set]

    @property
    def insists_on_sandbox(self) -> bool:
        """Whether an agent's step or an MCP server that asks to run outside it is put inside all the same."""
        return self.sandbox == "require" or bool(self.asked_limits)

    def policy(self) -> Policy:
        return Policy(
            model=self.model,
            threshold=self.tool_failure_threshold,
            cutoff=self.tool_failure_cutoff and max(self.tool_failure_cutoff, self.tool_failure_threshold),
            retry_on=self.retry_on,
            retries=self.tool_failure_retries,
            verify_repairs=self.verify_repairs,
            land_repairs=self.land_repairs,
            pull_request_repairs=self.pull_request_repairs,
            backoff_ms=self.retry_backoff_ms,
            backoff_multiplier=self.retry_backoff_multiplier,
            backoff_max_ms=self.retry_backoff_max_ms,
            escalate=Target(self.escalation_model, self.escalation_node),
            escalation_enabled=self.escalation_enabled,
            failure_limit=self.failure_limit,
            max_turns=self.max_turns,
            timeout_ms=self.step_timeout,
            provider_wait_ms=self.provider_wait,
            node_wait_ms=self.node_wait,
            approval_expiry_ms=self.approval_expiry,
            max_cost=self.max_cost,
            max_total_tokens=self.max_total_tokens,
            daily_max_cost=self.daily_max_cost,
            daily_max_tokens=self.daily_max_tokens,
        )
