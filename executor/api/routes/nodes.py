"""Nodes, and the running of the one that answers."""

from fastapi import APIRouter, Request, Response

from executor.api import views
from executor.api.backend import backend_of, reply
from executor.core.errors import Unavailable
from executor.daemon.node import differing_policies
from executor.formats import results

router = APIRouter(tags=["nodes"])


@router.get("/v1/nodes", response_model=results.NodeList)
async def nodes(request: Request) -> Response:
    known = await backend_of(request).services.nodes()
    warnings = [results.Notice(code="policies_differ", message=text) for text in differing_policies(known)]
    return reply(results.NodeList(nodes=[views.node(node) for node in known], warnings=warnings))


@router.post("/v1/reload", response_model=results.NodeReply)
async def reload(request: Request) -> Response:
    """Read the env files again. If they are bad, the node keeps the settings that it has."""
    node = backend_of(request).live_node()
    warnings = await node.reload()
    return reply(results.NodeReply(node=node.name, message="has reloaded its settings", warnings=warnings))


@router.post("/v1/drain", response_model=results.NodeReply)
async def drain(request: Request) -> Response:
    """Claim nothing more, and exit when idle."""
    node = backend_of(request).live_node()
    await node.drain()
    message = f"claims nothing more, and exits when its attempts have ended ({len(node.workers)} running)"
    return reply(results.NodeReply(node=node.name, message=message if node.workers else "is idle, and exits"))


@router.get("/healthz", response_model=results.Health, responses={503: {"model": results.Health}})
async def healthz(request: Request) -> Response:
    """503 while the store cannot be read or written, or the dispatcher is stuck."""
    backend = backend_of(request)
    try:
        await backend.services.store.leases.all()
    except Unavailable:  # anyone may ask, so it says no more than that
        ok = False
    else:
        ok = backend.node is None or backend.node.healthy
    return reply(results.Health(ok=ok), 200 if ok else 503)
