"""A daemon that runs LLM agents unattended. The Python API is the client and its result types."""

from importlib import import_module
from typing import TYPE_CHECKING

from executor.version import __version__ as __version__

if TYPE_CHECKING:
    from executor.api.client.clients import AsyncClient, Client
    from executor.core.errors import ExecutorError
    from executor.formats.report import *
    from executor.formats.results import *

__all__ = [
    "AsyncClient", "Attempt", "AuditEvent", "Cause", "Client", "Diff", "Evidence", "ExecutorError", "Gate", "Holdup",
    "KnownKey", "Landing", "LogEntry", "LogPage", "Mismatch", "ModelRecord", "ModelSpend", "Need", "Node", "NodeList",
    "NodeReply", "Notice", "PullRequest", "Push", "Report", "Rung", "Schedule", "SignIn", "Spent", "SpentBudget",
    "Step", "Summary", "Task", "TaskPage", "Ticket", "ToolError", "Tracker", "Usage", "Verification", "Waiting", "Why",
    "Workspace",
]  # fmt: skip
_OF_REPORT = ("Cause", "ModelRecord", "ModelSpend", "Need", "Report", "Rung", "Spent", "Ticket", "ToolError", "Waiting")
_HOMES = {"AsyncClient": "api.client.clients", "Client": "api.client.clients", "ExecutorError": "core.errors"}
_HOMES |= dict.fromkeys(_OF_REPORT, "formats.report")


def __getattr__(name: str) -> object:
    # On first use, so that the command starts without what it does not need.
    if name not in __all__:
        raise AttributeError(f"module 'executor' has no attribute {name!r}")
    return getattr(import_module(f"executor.{_HOMES.get(name, 'formats.results')}"), name)
