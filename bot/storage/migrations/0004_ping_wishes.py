from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0003_dm_channels")]

    initial = False

    operations = [
        ops.CreateModel(
            name="PingWish",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("user_id", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "ping_wish",
                "app": "nocturne",
                "unique_together": (("guild_id", "user_id"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
    ]
