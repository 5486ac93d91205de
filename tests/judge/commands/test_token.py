from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import call_command

from judge.accounts.tokens import find_owner
from tests.judge.commands.outcomes import assert_refused


def test_commands_that_start_together_on_an_empty_folder_each_print_a_token(empty_site):
    with ThreadPoolExecutor() as threads:
        tokens = set(threads.map(empty_site.token, ["ada", "ada", "grace"]))
    assert len(tokens) == 3
    assert all(token.startswith("ladder_") and len(token.split()) == 1 for token in tokens)


def test_a_bad_username_is_refused(empty_site):
    assert_refused(empty_site.command("token", "two words"), 2, "not a username")


@pytest.mark.django_db(transaction=True)
def test_staff_may_edit_problems_but_not_users(learner):
    call_command("token", "Ada", "--staff", stdout=(out := StringIO()))
    user = find_owner(out.getvalue().strip())
    assert user == learner
    assert user.is_staff
    assert user.has_perms(["problems.change_problem", "submissions.view_submission"])
    assert not user.has_perm("accounts.change_user")
