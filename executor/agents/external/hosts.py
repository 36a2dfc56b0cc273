"""The hosts that an external agent needs in order to reach its own provider.

They come from the settings and the environment alone. The program's own files are no source: an agent can write them.
"""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping

from executor.core.hosts import Endpoint, HostRule
from executor.settings import Provider

Env = Mapping[str, str]

_CLAUDE_LOGIN = ("platform.claude.com", "console.anthropic.com")  # older versions refresh at the second
_CODEX_LOGIN = ("chatgpt.com", "auth.openai.com")
_GOOGLE_LOGIN = ("oauth2.googleapis.com", "www.googleapis.com", "sts.googleapis.com", "iamcredentials.googleapis.com")
_COPILOT = ("api", "api.individual", "api.business", "api.enterprise")
_BASE_URL_VARIABLE = re.compile(
    r"(ANTHROPIC|OPENAI|AZURE|GEMINI|GOOGLE|OPENROUTER|OLLAMA|MISTRAL|DEEPSEEK|GROQ|XAI|COPILOT|LITELLM|LLM)"
    r"(_\w+)?_(BASE_URL|API_BASE)|AZURE_OPENAI_ENDPOINT"
)
_LAUNCHER = re.compile(r"env|exec|node|npm|npx|pnpm|yarn|dlx|bun|bunx|uvx|gh|-.*|\w+=.*")
_PROGRAM = re.compile(r"([a-z]+)(-(code|cli|agent|acp))*(@.*)?")


def provider_hosts(provider: Provider, env: Env) -> tuple[HostRule, ...]:
    """`env` is what its program gets."""
    urls = [provider.base_url or ""]
    if provider.api == "claude-code":
        urls += _claude_code(provider, env)
    elif provider.api == "codex":
        urls += _codex(provider, env)
    elif provider.api in ("acp", "jsonl"):
        urls += (value for name, value in env.items() if _BASE_URL_VARIABLE.fullmatch(name))
        if vendor := _VENDORS.get(_program_name(provider.command or "")):
            urls += vendor(provider, env)
    endpoints = (Endpoint.of_url(url if "://" in url else f"https://{url}") for url in urls)
    return tuple(dict.fromkeys(HostRule.of(endpoint) for endpoint in endpoints if endpoint))


def _program_name(command: str) -> str:
    """`gemini` for `npx -y @google/gemini-cli@latest --acp`. Arguments do not count: they may name any model."""
    word = next((word for word in shlex.split(command) if not _is_launcher(word)), "")
    found = _PROGRAM.fullmatch(word.rpartition("/")[2])
    return found[1] if found else ""


def _is_launcher(word: str) -> bool:
    return bool(_LAUNCHER.fullmatch(word) or _LAUNCHER.fullmatch(word.rpartition("/")[2]))


def _claude_code(provider: Provider, env: Env) -> Iterator[str]:
    clouds = [hosts for name, hosts in _CLAUDE_CLOUDS.items() if _is_on(env, name)]
    for hosts in clouds:
        yield from hosts(env)
    base_url = env.get("ANTHROPIC_BASE_URL") or provider.base_url
    if base_url:
        yield base_url
    if not clouds and (not base_url or provider.auth == "login"):
        yield from ("api.anthropic.com", *_CLAUDE_LOGIN)


def _bedrock(env: Env) -> Iterator[str]:
    default = env.get("AWS_REGION") or env.get("AWS_DEFAULT_REGION") or "us-east-1"
    names = ("ANTHROPIC_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL")
    base_urls = [env[name] for name in names if env.get(name)]
    yield from base_urls
    for region in _labels(default, env.get("ANTHROPIC_SMALL_FAST_MODEL_AWS_REGION")):
        if not base_urls:
            yield f"bedrock-runtime.{region}.amazonaws.com"
        if not _is_on(env, "CLAUDE_CODE_SKIP_BEDROCK_AUTH"):
            yield f"bedrock.{region}.amazonaws.com"  # lists the inference profiles
            yield f"sts.{region}.amazonaws.com"


def _vertex(env: Env) -> Iterator[str]:
    if base_url := env.get("ANTHROPIC_VERTEX_BASE_URL"):
        yield base_url
    else:
        for_models = (value for name, value in env.items() if name.startswith("VERTEX_REGION_"))
        yield from map(_vertex_host, _labels(env.get("CLOUD_ML_REGION") or "us-east5", *for_models))
    if not _is_on(env, "CLAUDE_CODE_SKIP_VERTEX_AUTH"):
        yield from _GOOGLE_LOGIN


def _vertex_host(region: str) -> str:
    if region == "global":
        return "aiplatform.googleapis.com"
    if region in ("us", "eu"):
        return f"aiplatform.{region}.rep.googleapis.com"
    return f"{region}-aiplatform.googleapis.com"


def _foundry(env: Env) -> Iterator[str]:
    if base_url := env.get("ANTHROPIC_FOUNDRY_BASE_URL"):
        yield base_url
    else:
        yield from (f"{name}.services.ai.azure.com" for name in _labels(env.get("ANTHROPIC_FOUNDRY_RESOURCE")))
    if not env.get("ANTHROPIC_FOUNDRY_API_KEY") and not _is_on(env, "CLAUDE_CODE_SKIP_FOUNDRY_AUTH"):
        yield "login.microsoftonline.com"


def _codex(provider: Provider, env: Env) -> Iterator[str]:
    base_url = provider.base_url or env.get("OPENAI_BASE_URL")
    yield base_url or "api.openai.com"
    if not base_url or provider.auth == "login":
        yield from _CODEX_LOGIN
        yield env.get("CODEX_REFRESH_TOKEN_URL_OVERRIDE", "")


def _gemini(provider: Provider, env: Env) -> Iterator[str]:
    yield from ("generativelanguage.googleapis.com", "cloudcode-pa.googleapis.com", "oauth2.googleapis.com")
    if _is_on(env, "GOOGLE_GENAI_USE_VERTEXAI"):
        yield from map(_vertex_host, _labels(env.get("GOOGLE_CLOUD_LOCATION") or "global"))
        yield from _GOOGLE_LOGIN


def _copilot(provider: Provider, env: Env) -> Iterator[str]:
    yield "api.github.com"  # tells it the account's plan, and so which of the others to use
    yield from (f"{name}.githubcopilot.com" for name in _COPILOT)


def _labels(*values: str | None) -> list[str]:
    """Those that can be one part of a host name."""
    return [value for value in values if value and re.fullmatch(r"[A-Za-z0-9-]+", value)]


def _is_on(env: Env, name: str) -> bool:
    return env.get(name, "").lower() not in ("", "0", "false")


_CLAUDE_CLOUDS: dict[str, Callable[[Env], Iterator[str]]] = {
    "CLAUDE_CODE_USE_BEDROCK": _bedrock,
    "CLAUDE_CODE_USE_VERTEX": _vertex,
    "CLAUDE_CODE_USE_FOUNDRY": _foundry,
}
_VENDORS: dict[str, Callable[[Provider, Env], Iterator[str]]] = {
    "claude": _claude_code,
    "codex": _codex,
    "gemini": _gemini,
    "copilot": _copilot,
}
