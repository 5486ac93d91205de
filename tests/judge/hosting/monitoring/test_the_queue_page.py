from datetime import timedelta

import pytest
from django.utils import timezone

from submissions.intake.availability import store_report
from submissions.intake.submitting import submit
from submissions.models import Job, Worker
from tests.support.background import claim

pytestmark = pytest.mark.usefixtures("problem")

PAGE = "/admin/queue/"


def test_the_admin_links_to_it_and_a_learner_is_turned_away(client, admin_client, learner):
    assert f'href="{PAGE}"' in admin_client.get("/admin/").text
    client.force_login(learner)
    assert "login" in client.get(PAGE).url


def test_it_says_what_is_wrong(admin_client, learner):
    store_report("a worker", {"java": {"ok": False, "detail": "<b>javac</b> is missing"}})
    orphan = Job(kind="run", target_id=1, user=learner, language="cpp", turn=1)
    orphan.lease_expires_at = timezone.now() - timedelta(seconds=5)
    orphan.save()
    assert "No worker has reported" not in admin_client.get(PAGE).text
    Worker.objects.update(seen_at=timezone.now() - timedelta(minutes=5))
    page = admin_client.get(PAGE).text
    for words in ("No worker has reported", "Silent for 5 min", "Redis does not", "1 job lost its"):
        assert words in page
    assert "Java: &lt;b&gt;javac" in page


def test_it_lists_the_head_of_the_queue_and_names_users_only_with_permission(
    client, admin_client, learner
):
    ids = [submit(learner.id, "add", "python", "x").id for _ in range(24)]
    claim(Job.Priority.VERDICT)
    page = admin_client.get(PAGE).text
    assert [each for each in ids if f">submission:{each}<" in page] == ids[:21]
    assert "3 more are waiting" in page
    assert ">ada</td>" in page
    learner.is_staff = True
    learner.save()
    client.force_login(learner)
    page = client.get(PAGE).text
    assert f"submission:{ids[0]}" in page
    assert ">ada</td>" not in page
