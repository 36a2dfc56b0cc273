"""What an operator can do to a task. Each returns the task; a refusal (409) has changed nothing."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from executor.api.backend import actor_of, backend_of, reply
from executor.core.errors import Unavailable
from executor.core.rules import verbs
from executor.core.state import Notice
from executor.core.status import TaskStatus
from executor.daemon.intake.eligible_nodes import EligibleNodes
from executor.daemon.operations import operate
from executor.engine.budgets import budgets
from executor.formats import requests as bodies
from executor.formats import results

router = APIRouter(prefix="/v1/tasks/{task_id}", tags=["verbs"], responses={200: {"model": results.Task}})


async def _operate(request: Request, task_id: str, verb: verbs.Verb) -> Response:
    backend = backend_of(request)
    services = backend.services
    if model := getattr(verb, "model", None):
        EligibleNodes(services, await services.nodes()).check_model(model)
    task = await operate(
        services, await backend.resolve(task_id), replace(verb, owner=backend.owner), actor_of(request)
    )
    warnings = []
    if task.status is TaskStatus.QUEUED and not (backend.node or any(one.alive for one in await services.nodes())):
        hint = f"Start one with `executor serve`, or run `executor resume {task.id} --foreground`."
        warnings.append(Notice("no_live_node", f"No node is running to take the task. {hint}"))
    if isinstance(verb, verbs.Unblock | verbs.Retry):
        with suppress(Unavailable):  # the verb has been carried out
            spent = (one for one in await budgets(services.store, task, services.engine.policy) if one.left <= 0)
            warnings += (Notice("budget_spent", one.block().message) for one in spent)
    return reply(await backend.view(task, warnings))


def _fields(body: bodies.VerbRequest | None) -> dict[str, Any]:
    return dict(body) if body else {}


@router.post("/cancel")
async def cancel(request: Request, task_id: str) -> Response:
    """Stop the task for good, and kill its processes. Nothing is undone."""
    return await _operate(request, task_id, verbs.Cancel())


@router.post("/pause")
async def pause(request: Request, task_id: str) -> Response:
    """Start nothing new, and stop agents at their next turn."""
    return await _operate(request, task_id, verbs.Pause())


@router.post("/resume")
async def resume(request: Request, task_id: str, body: bodies.ResumeRequest | None = None) -> Response:
    """Go on after a pause. With `retry_failed`, the same as `retry`."""
    fields = _fields(body)
    verb = verbs.Retry(**fields) if fields.pop("retry_failed", False) else verbs.Resume()
    return await _operate(request, task_id, verb)


@router.post("/retry")
async def retry(request: Request, task_id: str, body: bodies.RetryRequest | None = None) -> Response:
    """Run failed, breaker-blocked and undone steps again. Succeeded steps are kept."""
    return await _operate(request, task_id, verbs.Retry(**_fields(body)))


@router.post("/block")
async def block(request: Request, task_id: str, body: bodies.MessageRequest | None = None) -> Response:
    """Stop steps until `unblock`."""
    return await _operate(request, task_id, verbs.Block(**_fields(body)))


@router.post("/unblock")
async def unblock(request: Request, task_id: str, body: bodies.UnblockRequest | None = None) -> Response:
    """Lift a block. `message` goes to the agent."""
    return await _operate(request, task_id, verbs.Unblock(**_fields(body)))


@router.post("/approve")
async def approve(request: Request, task_id: str, body: bodies.ApproveRequest | None = None) -> Response:
    """Let a step that waits for approval run."""
    return await _operate(request, task_id, verbs.Approve(**_fields(body)))


@router.post("/reject")
async def reject(request: Request, task_id: str, body: bodies.MessageRequest | None = None) -> Response:
    """Fail a step that waits for approval."""
    return await _operate(request, task_id, verbs.Reject(**_fields(body)))


@router.post("/answer")
async def answer(request: Request, task_id: str, body: bodies.AnswerRequest) -> Response:
    """Answer a step's question."""
    return await _operate(request, task_id, verbs.Answer(**_fields(body)))


@router.post("/reconcile")
async def reconcile(request: Request, task_id: str, body: bodies.ReconcileRequest) -> Response:
    """Say whether an action whose outcome is unknown took effect."""
    return await _operate(request, task_id, verbs.Reconcile(**_fields(body)))
