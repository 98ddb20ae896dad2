from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0007_house_rules")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Gathering",
            name="set_key",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="Gathering",
            name="set_name",
            field=fields.TextField(null=True, unique=False),
        ),
    ]
