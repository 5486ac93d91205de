from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("learning", "0002_known_questions")]

    operations = [
        migrations.AddField(
            model_name="studylist",
            name="is_pattern",
            field=models.BooleanField(default=False, verbose_name="on the roadmap"),
        ),
        migrations.AddField(
            model_name="studylist",
            name="builds_on",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="studylist",
            name="position",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AlterModelOptions(
            name="studylist",
            options={"ordering": [models.OrderBy(models.F("position"), nulls_last=True), "id"]},
        ),
    ]
