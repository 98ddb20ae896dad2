"""The cast that the lobby suggests for a table."""

from engine.rulesets import ruleset
from engine.state import Cast

_NMNL = {
    6: "don commissar doctor casanova",
    8: "mafia",
    10: "bodyguard",
    11: "killer",
    12: "thief journalist",
    13: "mafia jealous",
    15: "kamikaze",
    16: "healer",
    17: "mafia poisoner",
    21: "mafia",
    25: "mafia",
    29: "mafia",
}
_FORUM = {
    6: "rank1 commissar doctor",
    8: "rank2",
    10: "girl",
    12: "maniac journalist",
    14: "lawyer witness",
    16: "cop tramp",
    18: "blackmailer sergeant",
    20: "sheriff avenger",
    24: "rank3 reanimator postman",
    28: "reporter bomber prosecutor",
    32: "thug mercenary courtesan",
    36: "alcoholic rake charmer",
}
_FORUM49 = {13: "rank1 rank2 rank3 blackmailer maniac commissar doctor girl"}


def suggested_cast(ruleset_id: str, players: int) -> Cast:
    """Raises ValueError for a table that the ruleset does not seat."""
    rules = ruleset(ruleset_id)
    if players not in rules.sizes:
        raise ValueError(f"{ruleset_id} has no cast for {players} players")
    ladder = {"nmnl": _NMNL, "forum": _FORUM, "forum49": _FORUM49}[ruleset_id]
    roles = [role for size, added in ladder.items() if size <= players for role in added.split()]
    roles += ["citizen"] * (players - len(roles))
    return Cast(tuple(sorted(roles, key=list(rules.roles).index)))
