from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("submissions", "0006_verdict_change")]

    operations = [migrations.AlterField("operation", "kind", models.CharField(max_length=20))]
