"""Gathers settings from the environment and env files, and checks them."""

import hashlib
import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import SecretStr, ValidationError
from pydantic_settings import EnvSettingsSource, SettingsError

from executor.core.errors import Invalid, suggest
from executor.core.text import MIN_KEY_LENGTH, Masker
from executor.settings.forges import AMBIENT_TOKENS, ForgeSettings, ForgeSite, forge_variable, resolve_forges
from executor.settings.mcp import McpServer, read_servers
from executor.settings.mcp.placeholders import SECRET_NAME
from executor.settings.providers import HTTP_APIS, KEY_VARIABLES, Provider, canonical, provider_of, resolve, variable
from executor.settings.remotes import canonical_remote
from executor.settings.schema import FLOORS, Settings
from executor.settings.values import error_text, read_text
from executor.variables import environment

PREFIX = "EXECUTOR_"
ENVIRONMENT = "environment"
GROUPS = ("providers", "forges")  # settings whose variables are named GROUP__NAME__FIELD
# What an attempt's processes are given; no mistake when one of them calls `executor`.
ATTEMPT_VARIABLES = tuple(PREFIX + name for name in ("TASK_ID", "STEP_ID", "ATTEMPT", "PROCESS", "OUTPUT"))


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    providers: dict[str, Provider]
    forges: dict[str, ForgeSite]
    environ: dict[str, str]  # the environment over the env files
    sources: dict[str, str]  # where each variable came from
    warnings: tuple[str, ...]
    env_file: Path | None  # the one that was asked for
    files: tuple[Path, ...]  # every env file that is read if it exists
    process_environ: dict[str, str]

    def reread(self) -> "Configuration":
        return load(self.env_file, self.process_environ)

    @property
    def database(self) -> Path | str:
        """A SQLite file or a PostgreSQL URL."""
        url = self.settings.database_url and self.settings.database_url.get_secret_value()
        if not url:
            return self.settings.state_dir / "executor.db"
        if url.startswith(("postgresql://", "postgres://")):
            return url
        if "://" in url and not url.startswith("sqlite://"):
            raise Invalid("bad_settings", "EXECUTOR_DATABASE_URL should be sqlite:///PATH or postgresql://….")
        return Path(re.sub(r"^sqlite://(/(?=/))?", "", url)).expanduser().absolute()

    @property
    def store_id(self) -> str:
        """The same for two processes whose settings name the same store in the same way."""
        place = self.database
        return hashlib.sha256(
            (os.path.realpath(place) if isinstance(place, Path) else place).encode(errors="replace")
        ).hexdigest()[:16]

    @property
    def socket(self) -> Path:
        return self.settings.socket or self.settings.state_dir / f"{self.settings.node}.sock"

    @property
    def key_file(self) -> Path:
        return self.settings.secret_key_file or self.settings.state_dir / "secret.key"

    @cached_property
    def private_paths(self) -> list[str]:
        """What no agent may read or write."""
        paths = [self.settings.state_dir, self.key_file, self.socket, *self.files, self.settings.mcp_config]
        if isinstance(self.database, Path):
            suffixes = ("", "-wal", "-shm", "-journal", "-turn", "-damaged")
            paths += (Path(f"{self.database}{suffix}") for suffix in suffixes)
        with suppress(Invalid):
            paths += (path for server in self.mcp_servers.values() for path in server.private_files)
        return [os.path.realpath(path) for path in paths if path]

    @cached_property
    def mcp_servers(self) -> dict[str, McpServer]:
        """Raises Invalid. Read on first use, so that a bad file stops nodes from starting but no other command."""
        if self.settings.mcp_config:
            return read_servers(self.settings.mcp_config, self.environ)
        return {}

    @cached_property
    def masker(self) -> Masker:
        """Knows every key and password in the settings."""
        held = [value for _, value in self.settings] + [provider.api_key for provider in self.providers.values()]
        held += (forge.token for forge in self.forges.values())
        for provider in self.providers.values():
            held += (value for name, value in provider.headers.items() if SECRET_NAME.search(name))
        values = [value.get_secret_value() for value in held if isinstance(value, SecretStr)]
        values = [value for value in values if not value.startswith(("/", "sqlite:"))]
        values += (value for name, value in self.environ.items() if name.endswith(("_API_KEY", "AUTH_TOKEN")))
        values += (self.environ.get(name, "") for name in AMBIENT_TOKENS)
        with suppress(Invalid):
            values += (secret for server in self.mcp_servers.values() for secret in server.secrets)
        return Masker(value for value in values if len(value) >= MIN_KEY_LENGTH and value not in self.providers)

    def provider(self, model: str) -> tuple[Provider, str]:
        """The provider of `PROVIDER/NAME`, and the name. Raises Invalid."""
        prefix, _, name = model.partition("/")
        provider = self.providers.get(canonical(prefix))
        if provider is None:
            known = ", ".join(sorted(self.providers))
            raise Invalid(
                "unknown_provider",
                f'The model "{model}" has no known provider.{suggest(prefix, self.providers)} Write PROVIDER/NAME with '
                f"one of {known}, or add a provider by setting {variable(prefix, 'base_url')}.",
            )
        if provider.api in HTTP_APIS and not name:
            raise Invalid("unknown_model", f'"{model}" is a provider. Add the name of a model: {model}/NAME.')
        return provider, name

    def remote_of(self, url: str) -> str:
        """`SITE/owner/name`, for any usual spelling of the address of a repository on a forge. Raises Invalid."""
        return canonical_remote(url, self.forges.values())

    def key_variable(self, model: str) -> str:
        """The variable that holds, or should hold, the key for this model."""
        name = provider_of(model)
        own = variable(name, "api_key")
        if own in self.environ:
            return own
        return KEY_VARIABLES.get(name, own)


