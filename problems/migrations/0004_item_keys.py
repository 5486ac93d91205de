from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import Case, F, TextField, Value, When
from django.db.models.functions import Concat

import problems.models.contents


def key_by_label(apps: Apps, _: object) -> None:
    """A draft's item and the published one that it was copied from get the same key."""
    folder = Case(When(is_sample=True, then=Value("sample/")), default=Value("secret/"))
    label = Concat(folder, "name", output_field=TextField())
    apps.get_model("problems", "StoredCase").objects.update(key=label)
    apps.get_model("problems", "StoredSolution").objects.update(key=F("path"))


class Migration(migrations.Migration):
    dependencies = [
        ("problems", "0003_listing_stamp"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedcase",
            name="key",
            field=models.TextField(default=problems.models.contents.new_key, editable=False),
        ),
        migrations.AddField(
            model_name="storedsolution",
            name="key",
            field=models.TextField(default=problems.models.contents.new_key, editable=False),
        ),
        migrations.RunPython(key_by_label, migrations.RunPython.noop),
    ]
