from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0006_gatherings_and_seasons")]

    initial = False

    operations = [
        ops.CreateModel(
            name="HouseSet",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("key", fields.CharField(max_length=16)),
                ("json", fields.TextField(unique=False)),
            ],
            options={
                "table": "house_set",
                "app": "nocturne",
                "unique_together": (("guild_id", "key"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="OwnRole",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("role", fields.CharField(max_length=32)),
                ("en", fields.TextField(unique=False)),
                ("ru", fields.TextField(unique=False)),
            ],
            options={
                "table": "own_role",
                "app": "nocturne",
                "unique_together": (("guild_id", "role"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
    ]
