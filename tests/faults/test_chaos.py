"""A short `make chaos`, and the proof that its figures can be other than 0."""

import re
import sys

from bot.ui.wording import Wording
from engine.rulesets import RULESET_IDS, ruleset
from locales import LANGUAGES
from tests.chaos.storm import Storm
from tests.faults.stage import open_stage, without_a_stage
from tests.rig.table import offered


def role_names():
    for ruleset_id in RULESET_IDS:
        for role in ruleset(ruleset_id).roles:
            yield from (role, *(Wording(language, ruleset_id).role(role) for language in LANGUAGES))


@without_a_stage
async def test_a_short_storm_spoils_nothing_and_logs_no_secret():
    storm = Storm(3, seed=1, calm=(8, 12), most_blows=3, speed_up=10, called_after=60)
    found = await storm.run()
    # discord.py repeats a failed request without counting it against the limit, which can earn a 429.
    assert found.wrong.keys() <= {"rate_limited"}, found.wrong
    assert len(found.rate_limited) <= 2
    assert found.games == 4  # with one rematch
    assert found.packets
    assert found.interactions
    assert found.moves > 30
    assert storm.blows["bot: kill -9"]

    assert "Hosting on shard" in storm.log
    assert not re.findall(rf"(?i)\b(?:{'|'.join(map(re.escape, role_names()))})\b", storm.log)
    tokens = [storm.rig.token, *storm.rig.world.interaction_tokens]
    assert not [token for token in tokens if token in storm.log]


@without_a_stage
async def test_each_figure_catches_a_planted_fault():
    async with open_stage((sys.executable, "-m", "tests.chaos.planted_bot", "run")) as stage:
        stage.rig.limits.lift()
        stage.rig.faults.inject("error", kind="edit", status=429)
        stage.rig.faults.inject("error", kind="status", status=403)
        spoken, written = await stage.dealt("nmnl"), await stage.at_night(voice=False)
        await stage.muted(spoken, spoken.players)
        await stage.until(lambda: any(it.kind == "move" for it in written.receipts))
        question = (await written.command(written.moderator, "player remove", player="#1")).message
        await written.insist(lambda: written.moderator.press(question, offered(question, "removed")[0]))
        await stage.until(lambda: stage.rig.requests.kinds["overwrite"])
        for table in (spoken, written):
            await stage.abort(table)
            await stage.until(lambda table=table: stage.audit.is_settled(table))
        wrong = stage.audit.findings().wrong
    expected = "unfinished lost doubled missing muted renamed overwrites invalid rate_limited"
    assert wrong.keys() == set(expected.split())
    assert len(wrong["doubled"]) == len(wrong["missing"]) == 2
    assert len(wrong["muted"]) == len(wrong["renamed"]) == 6
