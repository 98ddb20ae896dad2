"""Whether an evening can be followed by ear: make listening-test

People play `nocturne run` in the rig, each waiting for the narrator to finish. What a listener in the
voice channel received is transcribed by Whisper and scored. The files are kept in dist/listening.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path

from benchmarks.hosting.stage import PLAYERS, DecisiveTable, note
from benchmarks.narrator import scoring
from bot.audio import opus
from bot.audio.pcm import FRAMES_PER_SECOND
from engine import codec
from engine.rulesets import ruleset
from locales import LANGUAGES
from tests.chaos.audit import Audit
from tests.chaos.music import fill_music_cache
from tests.rig import Rig
from tests.rig.table import QUICK_TIMERS, READY, Pace

GOAL = 0.98
FOLDER = Path("dist/listening")
WHISPER = Path(".venv-whisper")
TIMERS = {**QUICK_TIMERS, "night": 7}
PACE = Pace(think=(0, 0), speak=(0, 0))
LOCALES = {"en": "en-US", "ru": "ru"}


class ListeningTable(DecisiveTable):
    """Its people answer as soon as the narrator is silent. At night they spread their orders, so that
    the doctor seldom saves the victim and the evening is short."""

    def _pick(self, choices):
        if self.step != "night":
            return super()._pick(choices)
        return choices[0] if isinstance(choices[0], str) else self.random.choice(choices)

    async def _answer(self, step, turn):
        call, began = self.server.call, time.monotonic()

        def quiet():
            now = time.monotonic()
            return now - began > 1.5 and not (call.packets and now - call.packets[-1].at < 0.4)

        if step != "night":
            await self.rig.until(quiet, 120)
        await super()._answer(step, turn)


def with_silences(packets):
    """Packets come in bursts of one sound each, and the time between two bursts is silence."""
    previous = packets[0]
    for packet in packets:
        if (gap := packet.at - previous.at) > 0.3 and previous.opus == opus.SILENCE:
            yield from [opus.SILENCE] * round(gap * FRAMES_PER_SECOND)
        yield packet.opus
        previous = packet


async def record(names, players):
    async with Rig(validate=False) as rig:
        fill_music_cache(rig)
        await rig.bot(ready_log=READY).start()

        async def evening(name):
            language, seed = name.split("-")
            options = {"locale": LOCALES[language], "timers": TIMERS, "pace": PACE, "seed": int(seed)}
            table = ListeningTable(rig, players=players, **options)
            call = table.server.call
            call.packets = deque()
            await table.play()
            await rig.until(lambda: call.channel_id is None, 120)
            opus.write_ogg(FOLDER / f"{name}.ogg", with_silences(call.packets))
            events = [codec.encode(event) for event in Audit(rig).events(table)]
            (FOLDER / f"{name}.json").write_text(json.dumps(events), encoding="utf-8")

        await asyncio.gather(*map(evening, names))


def transcribe(name, model):
    python, script = (
        WHISPER / Path(sys.executable).parent.name / "python",
        Path(__file__).with_name("transcribe.py"),
    )
    with (FOLDER / f"{name}-{model}.txt").open("wb") as transcript:
        command = [python, script, WHISPER / f"whisper-{model}", name[:2], FOLDER / f"{name}.ogg"]
        subprocess.run(command, stdout=transcript, check=True, env=os.environ | {"PYTHONUTF8": "1"})


def report(name, model):
    events = map(codec.decode, json.loads((FOLDER / f"{name}.json").read_bytes()))
    transcript = (FOLDER / f"{name}-{model}.txt").read_text(encoding="utf-8")
    told = scoring.heard(transcript, name[:2], ruleset("nmnl"))
    score = scoring.score(list(scoring.happened(events)), list(told))
    parts = ", ".join(f"{score.right[kind]} of {count} {kind}" for kind, count in score.told.items())
    mark = "met " if score.share >= GOAL else "MISS"
    print(f"{mark}  {name}: {score.share:.1%} (at least {GOAL:.0%}): {parts}")
    for facts, instead in score.mistakes:
        note(f"happened: {[tuple(it) for it in facts]}; heard: {[tuple(it) for it in instead]}")
    return score.share >= GOAL


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1, help="in each language, played at the same time")
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--whisper", default="small", help="the size of the model")
    parser.add_argument("--recorded", action="store_true", help="use the last run's recordings")
    parser.add_argument("--score-only", action="store_true", help="use the last run's transcripts")
    options = parser.parse_args()
    names = [f"{language}-{number}" for language in LANGUAGES for number in range(1, options.evenings + 1)]
    if not (options.recorded or options.score_only):
        FOLDER.mkdir(parents=True, exist_ok=True)
        asyncio.run(record(names, options.players))
    if not options.score_only:
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            list(threads.map(transcribe, names, repeat(options.whisper)))
    met = [report(name, options.whisper) for name in names]
    sys.exit(not all(met))
