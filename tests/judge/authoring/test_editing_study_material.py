"""The admin's study screen, filled in as a browser would post it."""

from html.parser import HTMLParser

import pytest
import yaml

from problems.definition.study_material import Study
from problems.models import Problem
from problems.store.bundled import CATALOGUE
from problems.store.storing import store_package
from tests.support import addition

STUDY = {"hints": ["One", "Two", "Three"], "editorial": {"insight": "Add."}, "other_tool": 1}


class OpenForm(HTMLParser):
    """The screen as one admin opened it."""

    def __init__(self, client, problem):
        super().__init__()
        self.client, self.address = client, f"/admin/problems/problem/{problem.pk}/study/"
        self._take(client.get(self.address))

    def save(self, changes):
        reply = self.client.post(self.address, self.values | changes, follow=True)
        self._take(reply)
        return reply.text

    def _take(self, reply):
        self.values, self._area = {}, None
        self.feed(reply.text)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self._area = named["name"] if tag == "textarea" else None
        if tag in ("input", "textarea") and named.get("type") != "checkbox":
            self.values[named["name"]] = named.get("value", "")

    def handle_data(self, data):
        if self._area:
            self.values[self._area] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._area = None


@pytest.fixture
def problem(db):
    return store_package(addition.package(study=STUDY), publish=True, bundled_fingerprint="x")


@pytest.fixture
def form(admin_client, problem):
    return OpenForm(admin_client, problem)


def stored():
    return Problem.objects.get().study


def test_an_edit_is_live_at_once_with_no_new_revision_and_marks_the_problem_edited(form):
    approach = {"title": "Plus", "steps": "Read.\r\n\r\nAdd.", "time": "1", "space": "1"}
    approach["solutions"] = "accepted/sum.py"
    form.save(
        {"hints-0-remove": "on", "hints-3-text": "New", "hints-3-place": "2", "companies": "A\r\nB"}
        | {"drawing": "{name: grid, rows: a}", "also_called": " Sum\r\n\r\nPlus"}
        | {f"approaches-0-{key}": text for key, text in approach.items()}
    )
    problem = Problem.objects.get()
    assert (problem.is_edited, problem.revisions.count()) == (True, 1)
    approach |= {"steps": ["Read.", "Add."], "solutions": ["accepted/sum.py"]}
    assert problem.study == {
        "hints": ["New", "Two", "Three"],
        "companies": ["A", "B"],
        "also_called": ["Sum", "Plus"],
        "drawing": {"name": "grid", "rows": "a"},
        "editorial": {"insight": "Add.", "approaches": [approach]},
        "other_tool": 1,
    }


def test_the_flagships_material_passes_through_the_form_unchanged(admin_client, problem):
    practice = yaml.safe_load((CATALOGUE / "snakes-and-ladders/practice.yaml").read_text())
    study = {key: practice[key] for key in Study.model_fields if key in practice}
    Problem.objects.update(study=study)
    form = OpenForm(admin_client, problem)
    assert "Nothing was changed." in form.save({})
    assert not Problem.objects.get().is_edited

    for time in ("Quick", study["editorial"]["approaches"][1]["time"]):
        assert "Changed approaches." in form.save({"approaches-1-time": time})
    assert Study.model_validate(stored()) == Study.model_validate(study)


def test_two_admins_who_edit_different_parts_both_keep_their_edits(admin_client, problem, form):
    other = OpenForm(admin_client, problem)
    other.save({"hints-0-text": "Theirs"})
    form.save({"insight": "Mine"})
    assert (stored()["hints"][0], stored()["editorial"]["insight"]) == ("Theirs", "Mine")


def test_two_admins_who_edit_one_list_are_shown_each_others_text(admin_client, problem, form):
    OpenForm(admin_client, problem).save({"hints-0-remove": "on", "hints-2-text": "Theirs"})
    page = form.save({"hints-1-text": "Mine"})
    assert "someone else changed this" in page
    assert "Theirs" in page
    assert (stored()["hints"], form.values["hints-1-text"]) == (["Two", "Theirs"], "Mine")
    form.save({"hints-0-remove": "on", "hints-2-text": "Theirs"})
    assert stored()["hints"] == ["Mine", "Theirs"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"link-0-title": "X", "link-0-url": "javascript:alert(1)"}, "link.url: should be a web"),
        ({"approaches-0-title": "Plus"}, "approaches.1.time: is required"),
        ({"insight": "", "pattern": "Sums"}, "editorial.insight: is required"),
        ({"traps-0-title": "Odd", "traps-0-input": "[1"}, "Odd: input:"),
        ({"drawing": "{name: grid, rows: c}"}, "the input has no c"),
        ({"drawing": "{name: ["}, "This is not YAML"),
        ({"hints-0-text": "a\0"}, "Null characters"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_is_kept(form, changes, reason):
    assert reason in form.save(changes)
    assert form.values.items() >= changes.items()
    assert stored() == STUDY


def test_staff_without_the_permission_cannot_read_it(client, learner, problem):
    learner.is_staff = True
    learner.save()
    client.force_login(learner)
    assert client.get(f"/admin/problems/problem/{problem.pk}/study/").status_code == 403
