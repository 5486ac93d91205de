"""Answers that were stored by a question's name alone, with no choice."""

import json

import pytest

from tests.judge.hosting.backups.tables import run_in
from tests.support.sample_material import LESSON

MIGRATE = f"""
import json
from datetime import UTC, datetime
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from judge.users.models import User
from judge.lessons.views import Reply, parts_of
from problems.lessons.models import Lesson
from submissions.progress.lessons.models import LessonProgress
from submissions.progress.lessons.standing import Standings

call_command("migrate", "accounts", verbosity=0)
executor = MigrationExecutor(connection)
old = executor.migrate([("coursework", "0001_initial")]).apps
lesson = old.get_model("learning", "Lesson").objects.create(
    slug="sums", text={LESSON!r}, questions=["sum"], exercises=["add"], is_published=True
)
for name, year in (("before", 2000), ("after", 3000)):
    user = User.objects.create(username=name, date_joined=datetime(year, 1, 1, tzinfo=UTC))
    old.get_model("coursework", "LessonProgress").objects.create(
        user_id=user.pk, lesson=lesson, answered=["removed", "sum"], is_read=True
    )
call_command("migrate", verbosity=0)

lesson = Lesson.objects.get()
lesson.text = lesson.text.replace("question sum", "question total")
lesson.save()
found = {{}}
for row in LessonProgress.objects.all():
    part = parts_of(Standings(row.user_id).in_lesson(lesson), Reply())[2]
    chosen = part.chosen and part.chosen.text
    found[row.user.username] = [row.lesson_slug, row.answered, row.is_read, part.is_done, chosen]
print(json.dumps(found))
"""


@pytest.mark.slow
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_they_are_kept_and_a_choice_is_filled_in_only_where_it_is_certain(new_site, database):
    kept = ["sums", ["removed", "sum"], True, True]
    found = json.loads(run_in(new_site(database), MIGRATE))
    assert found == {"before": [*kept, None], "after": [*kept, "2"]}
