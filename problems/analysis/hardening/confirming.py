"""Puts the offer through the ordinary grader, so that the report rests on real verdicts."""

from dataclasses import replace

from problems.analysis.hardening.context import Context, confirm
from problems.analysis.hardening.report import HardenReport, Survivor, SuspectResult
from problems.analysis.hardening.state import Hardening, MutantTarget, Suspect
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Probe
from problems.analysis.slicing import Deadline
from problems.analysis.verification.matrix import SAFE_SHARE, Row, fill_row, limit_ms
from problems.grading.results import Verdict
from sandbox.text import printable

_STEP_SECONDS = 1.5
_LONGEST_LEAD_SECONDS = 5
_QUOTED_CHARACTERS = 200


def check_offer(context: Context, state: Hardening) -> bool:
    """Withdraws each case that an accepted solution fails. Returns whether all have run."""
    task, solutions = context.package.task, {e.path: e for e in context.package.solutions}
    state.accepted_rows = state.accepted_rows or [
        Row(path, solution.language) for path, solution in solutions.items() if solution.is_accepted
    ]

    def waiting() -> list[Row]:
        return [
            row for row in state.accepted_rows if row.can_run and len(row.cells) < len(state.offer)
        ]

    def run(_: Explorer, row: Row) -> None:
        row.note = ""
        fill_row(row, task, cases, solutions[row.path], deadline)
        if not row.can_run:
            state.warnings.append(f"{row.path} was not run on the new cases: {row.note}")

    cases = state.offer
    rows, deadline = waiting(), Deadline(_STEP_SECONDS)
    context.map_until(deadline, run, rows)
    for row in rows:
        _withdraw_failed(context, state, row, SAFE_SHARE * limit_ms(task, row.language))
    return not waiting()


def _withdraw_failed(context: Context, state: Hardening, row: Row, safe_ms: float) -> None:
    cells = enumerate(row.cells)
    failed = [i for i, c in cells if c.verdict is not Verdict.ACCEPTED or c.time_ms > safe_ms]
    if failed and not any(each.startswith(f"{row.path} ") for each in state.warnings):
        verdict = row.cells[failed[0]].verdict
        fault = (
            "is near the time limit" if verdict is Verdict.ACCEPTED else f"gets “{verdict.label}”"
        )
        quoted = _quote(context, state.offer[failed[0]].data.input)
        state.warnings.append(
            f"{row.path} {fault} on {quoted}, so such cases are "
            "left out. Either it or the reference is at fault, or validate allows too much."
        )
    for index in reversed(failed):
        del state.offer[index]
        for each in state.accepted_rows:
            del each.cells[index : index + 1]


def confirm_catches(context: Context, state: Hardening) -> bool:
    """Grades some more survivors and suspects on the offer. Returns whether all are settled."""
    if state.claims:
        _grade_claims(context, state)
        return False
    names = {case.data.input: case.name for case in state.offer}
    probes = [Probe(case.data, state.offer_seconds[case.name]) for case in state.offer]
    heaviest = sorted(probes, key=lambda probe: probe.seconds)[-1:]
    targets: list[MutantTarget | Suspect] = [*state.suspects, *state.mutants]
    waiting = [each for each in targets if not (each.is_caught_before or each.is_settled)]

    def run(explorer: Explorer, target: MutantTarget | Suspect) -> None:
        if isinstance(target, Suspect):
            lead = target.broken_by
            leads = [lead] if lead and lead.data.input in names else probes
        else:
            runner, limit = (
                context.runner_of(target, explorer.prober),
                Deadline(_LONGEST_LEAD_SECONDS),
            )
            failure = explorer.prober.first_failure(runner, probes, limit, target.needs_patience)
            leads = [failure.probe, *heaviest] if failure else []
        if leads and (
            confirmed := confirm(context.package.task, context.solution_of(target), leads)
        ):
            target.caught_by, target.verdict = names[confirmed[0].data.input], confirmed[1]
        elif leads and isinstance(target, MutantTarget) and not target.needs_patience:
            # It was merely slow there, and may yet be wrong on a later case.
            target.needs_patience = True
            return
        target.is_settled = True

    context.map_until(Deadline(_STEP_SECONDS), run, waiting)
    return all(each.is_settled for each in waiting)


def _grade_claims(context: Context, state: Hardening) -> None:
    """A case says that it kills a mutant only once the grader has rejected that mutant on it."""
    positions = {case.name: index for index, case in enumerate(state.offer)}

    def run(_: Explorer, name: str) -> None:
        target = state.mutants[state.claims.pop(name)]
        if name not in positions:
            return
        case = state.offer[positions[name]]
        if confirmed := confirm(
            context.package.task, context.solution_of(target), [Probe(case.data)]
        ):
            target.caught_by, target.verdict, target.is_settled = name, confirmed[1], True
            reason = f"Kills the mutant at {target.mutant.describe(context.source)}."
            state.offer[positions[name]] = replace(case, description=reason)

    context.map(run, list(state.claims)[: context.workers])


def conclude(context: Context, state: Hardening) -> HardenReport:
    scored = [each for each in state.mutants if not each.is_guide]
    alive = [each.mutant for each in scored if each.is_survivor and not each.caught_by]
    alive.sort(key=lambda mutant: (mutant.start, mutant.text))
    warnings = list(state.warnings)
    if state.unanswered:
        case_input, error = state.unanswered
        warnings.append(
            f"The reference fails on {_quote(context, case_input)}: "
            f"{printable(error, _QUOTED_CHARACTERS)}. "
            "Mend it, or have validate refuse such inputs."
        )
    return HardenReport(
        mutants=len(scored),
        killed_before=sum(each.is_caught_before for each in scored),
        killed_after=len(scored) - len(alive),
        cases=tuple(replace(case, description=printable(case.description)) for case in state.offer),
        survivors=tuple(
            Survivor(
                printable(m.describe(context.source)), m.line, printable(m.diff(context.source))
            )
            for m in alive
        ),
        suspects=tuple(
            SuspectResult(each.name, each.caught_by, each.verdict)
            for each in state.suspects
            if not each.is_caught_before
        ),
        warnings=tuple(warnings),
        inputs_tried=state.inputs_tried,
    )


def _quote(context: Context, case_input: bytes) -> str:
    return printable(context.style.input_on_one_line(printable(case_input)), _QUOTED_CHARACTERS)
