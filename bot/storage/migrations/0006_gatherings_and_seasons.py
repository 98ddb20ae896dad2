from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("nocturne", "0005_game_numbers_and_series")]

    initial = False

    operations = [
        ops.CreateModel(
            name="Gathering",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField(db_index=True)),
                ("channel_id", fields.BigIntField()),
                ("voice_id", fields.BigIntField(null=True)),
                ("ruleset", fields.TextField(unique=False)),
                ("language", fields.TextField(unique=False)),
                ("host_id", fields.BigIntField(db_index=True)),
                ("local_time", fields.TextField(unique=False)),
                ("time_zone", fields.TextField(unique=False)),
                ("weekly", fields.BooleanField()),
                ("announce_at", fields.FloatField()),
                ("message_id", fields.BigIntField(null=True)),
                ("event_id", fields.BigIntField(null=True)),
                ("reminded", fields.BooleanField()),
                ("outcome", fields.TextField(unique=False)),
                ("detail", fields.TextField(unique=False)),
                ("settled_at", fields.FloatField(null=True)),
            ],
            options={
                "table": "gathering",
                "app": "nocturne",
                "pk_attr": "id",
                "table_description": "One evening. It is deleted once all is said about it, and a weekly one leaves the next in its place.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="GatheringAnswer",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("gathering_id", fields.BigIntField()),
                ("user_id", fields.BigIntField(db_index=True)),
                ("sure", fields.BooleanField()),
            ],
            options={
                "table": "gathering_answer",
                "app": "nocturne",
                "unique_together": (("gathering_id", "user_id"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Season",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("number", fields.IntField()),
                ("name", fields.TextField(unique=False)),
                ("started_at", fields.FloatField()),
                ("ended_at", fields.FloatField(null=True)),
            ],
            options={
                "table": "season",
                "app": "nocturne",
                "unique_together": (("guild_id", "number"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeasonStanding",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("guild_id", fields.BigIntField()),
                ("season_id", fields.BigIntField()),
                ("ruleset", fields.CharField(max_length=32)),
                ("user_id", fields.BigIntField(db_index=True)),
                ("name", fields.TextField(unique=False)),
                ("games", fields.IntField()),
                ("wins", fields.IntField()),
                ("mu", fields.FloatField()),
                ("sigma", fields.FloatField()),
            ],
            options={
                "table": "season_standing",
                "app": "nocturne",
                "unique_together": (("season_id", "guild_id", "ruleset", "user_id"),),
                "pk_attr": "id",
                "table_description": "As `Standing`, but everyone starts each season level.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="Record",
            name="host_id",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="Record",
            name="nights",
            field=fields.IntField(null=True),
        ),
        ops.AddField(
            model_name="Record",
            name="season_id",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="Record",
            name="theme",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="Result",
            name="best_vote",
            field=fields.IntField(null=True),
        ),
        ops.AddField(
            model_name="Result",
            name="right_votes",
            field=fields.IntField(db_default=0),
        ),
        ops.AddField(
            model_name="Result",
            name="saves",
            field=fields.IntField(db_default=0),
        ),
    ]
