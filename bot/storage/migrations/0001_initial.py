from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="BlacklistEntry",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("user_id", fields.BigIntField()),
                ("reason", fields.TextField(unique=False)),
                ("by", fields.BigIntField()),
                ("until", fields.FloatField(null=True)),
                ("created_at", fields.FloatField()),
            ],
            options={
                "table": "blacklist_entry",
                "app": "nocturne",
                "unique_together": (("guild_id", "user_id"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Change",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("user_id", fields.BigIntField()),
                ("kind", fields.CharField(max_length=16)),
                ("channel_id", fields.BigIntField()),
                ("game_id", fields.BigIntField()),
                ("before", fields.TextField(null=True, unique=False)),
                ("after", fields.TextField(null=True, unique=False)),
            ],
            options={
                "table": "change",
                "app": "nocturne",
                "unique_together": (("guild_id", "user_id", "kind", "channel_id"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Event",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("game_id", fields.BigIntField()),
                ("number", fields.IntField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "event",
                "app": "nocturne",
                "unique_together": (("game_id", "number"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Game",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField(db_index=True)),
                ("channel_id", fields.BigIntField()),
                ("voice_id", fields.BigIntField(null=True)),
                ("ruleset", fields.TextField(unique=False)),
                ("live", fields.BooleanField()),
                ("language", fields.TextField(unique=False)),
                ("version", fields.IntField(default=0)),
                ("status", fields.CharField(default="running", db_index=True, max_length=8)),
                ("clock", fields.TextField(default="{}", unique=False)),
                ("board_id", fields.BigIntField(null=True)),
                ("created_at", fields.FloatField()),
                ("ended_at", fields.FloatField(null=True)),
                ("winner", fields.TextField(null=True, unique=False)),
                ("event_count", fields.IntField(default=0)),
                ("letter_count", fields.IntField(default=0)),
            ],
            options={"table": "game", "app": "nocturne", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Heartbeat",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("shard_id", fields.IntField(unique=True)),
                ("beat_at", fields.FloatField()),
            ],
            options={"table": "heartbeat", "app": "nocturne", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="HeldChannel",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("channel_id", fields.BigIntField(unique=True)),
                ("game_id", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "held_channel",
                "app": "nocturne",
                "pk_attr": "id",
                "table_description": "Text and voice in one table, since one game's voice channel can be another's text channel.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Letter",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("game_id", fields.BigIntField()),
                ("number", fields.IntField()),
                ("user_id", fields.BigIntField(null=True)),
                ("seat", fields.IntField(null=True)),
                ("payload", fields.TextField(unique=False)),
                ("created_at", fields.FloatField()),
                ("message_id", fields.BigIntField(null=True)),
            ],
            options={
                "table": "letter",
                "app": "nocturne",
                "unique_together": (("game_id", "number"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SavedCast",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("folded_name", fields.CharField(max_length=400)),
                ("name", fields.TextField(unique=False)),
                ("ruleset", fields.TextField(unique=False)),
                ("json", fields.TextField(unique=False)),
            ],
            options={
                "table": "saved_cast",
                "app": "nocturne",
                "unique_together": (("guild_id", "folded_name"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Seat",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("game_id", fields.BigIntField()),
                ("user_id", fields.BigIntField(db_index=True)),
                ("live_user_id", fields.BigIntField(null=True, unique=True)),
            ],
            options={
                "table": "seat",
                "app": "nocturne",
                "unique_together": (("game_id", "user_id"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Server",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField(unique=True)),
                ("settings", fields.TextField(null=True, unique=False)),
                ("left_at", fields.FloatField(null=True)),
            ],
            options={"table": "server", "app": "nocturne", "pk_attr": "id"},
            bases=["Model"],
        ),
    ]
