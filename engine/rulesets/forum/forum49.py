"""One famous table of thirteen, with a doctor of its own (F1 to F3). All else is the forum's (F4)."""

from dataclasses import replace
from pathlib import Path

from engine.rules.abilities import Limit, limited
from engine.rulesets import forum
from engine.rulesets.forum.abilities import DRUG, HEAL, HEAL_FROM, SERUM
from engine.rulesets.forum.catalogue import CATALOGUE
from engine.state import Cast

CAST = Cast(
    ("rank1", "rank2", "rank3", "blackmailer", "maniac", "commissar", "doctor", "girl", *["citizen"] * 5)
)
_F2 = Limit("no_repeat", "F2")
_DOCTOR = replace(
    CATALOGUE["doctor"],
    abilities=(
        limited(HEAL, _F2),
        HEAL_FROM,
        limited(SERUM, Limit("once_a_game", "F1"), _F2),
        limited(DRUG, _F2),
    ),
)
_ROLES = {**CATALOGUE, _DOCTOR.id: _DOCTOR}

RULESET = replace(
    forum.RULESET,
    id="forum49",
    casts=Path(__file__).with_name("forum49-casts.json"),
    spellings="форум49, игра № 49, game no. 49",
    roles=_ROLES,
    built_in_roles=_ROLES,
    sizes=range(len(CAST.roles), len(CAST.roles) + 1),
    only_cast=CAST,
)
