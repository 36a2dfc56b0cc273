"""Commands that run and tend nodes."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated

from typer import Option

from executor.api.client.clients import AsyncClient, client_for
from executor.api.client.connection import connect
from executor.api.sockets import is_served
from executor.cli import output, render
from executor.cli.command import BAD_SETTINGS, GlobalOptions, command, refuse
from executor.cli.commands import app
from executor.core.errors import Invalid, Refused, suggest
from executor.formats.results import NodeReply

NodeName = Annotated[str | None, Option(metavar="NAME", help="Which node on this host, if there are several.")]


@command(app, uvloop=True)
async def serve(options: GlobalOptions) -> int:
    """Run the daemon, which works the queued tasks.

    It stays in the foreground, so give it a terminal of its own. Ctrl-C or SIGTERM stops it, and its tasks go on at
    the next start. Settings tune it, and `executor config` lists them:

      EXECUTOR_CONCURRENCY=8 executor serve
    """
    from executor.cli.serve import serve_until_stopped

    try:
        await serve_until_stopped(options.env_file)
    except Invalid as error:
        refuse(error, options.json)
        return BAD_SETTINGS
    return 0


@command(app)
async def nodes(options: GlobalOptions) -> None:
    """List the nodes: the daemons that use this database."""
    async with options.client() as client:
        found = await client.nodes()
    for notice in found.warnings:
        output.warn(notice.message)
    if options.json:
        for node in found.nodes:
            output.data(node)
    elif found.nodes:
        rows = [
            [n.name, n.status, n.host, f"{n.running}/{n.concurrency}", n.claim, n.model, f"{render.age(n.seen_at)} ago"]
            for n in found.nodes
        ]
        output.table(["NAME", "STATUS", "HOST", "SLOTS", "CLAIMS", "MODEL", "SEEN"], rows)
    else:
        output.say("No node has run yet. Start one with `executor serve`.")


@command(app)
async def reload(options: GlobalOptions, node: NodeName = None) -> None:
    """Have a node read its settings again.

    A bad env file leaves them as they were.
    """
    await _send_to_node(options, node, AsyncClient.reload)


@command(app)
async def drain(options: GlobalOptions, node: NodeName = None) -> None:
    """Have a node start nothing more, and exit when it is idle."""
    await _send_to_node(options, node, AsyncClient.drain)


async def _send_to_node(
    options: GlobalOptions, name: str | None, order: Callable[[AsyncClient], Awaitable[NodeReply]]
) -> None:
    if options.remote and name:
        raise Invalid(
            "invalid_request", "With --system or EXECUTOR_URL, the node at that address is meant. Leave out --node."
        )
    url = None if options.remote else f"unix://{await _socket_of(options, name)}"
    async with connect(options.config, url, system=options.system) as connection:
        reply = await order(client_for(connection))
    for warning in reply.warnings:
        output.warn(warning)
    options.show(reply, f'Node "{reply.node}" {reply.message}.')


async def _socket_of(options: GlobalOptions, name: str | None) -> Path:
    config = options.config
    if name is None and is_served(config.socket):
        return config.socket
    async with options.client() as client:
        known = [node for node in (await client.nodes()).nodes if node.status != "offline"]
    sockets = {node.name: Path(node.socket) for node in known if node.socket and is_served(Path(node.socket))}
    if config.environ.get("EXECUTOR_NODE"):
        name = name or config.settings.node
    if name in sockets or (name is None and len(sockets) == 1):
        return sockets[name or next(iter(sockets))]
    if name is None and sockets:
        raise Invalid("ambiguous_node", f"Several nodes are running: {', '.join(sockets)}. Name one with --node.")
    problem = "No node is running."
    if name:
        problem = f'No node named "{name}" is running on this host.{suggest(name, sockets)}'
    raise Refused("no_live_node", f"{problem} `executor nodes` lists them; `executor serve` starts one.")
