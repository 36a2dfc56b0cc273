"""What an attempt does: prepare, execute and verify, or the step's `reconcile` or `undo`."""

import re
from dataclasses import replace

from loguru import logger

from executor.agents.assignment import Assignment
from executor.agents.external.jsonl import TRY_LATER
from executor.agents.factory import run_agent
from executor.core.commands import Outcome
from executor.core.errors import Invalid
from executor.core.kinds import StepKind
from executor.core.log import EntryType
from executor.core.rules.gates import approval_gate, match_choice
from executor.core.status import Ending, Job, Phase, Reason
from executor.core.text import one_line
from executor.daemon.attempt.worker import Worker
from executor.daemon.attempt.workplace import Workplace
from executor.processes.children import CannotStart, supervised
from executor.sandbox.files import Files

OUTPUT_LIMIT = 100_000  # fits in an environment variable
_NOT_FOUND = " (Commands get the node's PATH, not the submitter's. Give the full path, or install it in `prepare`.)"


async def run_attempt(worker: Worker) -> None:
    lease = worker.attempt.lease
    outcome = Outcome(Ending.KILLED, "A fault in the executor itself; the node's log has details.")
    recorded = False
    try:
        async with (
            supervised(lease, worker.services.state.run_folder(lease)) as processes,
            Workplace(worker, processes) as place,
        ):
            outcome = await worker.perform(_Phases(worker, place).run)
            await processes.kill_all()
            await worker.record(await place.wrap_up(replace(outcome, proven_dead=processes.all_gone)))
            recorded = True
    except Exception as error:  # or the attempt would stay open, with nobody working on it
        logger.bind(task=worker.task.id).opt(exception=error).error("The end of an attempt went wrong.")
        if not recorded:
            await worker.record(replace(outcome, proven_dead=False))


