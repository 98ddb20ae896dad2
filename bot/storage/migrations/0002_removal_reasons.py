from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0001_initial")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Result",
            name="removed_for",
            field=fields.CharField(null=True, max_length=16),
        ),
    ]
