"""Cases and solutions that were stored before they had keys."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from problems.store.drafts import open_draft
from problems.store.publishing import content_digest


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_each_gets_a_key_of_its_own_which_its_copy_in_the_draft_shares(problem):
    with open_draft(problem) as draft:
        pass
    newest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    MigrationExecutor(connection).migrate([("problems", "0003_listing_stamp")])
    MigrationExecutor(connection).migrate(newest)
    before, after = (
        [item.key for item in (*revision.cases.all(), *revision.solutions.all())]
        for revision in (problem.published_revision, draft)
    )
    assert (before, len(set(before))) == (after, 6)
    assert content_digest(draft) == problem.published_revision.content_digest
