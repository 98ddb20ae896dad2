"""Two deals of one cast that an observer cannot tell apart, by the rulebooks' account of who knows whom.

Nothing here asks the engine what a player knows: a test built on its own filter could not fail.
"""

from dataclasses import replace
from typing import NamedTuple

from engine.state import Cast, Setup
from tests.rules.random_games import CASTS

RANKS = {"don", "mafia", "rank1", "rank2", "rank3", "double_agent", "own_rank"}
MAFIA = RANKS | {"own_mafia", "reporter", "alcoholic", "blackmailer", "thug", "lawyer"}
# An attack on one of these, or a conviction, shows the town more than a death.
CONSPICUOUS = {
    "kamikaze",
    "bomber",
    "rake",
    "avenger",
    "charmer",
    "dandelion",
    "highlander",
    "cardsharp",
    "fan",
}
SUCCESSIONS = ({"commissar", "sergeant"}, {"maniac", "werewolf"})  # the heir is buried under the new role
DEADLY = ("killed", "hanged", "removed")
ROUNDS = 3


class Fate(NamedTuple):
    """What the town sees happen to a seat in one phase. `spared` and `idle` show nothing."""

    what: str
    seat: int


class Deals(NamedTuple):
    setups: tuple[Setup, Setup]
    observer: int | None  # None for a spectator
    fates: list[Fate]  # night 1, day 1, night 2 and so on


def twin_deals(rules, role, random):
    """The observer holds `role` in the first deal, or with None is a spectator."""
    while True:
        first = rules.deal(_cast(rules, role, random), random)
        observer = role and random.choice([seat for seat, held in enumerate(first.roles) if held == role])
        for _ in range(30):
            fates = _fates(len(first.roles), random)
            if not dict(rules.options).get("first_night_kill", True) and fates[0].what == "killed":
                continue
            second = _reshuffled(rules, first, observer, fates, random)
            if first.roles != second.roles and all(
                _bears(rules, it, observer, fates) for it in (first, second)
            ):
                return Deals((first, second), observer, fates)


def _cast(rules, role, random):
    while True:
        cast = CASTS[rules.id](rules, random)
        if rules.id == "nmnl":
            cast = Cast((*cast.roles, "mafia", "citizen"))
        fits = 9 <= len(cast.roles) <= 13 and role in (None, *cast.roles) and MAFIA & set(cast.roles)
        if fits and not rules.check_cast(cast):
            return cast


def _fates(size, random):
    nights = random.choices(["killed", "spared", "silenced"], [2, 2, 1], k=ROUNDS)
    days = random.choices(["hanged", "removed", "idle"], [3, 1, 2], k=ROUNDS)
    phases = [what for pair in zip(nights, days, strict=True) for what in pair][:-1]
    return list(map(Fate, phases, random.sample(range(size), len(phases))))


def circle(setup, seat):
    """Whom a player knows from the start (2.2, G3), with the player."""
    if seat is None:
        return set()
    if setup.clans and setup.roles[seat] in MAFIA:
        return {member for _, members in setup.clans if seat in members for member in members}
    groups = [MAFIA]
    if setup.ruleset != "nmnl":
        groups += [{"commissar", "sergeant"}, {"maniac", "courtesan"} if setup.linked else set()]
    group = next((group for group in groups if setup.roles[seat] in group), set())
    return {seat, *(other for other, role in enumerate(setup.roles) if role in group)}


def hides_roles(rules):
    return dict(rules.options).get("reveal_roles") == "never"


def _shown(rules, size, fates):
    """The dead whose role is announced: R4, G2, D2."""
    deaths = [fate for fate in fates if fate.what in DEADLY and not hides_roles(rules)]
    return {
        seat
        for dead, (what, seat) in enumerate(deaths)
        if rules.id == "nmnl" or (what != "removed" and size - dead > rules.options.reveal_above)
    }


def _reshuffled(rules, setup, observer, fates, random):
    size, known = len(setup.roles), circle(setup, observer)
    # Two more keep their roles, so that there is someone to ask about.
    fixed = {observer, *_shown(rules, size, fates), *random.sample(range(size), 2)} - {None}
    own_clans = {name: members for name, members in setup.clans if observer in members}
    # The members of a clan do not know which of them is the agent.
    cells = [set(members) - fixed for members in own_clans.values()] + [set(range(size)) - fixed - known]
    place = {seat: seat for seat in range(size)}
    for cell in map(sorted, cells):
        place.update(zip(cell, random.sample(cell, len(cell)), strict=True))
    roles = [setup.roles[seat] for seat in sorted(place, key=place.get)]
    if observer is not None and {"werewolf", "citizen"} <= set(roles):
        other = {"werewolf": "citizen", "citizen": "werewolf"}.get(roles[observer], roles[observer])
        roles[roles.index(other)], roles[observer] = roles[observer], other
    mayor = setup.mayor
    if mayor not in (None, observer):
        mayor = random.choice([s for s, role in enumerate(roles) if role == "citizen" and s != observer])
    clans = tuple(
        (name, own_clans.get(name, tuple(map(place.get, members)))) for name, members in setup.clans
    )
    twin = replace(setup, roles=tuple(roles), mayor=mayor, clans=clans)
    if {"detective", "commissar"} <= set(roles) and roles.index("detective") != observer:
        return replace(twin, detective_side=random.choice(["town", "mafia"]))
    return twin


def _bears(rules, setup, observer, fates):
    """Whether the fates can come about in this deal with nothing else to see, and the game goes on."""
    roles = setup.roles
    own = None if observer is None else roles[observer]
    dead = {seat for what, seat in fates if what in DEADLY}
    for what, seat in fates:
        if what != "idle" and roles[seat] in CONSPICUOUS and not hides_roles(rules):
            return False
        if what == "killed" and rules.roles[roles[seat]].night_lives:
            return False
        if what in ("killed", "spared") and roles[seat] in MAFIA:
            return False
    if any(roles[seat] == "maniac" for seat in dead) and ("fan" in roles or own in ("werewolf", "courtesan")):
        return False
    if any({roles[seat] for seat in dead} >= line for line in SUCCESSIONS):
        return False
    if setup.mayor in dead and own not in (None, "don", "mafia", "killer"):  # the lot might fall on them
        return False
    mafia = sum(role in MAFIA - {"double_agent"} for seat, role in enumerate(roles) if seat not in dead)
    return 0 < 2 * mafia < len(roles) - len(dead)
