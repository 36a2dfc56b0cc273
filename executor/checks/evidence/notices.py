"""The warnings about a change, as its owner and its agent read them."""

from collections.abc import Sequence

from executor.checks.evidence.assessment import Assessment
from executor.core.evidence import CHECK_CHANGED, FLAKY_CHECK, NO_CHANGES, OLD_TESTS_FAIL, STRAY_FILES, Evidence
from executor.core.state import Notice
from executor.core.text import if_any, listed

_FLAKY = "The check both failed and passed on the same files, so its result depends on something else."


def about_the_check(evidence: Evidence, assessment: Assessment, *, flaky: bool) -> list[Notice]:
    found = []
    if evidence.empty:
        found.append(Notice(NO_CHANGES, "The task has changed no files."))
    if evidence.runs.old_tests == "failed":
        paths = listed(list(assessment.old_versions))
        found.append(Notice(OLD_TESTS_FAIL, f"The check passes only with the change's own version of {paths}."))
    changed = if_any("The task changes files that say how checks run: {}. ", listed(assessment.check_files))
    removed = if_any("The task removes tests from {}.", listed(assessment.removed_tests))
    if changed or removed:
        found.append(Notice(CHECK_CHANGED, (changed + removed).strip()))
    if flaky:
        found.append(Notice(FLAKY_CHECK, _FLAKY))
    return found


def about_strays(strays: Sequence[str]) -> list[Notice]:
    if not strays:
        return []
    return [Notice(STRAY_FILES, f"The change has files that may not belong in it: {listed(strays)}.")]
