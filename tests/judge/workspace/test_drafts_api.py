"""Drafts are kept with the account, and a save never costs an earlier text."""

import json

import pytest

from submissions.drafts.versions import LARGEST_DRAFT_BYTES, MOST_VERSIONS
from submissions.progress.reviews import end_review, start_review

ROUTE = "/api/v1/me/drafts/add"


def save(api, text, kind="python", **more):
    return api.put(f"{ROUTE}/{kind}", {"text": text, **more}, content_type="application/json")


def drafts(api, review=""):
    items = api.get(ROUTE, {"review": review}).json()["items"]
    return {each["kind"]: each["text"] for each in items}


def history(api):
    return [each["text"] for each in api.get(f"{ROUTE}/python").json()["items"]]


def test_each_language_has_its_own_draft_and_nobody_else_sees_it(api, client_of, admin_user):
    save(api, "# 🐍")
    save(api, "// java", "java")
    assert drafts(api) == {"python": "# 🐍", "java": "// java"}
    assert drafts(client_of(admin_user)) == {}
    assert history(client_of(admin_user)) == []


def test_saves_under_one_key_are_one_version_and_a_new_key_keeps_it(api):
    save(api, "a", key="first")
    save(api, "ab", key="first")
    save(api, None, key="reset")
    assert history(api) == [None, "ab"]


def test_a_save_that_arrives_late_joins_the_history_and_covers_nothing(api):
    save(api, "newer", key="laptop", typed_at_ms=2000)
    assert save(api, "older", key="phone", typed_at_ms=1000).json() == {"is_current": False}
    save(api, "overtaken", key="laptop", typed_at_ms=1500)
    assert history(api) == ["newer", "older"]


def test_a_save_with_no_time_is_the_draft_even_after_a_clock_that_ran_ahead(api):
    save(api, "ahead", typed_at_ms=2**50)
    assert save(api, "now").json() == {"is_current": True}


def test_the_history_is_short_and_holds_no_text_twice(api):
    for number in [*range(MOST_VERSIONS + 5), 20]:
        save(api, str(number))
    assert history(api) == ["20", "24", "23", "22", "21", *map(str, range(19, 4, -1))]


def test_a_late_version_outlasts_the_saves_that_follow_it(api):
    for number in range(MOST_VERSIONS):
        save(api, str(number))
    save(api, "from an old browser", typed_at_ms=0)
    save(api, "next")
    assert history(api)[::19] == ["next", "from an old browser"]


def test_late_versions_never_push_out_the_draft(api):
    save(api, "the draft")
    for number in range(MOST_VERSIONS + 1):
        save(api, str(number), typed_at_ms=0)
    assert drafts(api) == {"python": "the draft"}


def test_a_save_is_told_when_its_review_is_over(api, practice):
    practice.solve()
    review = start_review(*practice.ids).review_name
    assert save(api, "a", review=review).json() == {"is_current": True}
    end_review(*practice.ids)
    assert save(api, "b", review=review).json() == {"is_current": False}


def test_reviews_never_push_out_the_draft(api):
    save(api, "the draft")
    for number in range(MOST_VERSIONS + 1):
        save(api, str(number), review="1.5")
    assert drafts(api) == {"python": "the draft"}
    assert drafts(api, "1.5") == {"python": str(MOST_VERSIONS)}
    assert drafts(api, "2.5") == {}


@pytest.mark.parametrize(
    ("kind", "text", "status", "cause"),
    [
        ("cobol", "x", 400, "no draft of 'cobol'"),
        ("python", "a\n\0", 400, "U+0000 on line 2"),
        ("python", "x" * (LARGEST_DRAFT_BYTES + 1), 413, "1 MiB"),
        ("inputs", json.dumps({"isOwn": True, "texts": [""] * 11}), 400, "1 to 10 `texts`"),
        ("inputs", "[" * 100_000, 400, "JSON object"),
    ],
    ids=["language", "NUL", "size", "count", "nesting"],
)
def test_a_refusal_names_its_cause_and_leaves_the_draft(api, kind, text, status, cause):
    save(api, "kept")
    reply = save(api, text, kind)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True)
    assert drafts(api) == {"python": "kept"}
