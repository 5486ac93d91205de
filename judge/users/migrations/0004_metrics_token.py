from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_counted_event"),
    ]

    operations = [
        migrations.AddField(
            model_name="apitoken",
            name="is_for_metrics",
            field=models.BooleanField(default=False, editable=False, verbose_name="metrics only"),
        ),
    ]
