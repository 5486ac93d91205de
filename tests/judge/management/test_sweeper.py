from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from judge.users.models import CountedEvent
from submissions.worker import sweeper


class OnePassError(Exception):
    pass


def test_it_clears_the_logins_and_counts_that_have_run_out(db, monkeypatch):
    def stop(_):
        raise OnePassError

    for key, hours in (("over", -1), ("live", 1)):
        end = timezone.now() + timedelta(hours=hours)
        Session.objects.create(session_key=key, expire_date=end)
        CountedEvent.objects.create(key=key, expires_at=end)
    monkeypatch.setattr(sweeper, "_PASS_SECONDS", 0)
    monkeypatch.setattr(sweeper, "_TIDY_SECONDS", 0)
    monkeypatch.setattr(sweeper, "show_life", stop)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(OnePassError):
        call_command("sweeper", "--prepared")
    assert [Session.objects.get().session_key, CountedEvent.objects.get().key] == ["live"] * 2
