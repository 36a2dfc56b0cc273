"""The nodes that share the store, as this host sees them."""

from dataclasses import dataclass, field, replace

import anyio

from executor.core.explain import ShortNode
from executor.core.rules.attempts import lanes
from executor.state_folder import StateFolder
from executor.store.leases import KnownNode, Leases

RECENT_S = 0.1


@dataclass
class NodeRegistry:
    _leases: Leases
    _state: StateFolder
    host: str  # this one
    single_host: bool  # as on SQLite
    _recent: list[KnownNode] = field(default_factory=list)
    _recent_until: float = 0

    async def all(self) -> list[KnownNode]:
        """A node on this host whose process is gone counts as offline at once, whatever its lease says."""
        return [
            replace(node, alive=False) if node.lease and self._state.is_alive(node.lease) is False else node
            for node in await self._leases.nodes()
        ]

    async def recent(self) -> list[KnownNode]:
        """All, as of a moment ago, which saves each of a run of submissions a read."""
        if anyio.current_time() > self._recent_until:
            self._recent = await self.all()
            self._recent_until = anyio.current_time() + RECENT_S
        return self._recent

    async def is_online(self, host: str) -> bool:
        return any(node.alive and node.profile.host == host for node in await self.all())

    def short_of_disk(self, nodes: list[KnownNode]) -> dict[str, ShortNode]:
        """The lanes that these live nodes serve only with too little disk, each with one of its nodes."""
        short = dict[str, ShortNode]()
        with_room = set[str]()
        for node in nodes:
            profile = node.profile
            served = lanes(profile.name, profile.host, node.lease or "", profile.claim)
            if profile.draining:
                continue
            if shortage := self._disk_shortage(node):
                short |= dict.fromkeys(served, ShortNode(profile.name, shortage))
            else:
                with_room.update(served)
        return {lane: node for lane, node in short.items() if lane not in with_room}

    def _disk_shortage(self, node: KnownNode) -> str | None:
        """A node whose disk is quite full may be unable to store that, so one that shares our folder is not asked."""
        if node.lease and self._state.is_alive(node.lease):
            return self._state.disk_shortage()
        return node.profile.disk_shortage


def differing_policies(nodes: list[KnownNode]) -> list[str]:
    """Nodes may well differ in their models; if they count failures differently, a task's fate depends on luck."""
    daemons = [node.profile for node in nodes if node.alive and not node.profile.foreground]
    alive = {profile.name: vars(profile.policy) for profile in daemons}
    warnings = []
    for key in next(iter(alive.values()), {}):
        if key not in ("model", "escalate") and len({policy[key] for policy in alive.values()}) > 1:
            values = ", ".join(f"{name} has {policy[key]}" for name, policy in alive.items())
            warnings.append(f"Nodes differ in their policy, in {key}: {values}. The node that ends an attempt decides.")
    return warnings
