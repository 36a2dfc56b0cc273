"""The report and the metrics."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from executor.api import dependencies as deps
from executor.api.account.report import compile_report
from executor.api.replies import reply
from executor.api.routes.tasks import Since, moment
from executor.core.errors import Refused
from executor.core.text import clean
from executor.formats.report import Report

router = APIRouter(tags=["reports"])


@router.get("/v1/report", response_model=Report)
async def report(
    store: deps.StoreDep, policy: deps.PolicyDep, mask: deps.MaskDep, since: Since = None, group: str | None = None
) -> Response:
    """What needs a person, each ticket, spending and each model's record, over the tasks submitted since a time."""
    return reply(await compile_report(store, moment(since, store.now()), group and clean(group), mask, policy))


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(scrape: deps.Scrape) -> Response:
    """For Prometheus. Counters are this node's, since its start; the queue is the whole installation's."""
    if scrape is None:
        raise Refused("no_live_node", "Only a running node has metrics. Start one with `executor serve`.")
    return Response(await scrape(), media_type="text/plain; version=0.0.4")
