"""Checks a set-up by using it, so that a broken escalation target is found before it is needed."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from executor.agents.external.credentials import find_credentials
from executor.agents.factory import with_extra
from executor.agents.prompts import CALL_AS_TEXT
from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import Connection
from executor.api.client.transport import in_process
from executor.api.dependencies import Backend
from executor.cli.checks import Check
from executor.cli.model_servers import check_context
from executor.cli.sandbox_checks import check_sandbox
from executor.core.errors import ExecutorError
from executor.core.forge import ForgeUnavailable
from executor.core.text import counted
from executor.daemon import logging
from executor.daemon.node import Node
from executor.daemon.services import open_services
from executor.daemon.trackers.trackers import Trackers
from executor.sandbox.launcher import Reach, launching
from executor.sandbox.policy import SandboxPolicy
from executor.settings import Configuration
from executor.settings.providers import VENDOR_APIS, provider_of
from executor.state_folder import StateFolder
from executor.store.store import Store

_PROMPT = "Run the shell command `echo ok`."


async def examine(config: Configuration, model: str | None, escalate: str | None) -> AsyncIterator[Check]:
    logging.configure(config, level="ERROR")
    settings = config.settings
    checks, daemons = await _database(config)
    for check in checks:
        yield check
    with tempfile.TemporaryDirectory(prefix="executor-doctor-") as temporary:
        # A store of its own, with nothing that would retry, wait or escalate.
        trial = {
            "state_dir": Path(temporary).resolve(),
            "database_url": None,
            "tool_failure_retries": 0,
            "provider_wait": 0,
        }
        trial |= {"escalation_enabled": False, "failure_limit": 1, "webhook_url": None}
        async with open_services(replace(config, settings=settings.model_copy(update=trial))) as services:
            found = await check_sandbox(services.sandboxes, daemons)
            found += await _mcp_servers(services.config.current, services.sandboxes)
            without_mcp = services.config.settings.model_copy(update={"mcp_config": None})
            services.config.replace(replace(config, settings=without_mcp))
            models = {"model": model or settings.model}
            elsewhere = not escalate and settings.escalation_node not in (None, settings.node)
            if (target := escalate or settings.escalation_model) and not elsewhere:
                models["escalation model"] = target
            for role, name in models.items():
                if name and (shortage := services.state.disk_shortage()):  # the trial would wait for ever
                    found.append(Check(role, "failed", f"{name} was not tried. {shortage} Free some, or set TMPDIR."))
                    continue
                node = services.node(foreground=True)
                client = client_for(Connection(in_process(Backend(services, node))))
                found.append(await _model(config, node, client, role, name))
                found += await _context(config, role, name)
                found += _billing(config, role, name)
            if target and elsewhere:
                hint = f'run `executor doctor` on node "{settings.escalation_node}"'
                found.append(Check("escalation model", "warning", hint))
    for check in found:
        yield check


async def _database(config: Configuration) -> tuple[list[Check], dict[str, str]]:
    """Also the daemons that run on this host, each with its limits."""
    try:
        async with open_services(config) as services:
            checks = [Check("database", "ok", await services.store.db.examine()), _disk(services.state)]
            checks += await _forges(services.store, services.trackers)
            alive = {node.profile.name: node.profile for node in await services.registry.all() if node.alive}
            here = [one for one in alive.values() if one.host == services.host and not one.foreground]
    except ExecutorError as error:
        return [Check("database", "failed", error.message)], {}
    if target := config.settings.escalation_node:
        if target in alive:
            checks.append(Check("escalation node", "ok", f"{target} is alive"))
        else:
            checks.append(Check("escalation node", "warning", f"{target} is offline"))
    return checks, {one.name: one.limits for one in here}


async def _forges(store: Store, trackers: Trackers) -> list[Check]:
    """A permission that only writing needs shows in what the last poll has stored."""
    known = await store.trackers.all()
    wanted = [(f"tracker {one.name}", one.remote, one.label, one.problem and one.posted) for one in known]
    others = set(await store.trackers.remotes()) - {one.remote for one in known}
    wanted += (("pull requests", remote, "", None) for remote in sorted(others))
    checks = []
    for name, remote, label, problem in wanted:
        try:
            await trackers.examine(remote, label)
        except ExecutorError as error:
            checks.append(Check(name, "warning" if isinstance(error, ForgeUnavailable) else "failed", error.message))
            continue
        if problem:
            checks.append(Check(name, "failed", f"Its last poll failed: {problem}"))
        else:
            checks.append(Check(name, "ok", f"the token can push to {remote}"))
    return checks


def _disk(state: StateFolder) -> Check:
    if shortage := state.disk_shortage():
        return Check("disk", "failed", f"{shortage} No node here starts anything new until you free some space.")
    return Check("disk", "ok", f"{state.path} has room")


async def _mcp_servers(config: Configuration, sandboxes: SandboxPolicy) -> list[Check]:
    folder = config.settings.state_dir / "workspaces" / "mcp"
    try:
        if not config.mcp_servers:
            return []
        mcp = await with_extra("mcp", "mcp_tools")
        folder.mkdir(parents=True)
        async with launching(sandboxes, "doctor", folder, config.settings.state_dir / "mcp") as launcher:
            shell = replace(await launcher.shell(Reach(folder, folder)), masker=config.masker)
            async with mcp.connected(config.mcp_servers, shell, config.settings) as servers:
                return [_mcp_check(f"MCP server {one.name}", one.problem, len(one.tools)) for one in servers]
    except ExecutorError as error:
        return [Check("MCP servers", "failed", error.message)]


def _mcp_check(name: str, problem: str | None, tools: int) -> Check:
    if problem:
        return Check(name, "failed", problem)
    return Check(name, "ok", counted(tools, "tool"))


async def _context(config: Configuration, role: str, model: str | None) -> list[Check]:
    with suppress(ExecutorError):  # an unknown provider, which the trial call has reported
        if model and (verdict := await check_context(config, model)):
            return [Check(f"{role}'s context", *verdict)]
    return []


def _billing(config: Configuration, role: str, model: str | None) -> list[Check]:
    name = provider_of(model or "")
    provider = config.providers.get(name)
    if provider is None or provider.api not in VENDOR_APIS:
        return []
    credentials = find_credentials(name, provider, config.environ)
    if credentials.problem:
        return [Check(f"{role}'s billing", "failed", credentials.problem)]
    if credentials.warning:
        return [Check(f"{role}'s billing", "warning", credentials.warning.message)]
    return [Check(f"{role}'s billing", "ok", f"{model} bills {credentials.billed}")]


async def _model(config: Configuration, node: Node, client: AsyncClient, role: str, model: str | None) -> Check:
    if model is None:
        return Check(role, "warning", "EXECUTOR_MODEL is not set, so each task must name its own; try one with --model")
    try:
        external = config.provider(model)[0].command
        async with node.running():
            task = await client.submit(_PROMPT, model=model, max_turns=4 if external else 1, timeout="5m")
            task = await client.wait(task.id)
            entries = await client.logs(task.id)
    except ExecutorError as error:
        return Check(role, "failed", error.message)
    kinds = [entry.type for entry in entries]
    if any(entry.text == CALL_AS_TEXT for entry in entries):
        problem = "wrote its tool call as text, so its server's chat template or tool-call parser is the wrong one."
        hint = "llama.cpp needs --jinja; vLLM, --enable-auto-tool-choice and the model's --tool-call-parser."
        return Check(role, "failed", f"{model} {problem} {hint}")
    if "tool_result" in kinds or (task.success and (external or "tool" in kinds)):
        return Check(role, "ok", f"{model} {'called a tool' if 'tool' in kinds else 'answered'}")
    if task.success or "tool" in kinds:
        hint = "Use a model, and a chat template, that support tools."
        return Check(role, "failed", f"{model} answered, but made no tool call that worked. {hint}")
    return Check(role, "failed", f"{model}: {task.error.message if task.error else task.status}")
