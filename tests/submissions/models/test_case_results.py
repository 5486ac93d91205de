from hypothesis import given, settings
from hypothesis import strategies as st

from problems.grading.results import CaseResult, Verdict
from submissions.models.case_results import pack, unpack

figures = st.integers(0, 2**32 - 1)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.builds(CaseResult, st.sampled_from(Verdict), figures, figures)))
def test_results_come_back_as_they_were_packed(cases):
    assert unpack(pack(cases)) == cases


def test_a_hundred_cases_take_a_few_bytes_each():
    cases = [CaseResult(Verdict.ACCEPTED, n % 7, 9000 + 4 * n) for n in range(100)]
    assert len(pack(cases)) < 500