class _Phases:
    def __init__(self, worker: Worker, place: Workplace) -> None:
        self._worker = worker
        self._place = place

    async def run(self) -> Outcome:
        step = self._worker.step
        spec = self._worker.spec
        await self._place.ready()
        if step.job is not Job.ACTION:
            command = spec.undo if step.job is Job.UNDO else spec.reconcile
            return await self._command(step.job.value, command or "", step.output)
        if step.progress.phase is Phase.PREPARE and (stopped := await self._prepare()):
            return stopped
        done = Outcome(Ending.SUCCEEDED, text=step.progress.text, choice=step.progress.choice)
        if step.progress.phase is not Phase.VERIFY:
            done = await (self._agent() if spec.kind is StepKind.AGENT else self._run())
        return await self._verify(done) if done.ending is Ending.SUCCEEDED else done

    async def _verify(self, done: Outcome) -> Outcome:
        worker = self._worker
        spec = self._worker.spec
        no_choice = spec.choices and done.choice is None
        # The commit of a git workspace takes time, and what has been done once must be stored before it.
        slow_end = spec.once and worker.task.workspace.kind == "git"
        if not (spec.verify or no_choice or slow_end or worker.step.progress.phase is Phase.VERIFY):
            return done
        await worker.progress(Phase.VERIFY, done=done)
        if no_choice:
            problem = f"The last line of the step's output was not one of: {', '.join(spec.choices)}."
            worker.journal.add(EntryType.TOOL_ERROR, problem, tool="choices")
            return Outcome(Ending.FAILED, problem, check_failed=True)
        if not spec.verify:
            return done
        check = await self._command("verify", spec.verify, done.choice or done.text)
        return done if check.ending is Ending.SUCCEEDED else replace(check, ending=Ending.FAILED)

    async def _prepare(self) -> Outcome | None:
        worker = self._worker
        spec = self._worker.spec
        if await self._unapproved():
            return Outcome(Ending.UNAPPROVED)
        if spec.prepare:
            tree = worker.task.workspace.tree
            outcome = await self._command("prepare", spec.prepare)
            if outcome.ending is not Ending.SUCCEEDED:
                return outcome
            # What `prepare` itself writes is covered; what a parallel step wrote meanwhile is not.
            if (worker.task.workspace.tree != tree or not worker.alone) and await self._unapproved():
                return Outcome(Ending.UNAPPROVED)
        if spec.prepare or spec.wants or spec.approval:  # otherwise no rule needs to know, and a commit is saved
            await worker.progress(Phase.EXECUTE)
        return None

    async def _unapproved(self) -> bool:
        """Whether the files of a git workspace are no longer those that were approved."""
        worker = self._worker
        if not (worker.spec.approval and (tree := await self._place.tree())):
            return False
        as_it_is = replace(worker.task, workspace=replace(worker.task.workspace, tree=tree))
        return approval_gate(as_it_is, worker.step, 0).digest != worker.step.effect.granted

    async def _run(self) -> Outcome:
        spec = self._worker.spec
        outcome = await self._command("run", spec.body)
        return replace(outcome, choice=match_choice((outcome.text or "").rpartition("\n")[2], spec.choices))

    async def _command(self, name: str, command: str, output: str | None = None) -> Outcome:
        worker = self._worker
        journal = self._worker.journal
        authors_own = name in ("run", "undo", "reconcile") or worker.spec.kind is not StepKind.AGENT
        shell = await self._place.shell(authors_own=authors_own, output=output)
        shell = shell.with_readable(re.findall(r"[^\s'\";=<>|&()]+", command))
        # `reconcile` only looks, and its "no" is no tool error.
        start, good, bad = (
            (EntryType.NOTE,) * 3
            if name == "reconcile"
            else (EntryType.TOOL, EntryType.TOOL_RESULT, EntryType.TOOL_ERROR)
        )
        journal.add(start, worker.masker.mask(command), tool=name)
        await (worker.set_acting("step") if name == "run" and worker.spec.once else journal.flush())
        try:
            result = await shell.run(command, limit=OUTPUT_LIMIT, merge_stderr=name != "run")
        except CannotStart as error:
            journal.add(bad, str(error), tool=name)
            raise
        assert result.exit
        if result.ok:
            journal.add(good, result.output, tool=name)
            return Outcome(Ending.SUCCEEDED, text=result.stdout.strip())
        journal.add(bad, f"{result.output}\n[{result.exit}]".lstrip("\n"), tool=name)
        detail = one_line(worker.masker.mask(result.output[-600:]) or command, 600)
        message = f"`{name}` failed ({result.exit}): {detail}" + (_NOT_FOUND if result.exit.code == 127 else "")
        if name == "run" and result.exit.code == TRY_LATER:
            return Outcome(Ending.THROTTLED, f"The command asked to be tried later ({result.exit}).")
        ending = Ending.KILLED if result.exit.signalled else Ending.FAILED
        return Outcome(ending, message, check_failed=True, exit_code=result.exit.code)

    async def _agent(self) -> Outcome:
        worker = self._worker
        config = self._worker.config
        model = self._worker.attempt.model
        if model is None:
            hint = "Unblock it with --model PROVIDER/NAME, or after you have set EXECUTOR_MODEL and reloaded the node."
            raise Invalid("no_model", f"The task names no model, and the node has no default. {hint}")
        provider, name = config.provider(model)
        job = Assignment(
            spec=worker.spec,
            model=model,
            name=name,
            provider=provider,
            key_variable=config.key_variable(model),
            max_turns=worker.limits.max_turns,
            cutoff=worker.services.engine.policy.cutoff,
            tool_timeout_s=config.settings.tool_timeout / 1000,
            journal=worker.journal,
            shell=await self._place.shell(),
            files=Files(self._place.path, worker.services.private),
            environ=config.environ,
            supervisor=worker,
        )
        outcome = await run_agent(job, worker.crew.connections, config)
        return self._after_throttling(model, outcome) if outcome.ending is Ending.THROTTLED else outcome

    def _after_throttling(self, model: str, outcome: Outcome) -> Outcome:
        worker = self._worker
        others = [one for step in worker.task.steps.values() for one in step.attempts if one.model and one.outcome]
        first_contact = not worker.journal.has_new_reply and all(one.outcome is Ending.BLOCKED for one in others)
        if worker.crew.foreground and outcome.reason is Reason.PROVIDER_UNREACHABLE and first_contact:
            return Outcome(Ending.BLOCKED, outcome.message, reason=outcome.reason)
        # Not the step's own, growing wait: one request that a provider keeps refusing must not hold up all others.
        policy = worker.services.engine.policy
        worker.crew.cooldowns.start(model, min(outcome.retry_after_ms or policy.backoff(), policy.provider_wait_ms))
        return outcome
