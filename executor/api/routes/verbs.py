"""A route for each verb in formats/verbs.py. Each returns the task; a refusal (409) has changed nothing."""

import inspect
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response

from executor.api import dependencies as deps
from executor.api.replies import page_reply, reply
from executor.concurrency import paced
from executor.core.errors import Invalid, Unavailable
from executor.core.rules.verbs import Land, Retry, Tell, Unblock
from executor.core.state import Notice, TaskStatus
from executor.core.text import Mask
from executor.engine.budgets import budgets
from executor.formats import results
from executor.formats.verbs import VERBS, LandBatchRequest, TellRequest, VerbSpec

router = APIRouter(prefix="/v1/tasks", tags=["verbs"])
Shown = Annotated[str | None, Header(alias="executor-shown", include_in_schema=False)]  # sent by the dashboard


@router.post("/land", response_model=results.TaskPage)
async def land_batch(
    actor: deps.Actor,
    operator: deps.OperatorDep,
    tasks: deps.TasksDep,
    intake: deps.IntakeDep,
    owner: deps.Owner,
    body: LandBatchRequest,
) -> Response:
    """Land several tasks of one repository. They enter the queue together, or not at all."""
    chosen = [await tasks.load(name) async for name in paced(body.tasks)]
    await intake.check_landing(chosen, body.onto)
    queued = await operator.apply_all([task.id for task in chosen], Land(body.onto, body.force, owner=owner), actor)
    return await page_reply(await tasks.view(task) async for task in paced(queued))


def _refuse_secret(name: str, command: str | None, mask: Mask) -> None:
    """A verb's options are stored and audited as they are."""
    if command and mask(command) != command:
        hint = "Have the command read it from a variable that EXECUTOR_PASS_ENV names."
        raise Invalid("invalid_request", f"The new `{name}` holds something shaped like a secret. {hint}")


def _add_route(spec: VerbSpec) -> None:
    async def route(
        actor: deps.Actor,
        operator: deps.OperatorDep,
        tasks: deps.TasksDep,
        intake: deps.IntakeDep,
        registry: deps.RegistryDep,
        store: deps.StoreDep,
        policy: deps.PolicyDep,
        mask: deps.MaskDep,
        owner: deps.Owner,
        task_id: deps.Segment,
        shown: Shown = None,
        body: Any = None,
    ) -> Response:
        fields = dict(body or {})
        if model := fields.get("model"):
            await intake.check_model(model)
        for name in ("prepare", "verify"):
            _refuse_secret(name, fields.get(name), mask)
        if isinstance(body, TellRequest):
            fields["message"] = await intake.message_to(await tasks.load(task_id), body.message)
        verb = replace(spec.verb(**fields, owner=owner), shown=shown)
        if isinstance(verb, Land):
            await intake.check_landing([await tasks.load(task_id)], verb.onto)
        task = await operator.apply(await tasks.resolve(task_id), verb, actor)
        warnings = []
        is_queued = task.is_moving and task.status is not TaskStatus.RUNNING
        if is_queued and not any(node.alive for node in await registry.all()):
            hint = f"Start one with `executor serve`, or run `executor resume {task.id} --foreground`."
            warnings.append(Notice("no_live_node", f"No node is running to take the task. {hint}"))
        if isinstance(verb, Tell) and not (task.is_moving or task.has_live_attempt):
            hint = f"Its agent gets the message once it goes on; see `executor why {task.id}`."
            warnings.append(Notice("not_moving", f"The task is {task.status}. {hint}"))
        if isinstance(verb, Unblock | Retry):
            with suppress(Unavailable):  # the verb has been carried out
                spent = (budget for budget in await budgets(store, task, policy) if budget.left <= 0)
                warnings += (Notice("budget_spent", budget.block().message) for budget in spent)
        return reply(await tasks.view(task, warnings))

    # FastAPI reads the body's model from the signature.
    given = inspect.signature(route).parameters.values()
    *parameters, body = (one.replace(kind=one.KEYWORD_ONLY) for one in given)
    if spec.required_fields:
        parameters.append(body.replace(annotation=spec.body, default=body.empty))
    elif spec.body:
        parameters.append(body.replace(annotation=spec.body | None))
    route.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    router.add_api_route(
        f"/{{task_id}}/{spec.name}",
        route,
        methods=["POST"],
        name=spec.name,
        description=spec.help,
        response_model=None,
        responses={200: {"model": results.Task}},
    )


for verb_spec in VERBS:
    _add_route(verb_spec)