def load(env_file: Path | None = None, environ: Mapping[str, str] | None = None) -> Configuration:
    """The environment outranks `env_file`, which outranks the user's own file. Raises Invalid."""
    process = environment() if environ is None else dict(environ)
    home = Path(process.get("HOME") or Path.home())
    env_file = env_file and env_file.absolute()
    own_file = Path(process.get("XDG_CONFIG_HOME") or home / ".config") / "executor" / "executor.env"
    warnings: list[str] = []
    found = _read_env_file(own_file, warnings) if os.path.exists(own_file) else {}
    if env_file:
        found |= _read_env_file(env_file, warnings)
    outer = {_spelling(name): value for name, value in process.items()}
    warnings += (_outranked(name, place) for name, (value, place) in found.items() if outer.get(name, value) != value)
    found |= {name: (value, ENVIRONMENT) for name, value in outer.items()}
    values = {name: value for name, (value, _) in found.items()}
    sources = {name: source for name, (_, source) in found.items()}

    state_dir = Path(process.get("XDG_STATE_HOME") or home / ".local" / "state") / "executor"
    settings = _validate(values, sources, process.get("STATE_DIRECTORY", "").split(":")[0] or state_dir, warnings)
    try:
        providers = resolve(settings.providers, values)
        forges = resolve_forges(settings.forges, values)
    except ValueError as error:
        raise Invalid("bad_settings", f"{error}.") from None
    files = tuple(filter(None, (own_file, env_file)))
    return Configuration(settings, providers, forges, values, sources, tuple(warnings), env_file, files, process)


def _spelling(name: str) -> str:
    if name.upper().startswith(PREFIX) or name.upper() in KEY_VARIABLES.values():
        return name.upper()
    return name


def _outranked(name: str, place: str) -> str:
    """Without either value, which may be a secret."""
    hint = "Unset it there, or remove the line."
    if name == "PATH":
        hint = (
            'Tasks get the PATH of their node. To extend it, remove the line and start the node with PATH="DIR:$PATH"'
        )
        hint += ", or under systemd set Environment=PATH=… with `systemctl edit`."
    return f"{name} ({place}) has no effect, because the environment has another value, which outranks it. {hint}"


def _read_env_file(path: Path, warnings: list[str]) -> dict[str, tuple[str, str]]:
    found: dict[str, tuple[str, str]] = {}
    for binding in parse_stream(io.StringIO(read_text(path, 1_000_000))):
        text = binding.original.string
        place = f"{path}:{binding.original.line + text[: len(text) - len(text.lstrip())].count(chr(10))}"
        if binding.key is None and not binding.error:
            continue
        if binding.key is None or binding.value is None or not re.fullmatch(r"\w+", binding.key, re.ASCII):
            raise Invalid("bad_settings", f"{place}: expected NAME=VALUE, with any quotes closed, or a # comment.")
        if binding.value.startswith(("“", "‘", "„")):
            raise Invalid("bad_settings", f'{place}: {binding.key} has curly quotes. Use plain ones: "…".')
        name = _spelling(binding.key)
        if name in found and found[name][0] != binding.value:
            warnings.append(f"{name} is set at {found[name][1]} and again at {place}; the later one counts.")
        if name.lower() in Settings.model_fields and name.lower() != "url":
            warnings.append(f'{name} ({place}) is not a setting. Did you mean "{PREFIX}{name.upper()}"?')
        only_a_comment = re.search(r"=[ \t]+#", text) and binding.value.startswith("#")
        found[name] = ("" if only_a_comment else binding.value, place)
    return found


def _validate(values: dict[str, str], sources: dict[str, str], state_dir: Path | str, warnings: list[str]) -> Settings:
    given = {}
    for name, value in values.items():
        if name.startswith(PREFIX) and name not in ATTEMPT_VARIABLES:
            if name not in (known := _known_names(name)):
                warnings.append(f"{name} ({sources[name]}) is not a setting.{suggest(name, known)}")
            elif value.strip():
                given[name.lower()] = value.strip()
    source = EnvSettingsSource(Settings)
    source.env_vars = given
    try:
        settings = Settings(**dict[str, Any](state_dir=state_dir) | source())
    except SettingsError as error:
        raise Invalid("bad_settings", f"The settings cannot be read: {error}.") from None
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            depth = 3 if problem["loc"][0] in GROUPS else 1
            name = PREFIX + "__".join(map(str, problem["loc"][:depth])).upper()
            problems.append(f"{name} ({sources.get(name, 'default')}): {error_text(problem)}.")
        raise Invalid("bad_settings", "\n".join(problems)) from None

    defaults = {}
    for field, floor in FLOORS.items():
        if getattr(settings, field) < floor:
            defaults[field] = default = Settings.model_fields[field].default
            name = PREFIX + field.upper()
            warnings.append(f"{name}={values[name]} is under {floor}; the default of {default} is used.")
    return settings.model_copy(update=defaults)


def _known_names(name: str) -> list[str]:
    """All settings, with those of providers and forges spelled for the one that `name` mentions."""
    member = name.split("__")[1] if name.count("__") == 2 else "X"
    plain = [PREFIX + field.upper() for field in Settings.model_fields if field not in GROUPS]
    of_provider = [variable(member, field) for field in Provider.model_fields]
    of_forge = [forge_variable(member, field) for field in ForgeSettings.model_fields]
    return plain + of_provider + of_forge
