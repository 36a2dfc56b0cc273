"""Nodes, and the running of the one that answers."""

from fastapi import APIRouter, Response

from executor.api import dependencies as deps
from executor.api import views
from executor.api.replies import reply
from executor.core.errors import Unavailable
from executor.daemon.registry import differing_policies
from executor.formats import results

router = APIRouter(tags=["nodes"])


@router.get("/v1/nodes", response_model=results.NodeList)
async def nodes(registry: deps.RegistryDep) -> Response:
    known = await registry.all()
    warnings = [results.Notice(code="policies_differ", message=text) for text in differing_policies(known)]
    return reply(results.NodeList(nodes=[views.node(node) for node in known], warnings=warnings))


@router.post("/v1/reload", response_model=results.NodeReply)
async def reload(node: deps.NodeDep) -> Response:
    """Read the env files again. If they are bad, the node keeps the settings that it has."""
    warnings = await node.reload()
    return reply(results.NodeReply(node=node.identity.name, message="has reloaded its settings", warnings=warnings))


@router.post("/v1/drain", response_model=results.NodeReply)
async def drain(node: deps.NodeDep) -> Response:
    """Claim nothing more, and exit when idle."""
    await node.drain()
    message = "is idle, and exits"
    if running := len(node.attempts.running):
        message = f"claims nothing more, and exits when its attempts have ended ({running} running)"
    return reply(results.NodeReply(node=node.identity.name, message=message))


@router.get("/healthz", response_model=results.Health, responses={503: {"model": results.Health}})
async def healthz(store: deps.StoreDep, node: deps.OptionalNodeDep) -> Response:
    """503 while the store cannot be read or written, or the dispatcher is stuck."""
    try:
        await store.leases.all()
    except Unavailable:  # anyone may ask, so it says no more than that
        ok = False
    else:
        ok = node is None or (node.dispatching and not node.attempts.outcomes and not store.db.refusing)
    return reply(results.Health(ok=ok), 200 if ok else 503)
