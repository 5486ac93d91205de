"""The home page of someone who is logged in, and their plan."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from judge.users.models import User
from problems.models import Problem
from submissions.drafts.versions import save_draft
from submissions.planning.models import StudyPlan
from submissions.progress.hints import give_up, open_hint
from submissions.progress.lessons.models import mark_read
from submissions.progress.reviews import start_review


def listed(client):
    rows = client.get("/").context["checklist"].rows
    return [
        row.step.slug + " done" * row.item.is_done + " skipped" * row.is_skipped for row in rows
    ]


def words(client, address="/"):
    return " ".join(re.sub("<[^>]+>", "", client.get(address).text).split())


def plan(client, day="2031-03-17", hours=7, weekdays=range(7)):
    return client.post("/plan/", {"interview_on": day, "hours_a_week": hours, "weekdays": weekdays})


def skip(client, key, skipped="true"):
    return client.post("/today/skip/", {"step": key, "skipped": skipped}, follow=True)


def test_a_new_account_starts_at_the_first_pattern_and_is_told_why(member, work):
    assert listed(member) == ["sums", "s1", "s3", "s4"]
    assert "S1 Easy 20 min The way into Sums." in words(member)
    assert "Carry on" not in words(member)


def test_the_list_holds_still_until_it_is_done_and_then_offers_more(member, learner, work, clock):
    listed(member)
    work["s3"].fail(), work["s3"].fail(), work["s3"].fail(), work["s3"].solve()
    member.post("/today/more/")
    assert listed(member) == ["sums", "s1", "s3 done", "s4"]
    work["s1"].solve(), work["s4"].solve(), mark_read(learner.id, "sums", True)
    assert "That is all for today." in words(member)
    member.post("/today/more/"), member.post("/today/more/")
    assert listed(member) == ["sums done", "s1 done", "s3 done", "s4 done", "trees", "t1"]
    clock.advance(days=1)
    assert listed(member) == ["s3", "trees", "t1", "t2", "t3"]


def test_a_review_is_ticked_off_and_those_beyond_five_are_counted(member, work, clock):
    for practice in work.values():
        practice.solve()
    assert "You have solved every problem." in words(member)
    clock.advance(days=30)
    assert listed(member) == ["s1", "s2", "s3", "s4", "s5"]
    start_review(*work["s2"].ids)
    assert words(member).count("3 other reviews are due") == 1
    work["s2"].solve()
    assert listed(member) == ["s1", "s2 done", "s3", "s4", "s5"]


def test_it_carries_on_with_the_latest_unsolved_draft_or_attempt(member, work):
    work["t2"].fail()
    assert "Carry on with T2 1 attempt so far. You stopped just now." in words(member)
    save_draft(*work["s1"].ids, "python", "# begun")
    save_draft(*work["s4"].ids, "python", None)
    assert "Carry on with S1 Your draft is waiting." in words(member)
    skip(member, "problem:s1")
    assert "Carry on with S1" not in words(member)
    work["s1"].solve()
    assert "Carry on with T2" in words(member)
    start_review(*work["s1"].ids), work["s1"].fail()
    assert "Carry on with S1 Your review is under way." in words(member)
    Problem.objects.filter(slug__in=["s1", "t2"]).update(is_hidden=True)
    assert "Carry on" not in words(member)


def test_a_skip_can_be_undone_and_otherwise_lasts(member, work, clock):
    skip(member, "lesson:sums"), skip(member, "problem:s1"), skip(member, "problem:s3")
    skip(member, "problem:s3", "false")
    assert listed(member) == ["sums skipped", "s1 skipped", "s3", "s4"]
    assert "no longer on the list" in skip(member, "problem:t3").text
    clock.advance(days=1)
    assert listed(member) == ["s2", "s3", "s4"]


def test_a_review_stays_skipped_for_the_day_when_the_plan_changes(member, work, clock):
    work["s1"].solve()
    clock.advance(days=30)
    skip(member, "review:s1")
    plan(member, "2031-05-01")
    assert listed(member)[0] == "s1 skipped"
    clock.advance(days=1)
    assert listed(member)[0] == "s1"


def test_a_plan_can_be_made_changed_and_dropped_and_what_was_done_stays_ticked(member, work):
    assert plan(member).url == "/"
    assert listed(member) == ["sums", "s1", "s3"]
    assert "14 days to your interview" in words(member)
    assert "Everything fits." in words(member)
    work["s1"].solve()
    plan(member, "2031-03-05", 7)
    assert listed(member)[0] == "s1 done"
    assert "2 of your 7 unsolved problems fit." in words(member)
    assert "What does not fit5 problems SumsS4, S2, S5 TreesT2, T3" in words(member, "/plan/")
    member.post("/plan/drop/")
    assert listed(member) == ["s1 done", "sums", "s3", "s4"]


@pytest.mark.parametrize(
    ("day", "hours", "error"),
    [
        ("2031-03-02", "5", "That day has passed: today is 3 March 2031."),
        ("2031-03-03", "5", "That is today"),
        ("9999-12-31", "5", "A plan covers a year at most"),
        ("04/05/2031", "5", "Give a real date"),
        ("", "5", "Give the date of your interview."),
        *[("2031-04-01", hours, "from 1 to 60") for hours in ("0", "61", "2.5")],
    ],
)
def test_a_bad_goal_is_explained_and_what_was_typed_is_kept(member, day, hours, error):
    page = plan(member, day, hours).text
    assert error in page
    assert all(f'value="{typed}"' in page for typed in (day, hours) if typed)
    assert StudyPlan.objects.get().goal is None


def test_a_day_off_is_empty_unless_they_ask_and_puts_nobody_behind(member, work, clock):
    assert "Choose at least one day." in plan(member, weekdays=[]).text
    assert "over 12 hours a day" in plan(member, hours=25, weekdays=[5, 6]).text
    plan(member, hours=2, weekdays=[2, 5])
    assert "A day of rest." in words(member)
    member.post("/today/more/")
    assert listed(member) == ["sums", "s1"]
    clock.advance(days=2)
    assert listed(member) == ["sums", "s1", "s3"]
    assert "behind," not in words(member)


def test_days_are_the_learners_own_and_do_not_go_back(member, work):
    member.cookies["ladder_zone"] = "Pacific/Auckland"
    assert "That is today" in plan(member, "2031-03-04").text
    assert "Tuesday 4 March" in words(member)
    member.cookies["ladder_zone"] = "America/Lima"
    assert "Tuesday 4 March" in words(member)


def test_it_says_where_it_leans_and_ignores_help_taken_after_a_solve(member, work):
    open_hint(*work["s1"].ids, 1, 3), work["s1"].fail(), give_up(*work["s1"].ids)
    work["s1"].solve(), work["t1"].solve(), give_up(*work["t1"].ids)
    open_hint(*work["t1"].ids, 1, 3), open_hint(*work["t1"].ids, 2, 3)
    assert listed(member) == ["sums", "s2", "s3", "s4"]
    assert "hard going. Sums1 failed submission, 1 hint and 1 editorial Your" in words(member)


def test_it_says_when_they_have_fallen_behind(member, work, clock):
    plan(member, "2031-03-10")
    listed(member)
    clock.advance(days=3)
    assert re.search(r"You were \d problems behind.*leaves out \d more problems", words(member))
    assert listed(member)[:2] == ["sums", "s1"]


def test_the_day_of_the_interview_has_only_a_warm_up_and_life_goes_on(member, work, clock):
    work["s3"].solve(), work["s1"].solve()
    plan(member, "2031-03-04")
    assert "Your interview is tomorrow" in words(member)
    clock.advance(days=1)
    assert "Good luck!" in words(member)
    assert listed(member) == ["s1"]
    clock.advance(days=1)
    assert "Your plan ended on 4 March." in words(member)
    assert listed(member) == ["s4", "trees", "t1", "t2"]


def test_a_hidden_problem_leaves_the_list_at_once(member, work):
    listed(member), work["s1"].solve()
    Problem.objects.filter(slug="s3").update(is_hidden=True)
    assert listed(member) == ["s1 done", "sums", "s2", "s4"]


def test_with_no_roadmap_the_sites_problems_are_planned_as_they_arrive(member, request):
    plan(member)
    assert "This site has no problems yet." in words(member)
    request.getfixturevalue("problem")
    assert listed(member) == ["add"]
    assert "Today Add Easy" in words(member, "/plan/")


def test_another_learner_has_a_list_of_their_own(member, work):
    plan(member), skip(member, "problem:s1"), work["s3"].fail()
    other = Client()
    other.force_login(User.objects.create_user("otto"))
    assert listed(other) == ["sums", "s1", "s3", "s4"]
    assert "Carry on" not in words(other)


def test_the_number_of_queries_is_fixed(member, work, clock):
    def count(address):
        with CaptureQueriesContext(connection) as queries:
            assert member.get(address).status_code == 200
        return len(queries)

    def on_a_new_day():
        listed(member)
        clock.advance(days=10)
        return count("/"), count("/"), count("/plan/")

    plan(member, "2031-06-01")
    work["t3"].fail(), work["t2"].solve()
    with_little = on_a_new_day()
    for slug in ("s1", "s2", "s3", "s4", "t1"):
        work[slug].fail(), work[slug].solve(), start_review(*work[slug].ids), work[slug].solve()
        save_draft(*work[slug].ids, "python", "# kept")
    assert on_a_new_day() == with_little == (20, 14, 8)
