"""Picks the agent that a model's provider calls for."""

from collections.abc import Mapping

from executor.agents.assignment import Assignment
from executor.agents.external.jsonl import Jsonl
from executor.agents.loop import Agent
from executor.agents.providers.connections import Connections
from executor.agents.providers.model import Model
from executor.agents.tools import built_in, narrowed
from executor.core.commands import Outcome


async def run_agent(job: Assignment, connections: Connections, environ: Mapping[str, str]) -> Outcome:
    if job.provider.api == "jsonl":
        return await Jsonl(job).run()
    model = Model(job.provider, job.name, job.key_variable, connections, environ)
    return await Agent(job, model, narrowed(built_in(), job.spec.tools)).run()
