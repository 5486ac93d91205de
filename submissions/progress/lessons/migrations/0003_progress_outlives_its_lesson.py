from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("coursework", "0002_slugs_and_choices")]

    operations = [
        migrations.RemoveConstraint(model_name="lessonprogress", name="one_per_lesson"),
        migrations.RemoveField(model_name="lessonprogress", name="lesson"),
        migrations.AddConstraint(
            model_name="lessonprogress",
            constraint=models.UniqueConstraint(
                fields=("lesson_slug", "user"), name="one_per_lesson_slug"
            ),
        ),
    ]
