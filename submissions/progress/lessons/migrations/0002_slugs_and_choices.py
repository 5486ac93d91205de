from typing import Any

from django.db import migrations, models


def fill(apps: Any, _editor: Any) -> None:
    """What was chosen is certain only where the lesson is unchanged since the learner joined."""
    # The reader brings Markdown and YAML, which a worker has no use for.
    from problems.lessons.lesson_text import read_lesson

    progress = apps.get_model("coursework", "LessonProgress").objects
    for lesson in apps.get_model("learning", "Lesson").objects.all():
        progress.filter(lesson=lesson).update(lesson_slug=lesson.slug)
        right = {
            name: choice.text
            for name, question in read_lesson(lesson.text).questions.items()
            for choice in question.choices
            if choice.is_right
        }
        certain = list(progress.filter(lesson=lesson, user__date_joined__gte=lesson.updated_at))
        for row in certain:
            row.choices = {name: right[name] for name in row.answered if name in right}
        progress.bulk_update(certain, ["choices"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("coursework", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="lessonprogress",
            name="lesson_slug",
            field=models.SlugField(db_index=False, default="", max_length=100),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="lessonprogress", name="choices", field=models.JSONField(default=dict)
        ),
        migrations.RunPython(fill),
    ]
