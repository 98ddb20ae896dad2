from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0004_ping_wishes")]

    initial = False

    operations = [
        ops.AddField(
            model_name="Game",
            name="number",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="Game",
            name="series",
            field=fields.CharField(null=True, max_length=8),
        ),
        ops.AddField(
            model_name="Record",
            name="number",
            field=fields.BigIntField(null=True),
        ),
    ]
