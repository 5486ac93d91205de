"""Filters for the panels of the line and the growth."""

from difflib import SequenceMatcher

from django import template

from judge.explanations.plot import lay_out, short_time
from judge.explanations.schemas import JUDGE_FAILED
from problems.analysis.growth.findings import can_measure_growth
from problems.analysis.line.findings import Mend
from sandbox.execution.program import plain_source
from submissions.access import Viewer, growth_of, line_of, may_ask_to_explain
from submissions.explanations.starting import why_no_line, why_not_run
from submissions.models import Judging

register = template.Library()
register.filter("line", line_of)
register.filter("growth", growth_of)
register.filter("plot", lay_out)
register.filter("short_time", short_time)
register.simple_tag(lambda: JUDGE_FAILED, name="judge_failed")


@register.filter
def may_ask_for_line(judging: Judging, viewer: Viewer) -> bool:
    return may_ask_to_explain(viewer, judging) and not why_no_line(judging)


@register.filter
def may_ask_for_growth(judging: Judging, viewer: Viewer) -> bool:
    is_possible = not why_not_run(judging) and can_measure_growth(judging.revision.task)
    return is_possible and may_ask_to_explain(viewer, judging)


@register.filter
def slow_trap(judging: Judging) -> str:
    measurement = growth_of(judging)
    return measurement.findings.trap if measurement else ""


@register.filter
def line_in(mend: Mend, source: str) -> str:
    """Lines are counted as the search counted them."""
    lines = plain_source(source).split("\n")
    return "".join(lines[mend.line - 1 : mend.line]).strip()


@register.filter
def changed_lines(mend: Mend) -> list[tuple[str, str]]:
    """Each with the element that it goes in. The indent that all of them share is left out."""
    before, after = mend.before.splitlines(), mend.after.splitlines()
    indents = [len(each) - len(each.lstrip()) for each in before + after if each.strip()]
    shared = min(indents, default=0)
    rows = []
    for action, start, end, new_start, new_end in SequenceMatcher(
        None, before, after
    ).get_opcodes():
        rows += [("span" if action == "equal" else "del", each) for each in before[start:end]]
        rows += [("ins", each) for each in after[new_start:new_end] if action != "equal"]
    return [(element, text[shared:]) for element, text in rows]
