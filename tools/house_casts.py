"""`make house-casts`: find fair casts for the sets of house rules that ship with the bot."""

import json
from time import monotonic

from bot.games.house_sets import SHIPPED
from engine.assessment import assess
from engine.house import read_house

ENOUGH_SECONDS = 3600  # so that every game is played, and every machine finds the same

if __name__ == "__main__":
    files = {path.stem: read_house(path.read_bytes()) for path in sorted(SHIPPED.glob("*.yaml"))}
    found = {key: assess(file.ruleset, file.house, monotonic, ENOUGH_SECONDS) for key, file in files.items()}
    for key, assessment in found.items():
        print(key, *(f"{it.size}: town {it.shares['town']:.0%}" for it in assessment.tables), sep="  ")
    casts = {key: assessment.casts for key, assessment in found.items()}
    (SHIPPED / "casts.json").write_text(json.dumps(casts) + "\n", encoding="utf-8")
