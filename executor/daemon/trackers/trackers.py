"""Adding a tracker, and polling one by hand."""

import secrets
from dataclasses import dataclass

from executor.daemon import stored_requests
from executor.daemon.intake.intake import Accepted, Intake
from executor.daemon.trackers.issues import IssuePoll, require_label
from executor.delivery.forges.factory import Forges
from executor.delivery.forges.interface import Forge
from executor.delivery.pull_requests.pacer import Pacer
from executor.delivery.pull_requests.writers import Writers
from executor.engine.engine import Engine
from executor.engine.sealing import Sealer
from executor.formats.requests import TaskRequest, TrackerRequest
from executor.settings.live import LiveConfig
from executor.store.spend import set_group_caps
from executor.store.trackers import Tracker


@dataclass
class Trackers:
    """Each method raises Invalid or ForgeUnavailable."""

    _engine: Engine
    _config: LiveConfig
    _sealer: Sealer
    _intake: Intake
    _forges: Forges

    async def add(self, request: TrackerRequest) -> Tracker:
        """It is refused if a task could not be submitted now."""
        task = request.task
        remote = self._config.current.remote_of(task.repository or "")
        forge = self._forges.of(remote)
        default_branch = await forge.check_access()
        label = await require_label(forge, remote, request.label)
        # A group's caps are set once, or each new issue would take back a rise.
        fields: dict[str, object] = {"repository": f"{remote}.git", "group_max_cost": None, "group_max_tokens": None}
        if not task.land:
            fields["pull_request"] = task.pull_request or default_branch
        template = task.model_copy(update=fields)
        trial = await self._intake.check(template.model_copy(update={"key": f"issue:{request.name}:new"}))
        stored_requests.require_own_branches(trial, "issue")
        tracker_id = secrets.token_hex(4)
        masker = self._config.current.masker
        stored, sealed = stored_requests.keep(template, trial, masker, self._sealer, f"tracker {tracker_id}")
        tracker = Tracker(request.name, tracker_id, remote, label, stored, sealed)
        caps = [set_group_caps(task.group, task.group_max_cost, task.group_max_tokens)] if task.group else []
        await self._engine.store.trackers.add(tracker, caps)
        return tracker

    def template(self, tracker: Tracker) -> TaskRequest:
        return stored_requests.restore(tracker, "tracker", self._sealer)

    def new_poll(self, remote: str, forge: Forge, writers: Writers, pacer: Pacer) -> IssuePoll:
        return IssuePoll(self._engine, self._config, self._intake, self.template, remote, forge, writers, pacer)

    async def run(self, tracker: Tracker) -> list[Accepted]:
        """Makes and cancels tasks. Comments are left to the node whose turn it is at the repository."""
        forge = self._forges.of(tracker.remote)
        await forge.check_access()
        poll = self.new_poll(tracker.remote, forge, Writers(forge), Pacer())
        await poll.take(tracker)
        await poll.withdraw({tracker.name: tracker})
        await self._engine.store.trackers.record_run(tracker)
        return poll.accepted

    async def examine(self, remote: str, label: str | None) -> None:
        """Whether a poll could work."""
        forge = self._forges.of(remote)
        await forge.check_access()
        if label:
            await require_label(forge, remote, label)
