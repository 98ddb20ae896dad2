"""The tables of announced evenings. The notes in `models.py` hold here too."""

from tortoise import fields
from tortoise.models import Model


class Gathering(Model):
    """One evening. It is deleted once all is said about it, and a weekly one leaves the next in its place."""

    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField(db_index=True)
    channel_id = fields.BigIntField()
    voice_id = fields.BigIntField(null=True)
    ruleset = fields.TextField()
    language = fields.TextField()
    host_id = fields.BigIntField(db_index=True)  # 0 once forgotten
    local_time = fields.TextField()
    time_zone = fields.TextField()
    weekly = fields.BooleanField()
    announce_at = fields.FloatField()
    message_id = fields.BigIntField(null=True)
    event_id = fields.BigIntField(null=True)
    reminded = fields.BooleanField()
    outcome = fields.TextField()
    detail = fields.TextField()
    settled_at = fields.FloatField(null=True)
    set_key = fields.TextField(null=True)
    set_name = fields.TextField(null=True)


class GatheringAnswer(Model):
    id = fields.BigIntField(primary_key=True)
    guild_id = fields.BigIntField()
    gathering_id = fields.BigIntField()
    user_id = fields.BigIntField(db_index=True)
    sure = fields.BooleanField()

    class Meta:
        table = "gathering_answer"
        unique_together = (("gathering_id", "user_id"),)
