from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0002_removal_reasons")]

    initial = False

    operations = [
        ops.CreateModel(
            name="DmChannel",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("user_id", fields.BigIntField(unique=True)),
                ("channel_id", fields.BigIntField()),
                ("noted_at", fields.FloatField()),
                ("tested", fields.BooleanField()),
            ],
            options={"table": "dm_channel", "app": "nocturne", "pk_attr": "id"},
            bases=["Model"],
        ),
    ]
