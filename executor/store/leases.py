"""Which nodes exist, and which of them are alive."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from executor.core.policy import Policy
from executor.store.database import Database, Statement, queries

SQL = queries("leases")
FOREVER = 2**62


@dataclass(frozen=True)
class Lease:
    """One start of a node. Once retired it is never renewed again."""

    id: str
    node: str
    host: str
    renewed_at: int
    expires_at: int
    retired: bool


@dataclass(frozen=True)
class Profile:
    """What a node says about itself."""

    name: str
    host: str
    hostname: str
    pid: int
    version: str
    started_at: int
    concurrency: int
    policy: Policy
    providers: tuple[str, ...] = ()
    claim: str = "all"
    foreground: bool = False
    draining: bool = False
    socket: str | None = None
    disk_shortage: str | None = None  # why it starts nothing new
    limits: str = ""  # of its sandboxes, and what enforces them, in words


@dataclass(frozen=True)
class KnownNode:
    profile: Profile
    seen_at: int
    lease: str | None
    alive: bool
    running: int


_PROFILE = TypeAdapter(Profile)


class Leases:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def take(self, lease: str, profile: Profile, length_ms: int) -> None:
        """Raises Conflict if a lease that is not retired holds the name."""
        now = self._db.now()
        row = {"id": lease, "node": profile.name, "host": profile.host, "now": now, "expires_at": now + length_ms}
        await self._db.write([(SQL["take"], row), self._description(profile)])

    async def describe(self, profile: Profile) -> None:
        await self._db.write([self._description(profile)])

    def _description(self, profile: Profile) -> Statement:
        details = _PROFILE.dump_json(profile).decode()
        return SQL["describe"], {"name": profile.name, "now": self._db.now(), "details": details}

    async def renew(self, lease: str, length_ms: int) -> bool:
        """False if the lease has been retired."""
        now = self._db.now()
        await self._db.write_urgently([(SQL["renew"], {"id": lease, "now": now, "expires_at": now + length_ms})])
        return any(row["id"] == lease and not row["retired"] for row in await self._db.read_urgently(SQL["all"], {}))

    async def retire(self, lease: str, expired_by: int = FOREVER) -> bool:
        """False if the lease was renewed past `expired_by` in the meantime."""
        await self._db.write([(SQL["retire"], {"id": lease, "expired_by": expired_by})])
        return all(other.retired for other in await self.all() if other.id == lease)

    async def drop(self, lease: str, forget_node: str | None = None) -> None:
        """Raises Conflict while an open attempt names the lease."""
        last_word = (SQL["forget"], {"name": forget_node}) if forget_node else (SQL["note_last_seen"], {"id": lease})
        await self._db.write([last_word, (SQL["drop"], {"id": lease})])

    async def all(self) -> list[Lease]:
        return [Lease(**row) for row in await self._db.read(SQL["all"], {})]

    async def nodes(self) -> list[KnownNode]:
        now = self._db.now()
        found = []
        for row in await self._db.read(SQL["nodes"], {}):
            profile = _PROFILE.validate_json(row["details"])
            found.append(
                KnownNode(profile, row["seen_at"], row["lease"], (row["expires_at"] or 0) > now, row["running"])
            )
        return found
