"""GitHub's check runs that have failed, with what each has to say."""

import re
from contextlib import suppress

from pydantic import AliasPath, Field

from executor.core.forge import FailedCheck, ForgeUnavailable
from executor.core.text import clean, if_any, shorten
from executor.delivery.forges.api import Forbidden, Gone, RepositoryApi
from executor.delivery.forges.paging import linked_pages
from executor.delivery.forges.payloads import Identified, Payload, Text, Time

ACTIONS = "github-actions"
MAX_PART_LENGTH = 4000  # of each of the output, the annotations and the log
MAX_ANNOTATIONS = 30
MAX_DESCRIBED = 10  # of one commit's failed runs; each costs up to three requests
MAX_REMEMBERED = 2000
_LOG_BYTES = 200_000
_LOG_NOISE = re.compile(r"(?m)^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?|\x1b\[[0-9;]*[A-Za-z]|\r")


class _Output(Payload):
    title: Text = ""
    summary: Text = ""
    text: Text = ""
    annotations_count: int = 0


class _Run(Identified):
    """A check run, or a job of Actions."""

    name: Text
    conclusion: Text = ""
    html_url: Text = ""
    started_at: Time | None = None
    completed_at: Time | None = None
    app: Text = Field("", validation_alias=AliasPath("app", "slug"))
    output: _Output = Field(default_factory=_Output)

    def replaces(self, other: "_Run") -> bool:
        """Runs of one name that overlap belong to different workflows. One that starts afterwards is a new try."""
        if (self.app, self.name) != (other.app, other.name) or self.id == other.id:
            return False
        return self.started_at is not None and other.completed_at is not None and self.started_at > other.completed_at


class _Annotation(Payload):
    path: Text
    start_line: int | None = None
    annotation_level: Text = ""
    message: Text = ""


class CheckRuns:
    def __init__(self, api: RepositoryApi) -> None:
        self._api = api
        self._reads_jobs = False
        self._details: dict[tuple[int, int | None], str] = {}

    async def failed(self, commit: str) -> list[FailedCheck]:
        runs = await self._runs(commit)
        failed = [run for run in runs if run.conclusion in ("failure", "timed_out")]
        failed = [run for run in failed if not any(other.replaces(run) for other in runs)]
        checks = []
        for place, run in enumerate(sorted(failed, key=lambda run: run.id)):
            detail = await self._detail(run) if place < MAX_DESCRIBED else _output_of(run)
            checks.append(FailedCheck(run.name, detail, run.html_url))
        return checks

    async def _runs(self, commit: str) -> list[_Run]:
        """A token that may not read checks may still read the jobs of Actions. Each refusal counts as a request."""
        if not self._reads_jobs:
            with suppress(Forbidden):
                return await linked_pages(self._api, _Run, f"/commits/{commit}/check-runs", "check_runs")
        self._reads_jobs = False  # until that has worked, so that either permission mends a refusal
        jobs = []
        for workflow in await linked_pages(self._api, Identified, "/actions/runs", "workflow_runs", head_sha=commit):
            jobs += await linked_pages(self._api, _Run, f"/actions/runs/{workflow.id}/jobs", "jobs")
        self._reads_jobs = True
        return [job.model_copy(update={"app": ACTIONS}) for job in jobs]

    async def _detail(self, run: _Run) -> str:
        """It is remembered, since a pull request that stays red is asked about at each poll."""
        key = (run.id, run.completed_at)
        if key not in self._details:
            parts = [_output_of(run), await self._annotations(run), await self._log(run)]
            if len(self._details) >= MAX_REMEMBERED:
                del self._details[next(iter(self._details))]
            self._details[key] = "\n\n".join(filter(None, parts))
        return self._details[key]

    async def _annotations(self, run: _Run) -> str:
        found: list[_Annotation] = []
        if run.output.annotations_count:
            with suppress(Gone, Forbidden):
                found = await self._api.get(list[_Annotation], f"/check-runs/{run.id}/annotations?per_page=100")
        found.sort(key=lambda one: one.annotation_level != "failure")
        lines = [f"{one.path}{if_any(':{}', one.start_line)}: {one.message}" for one in found[:MAX_ANNOTATIONS]]
        return shorten("\n".join(lines), MAX_PART_LENGTH)

    async def _log(self, run: _Run) -> str:
        """Up to its last error, after which a job only cleans up. Empty if it cannot be had."""
        if run.app != ACTIONS:
            return ""
        url = await self._api.location(f"/actions/jobs/{run.id}/logs")
        data = b""
        if url:
            with suppress(ForgeUnavailable):  # a network that lets the API through may not know this host
                data = await self._api.transport.tail(url, _LOG_BYTES)
        log = _LOG_NOISE.sub("", clean(data.decode(errors="replace")))
        before, mark, after = log.rpartition("##[error]")
        if mark:
            log = before + mark + after.partition("\n")[0]
        return if_any("The end of its log:\n{}", log[-MAX_PART_LENGTH:].strip())


def _output_of(run: _Run) -> str:
    parts = [run.output.title, run.output.summary, run.output.text]
    if run.conclusion == "timed_out":
        parts.insert(0, "It ran out of time.")
    return shorten("\n".join(filter(None, parts)), MAX_PART_LENGTH)
