from typing import Any

from django.db import migrations, models


def note_questions(apps: Any, _editor: Any) -> None:
    """Each question's key is its name, under which its answers are kept."""
    # The reader brings Markdown and YAML, which a worker has no use for.
    from problems.lessons.lesson_text import read_lesson

    lessons, known = (apps.get_model("learning", name) for name in ("Lesson", "KnownQuestion"))
    for lesson in lessons.objects.all():
        questions = read_lesson(lesson.text).questions
        lessons.objects.filter(pk=lesson.pk).update(questions={name: name for name in questions})
        for name, question in questions.items():
            known.objects.create(
                lesson_slug=lesson.slug,
                key=name,
                name=name,
                text=question.text,
                choices=[choice.text for choice in question.choices],
            )


class Migration(migrations.Migration):
    dependencies = [("learning", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="lesson",
            name="questions",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.CreateModel(
            name="KnownQuestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("lesson_slug", models.SlugField(db_index=False, max_length=100)),
                ("key", models.CharField(max_length=120)),
                ("name", models.CharField(max_length=100)),
                ("text", models.TextField()),
                ("choices", models.JSONField(default=list)),
                ("seen_at", models.DateTimeField(auto_now=True)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("lesson_slug", "key"), name="one_question_per_key"
                    )
                ],
            },
        ),
        migrations.RunPython(note_questions),
    ]
