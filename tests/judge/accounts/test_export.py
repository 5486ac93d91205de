"""An export holds all that is the learner's, and nothing else."""

import json

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps

from judge.accounts.export import TABLES
from judge.users.models import User
from submissions.intake.submitting import submit
from submissions.queue import leases
from submissions.worker.kinds import open_work
from tests.support import addition

# Models that belong to a user and are not exported, and why.
LEFT_OUT = {
    "submissions.Job": "It only points at a judging or a run, until that is done.",
    "kept_forms.KeptForm": "It is unsaved work on the site's problems, shown under Admin.",
    "kept_forms.KeptFile": "It is attached to such a form.",
    "account.EmailConfirmation": "It holds a secret key.",
    "socialaccount.SocialToken": "It is empty: no provider's token is kept.",
}
# Columns that are not exported, besides ids and the link to the owner.
WITHHELD = {
    "accounts.User": "password",
    "accounts.ApiToken": "digest",
    "admin.LogEntry": "object_id object_repr change_message",
    "planning.StudyPlan": "stamp",
    "submissions.Submission": "idempotency_key",
    "submissions.Run": "idempotency_key",
    "submissions.Operation": "content_digest file fraction summary notes arguments state",
}


def models_of_a_user():
    """Those that refer to the user, or to a model that does."""
    found, waiting = set(), [User]
    while waiting:
        found.add(target := waiting.pop())
        waiting += [
            model
            for model in apps.get_models(include_auto_created=True)
            if model not in found and any(f.related_model is target for f in model._meta.fields)
        ]
    return found


def download(client, address="/accounts/data/export/"):
    async def read(response):
        return b"".join([chunk async for chunk in response])

    return async_to_sync(read)(client.get(address)).decode()


def test_no_model_that_refers_to_the_user_is_forgotten():
    exported = {table.model._meta.label for table in TABLES.values()}
    assert {model._meta.label for model in models_of_a_user()} - exported == set(LEFT_OUT)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_no_column_is_forgotten(table):
    options = table.model._meta
    named = {lookup.split("__")[0] for lookup in (*table.lookups.values(), table.owner, "id")}
    missing = {field.name for field in options.fields} - named
    assert missing == set(WITHHELD.get(options.label, "").split())


@pytest.mark.parametrize("address", ["/accounts/data/export/", "/api/v1/me/export"])
def test_it_holds_the_learners_own_rows_of_every_table(client, learner, fill, address):
    fill(learner)
    fill(User.objects.create_user("someone-else"))
    assert client.get(address).status_code in (302, 401)
    client.force_login(learner)
    text = download(client, address)
    data = json.loads(text)
    counts = {name: len(data[name]) for name in TABLES}
    assert counts == dict.fromkeys(TABLES, 1) | {"submissions": 3, "judgings": 3}
    assert (data["notes"][0]["text"], data["submissions"][0]["source"]) == (
        "ada's 🐍 note",
        "# ada",
    )
    assert "someone-else" not in text
    assert learner.password not in text
    assert learner.api_tokens.get().digest not in text


def test_a_hidden_case_does_not_leak_through_it(client, learner, problem):
    echo = addition.solution("print(a)", "if a > 99: raise ValueError(a)", "return a + b")
    submit(learner.id, "add", "python", echo)
    work = open_work(leases.claim("a worker", ["python"]))
    work.perform(lambda done: None)
    work.finish()
    client.force_login(learner)
    text = download(client)
    verdicts = [case["verdict"] for case in json.loads(text)["judgings"][0]["cases"]]
    assert verdicts == ["accepted", "accepted", "runtime_error"]
    assert str(addition.SECRET) not in text
