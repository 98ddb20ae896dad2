"""The roles of section 2, as data."""

from dataclasses import dataclass

from engine.rules.ruleset import MAFIA, TOWN

KILLER = "killer"


@dataclass(frozen=True, slots=True)
class Ability:
    verb: str
    targets: int = 1
    any_hour: bool = False  # takes effect at once, by night or by day
    on_the_dead: bool = False
    even_nights: bool = False  # for as long as a mafioso lives (3.9)
    wait: int = 0  # after night n, again from night n + wait
    own_wait: int = 0  # the same for naming oneself, which without it is not allowed


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    side: str
    clause: str
    ability: Ability | None = None
    required: bool = False
    many: bool = False
    revivable: bool = True


ROLES = {
    role.id: role
    for role in (
        Role("citizen", TOWN, "2.1", required=True, many=True),
        Role("don", MAFIA, "2.2", Ability("kill"), required=True, revivable=False),
        Role("mafia", MAFIA, "2.2", Ability("kill"), many=True, revivable=False),
        Role("commissar", TOWN, "2.3", Ability("check"), required=True),
        Role("doctor", TOWN, "2.4", Ability("heal", own_wait=5), required=True),
        Role("casanova", TOWN, "2.5", Ability("seduce"), required=True),
        Role("killer", KILLER, "2.6", Ability("kill", even_nights=True), revivable=False),
        Role("jealous", TOWN, "2.7", Ability("hunt")),
        Role("poisoner", TOWN, "2.9", Ability("poison", wait=3), revivable=False),
        Role("bodyguard", TOWN, "2.10", Ability("guard")),
        Role("thief", TOWN, "2.11", Ability("block")),
        Role("healer", TOWN, "2.12", Ability("revive", any_hour=True, on_the_dead=True), revivable=False),
        Role("kamikaze", TOWN, "2.13", Ability("boom", any_hour=True), revivable=False),
        Role("journalist", TOWN, "2.14", Ability("compare", targets=2)),
    )
}
ABILITIES = [role.ability for role in ROLES.values() if role.ability]
MAFIOSI = frozenset(role.id for role in ROLES.values() if role.side == MAFIA)
