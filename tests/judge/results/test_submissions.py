"""The list of submissions, one submission, and who may see them."""

from dataclasses import asdict

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from judge.results.views import PAGE_SIZE
from problems.grading.results import CaseDetail, CaseResult, Verdict
from submissions.intake.submitting import start_run
from submissions.models.case_results import pack

ADDRESSES = ["/submissions/{}/", "/submissions/{}/result/", "/problems/add/?submission={}"]


@pytest.mark.parametrize("address", ADDRESSES)
def test_anothers_submission_is_seen_by_staff_alone(client, judged, django_user_model, address):
    address = address.format(judged(source="private", message="private").id)
    assert "private" not in client.get(address).text
    other = django_user_model.objects.create_user("other")
    client.force_login(other)
    assert client.get(address).status_code == 404
    other.is_staff = True
    other.save()
    assert "private" in client.get(address).text


def test_anothers_run_is_not_found(member, problem, django_user_model):
    run = start_run(django_user_model.objects.create_user("other").pk, "add", "python", "pass")
    assert member.get(f"/runs/{run.pk}/result/").status_code == 404
    assert member.get(f"/problems/add/?run={run.pk}").status_code == 404


def test_the_list_holds_ones_own_newest_first_in_pages(member, judged, django_user_model):
    judged(user=django_user_model.objects.create_user("other"))
    own = [judged().id for _ in range(PAGE_SIZE + 1)]
    pages = [member.get("/submissions/", {"page": number}).context["page"] for number in (1, 2)]
    assert [judging.submission_id for page in pages for judging in page] == own[::-1]


@pytest.mark.parametrize("address", ["/submissions/", "/problems/add/"])
def test_more_submissions_take_no_more_queries(member, judged, address):
    def count_queries():
        judged()
        with CaptureQueriesContext(connection) as queries:
            member.get(address)
        return len(queries)

    assert count_queries() == count_queries()


def test_a_submission_shows_each_case_and_the_hint(member, judged):
    cases = [
        CaseResult(Verdict.ACCEPTED, 3, 2048),
        CaseResult(Verdict.TIME_LIMIT_EXCEEDED, 1001, 1),
    ]
    submission = judged(verdict=cases[1].verdict, packed_cases=pack(cases), hint="Think small.")
    page = member.get(f"/submissions/{submission.id}/").text
    for text in ("3 ms", "2.0 MiB", "1,001 ms", "Think small.", "stops at the first case"):
        assert text in page


@pytest.mark.parametrize("verdict", Verdict)
def test_whatever_a_program_wrote_stays_text(member, judged, verdict):
    markup = "<marquee>"
    detail = asdict(CaseDetail(1, verdict, *[markup] * 6))
    submission = judged(
        source=markup, verdict=verdict, message=markup, hint=markup, details=[detail]
    )
    for address in ADDRESSES:
        page = member.get(address.format(submission.id)).text
        assert verdict.label in page
        assert markup not in page
        assert page.count("&lt;marquee&gt;") >= 8
