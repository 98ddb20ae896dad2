"""Every move of the forum: its arguments, its effects and its limits."""

from dataclasses import replace

from engine.rulesets.forum import limits, params
from engine.rulesets.forum.limits import NO_REPEAT, may_command, needs_alive, not_as_boss, spares_the_boss
from engine.rulesets.forum.model import Ability, Aim, Effect, Limit
from engine.rulesets.forum.params import player
from engine.rulesets.forum.table import CROWD, FEW

MAX_PLAYERS = 40


def limited(ability: Ability, *more: Limit) -> Ability:
    return replace(ability, limits=(*ability.limits, *more))


def having(ability: Ability, *more: Effect) -> Ability:
    return replace(ability, effects=(*ability.effects, *more))


def on_player(verb: str, *effects: Effect, aim: Aim = Aim.VISIT, oneself: bool = False) -> Ability:
    """An order that names one player. Its prompt is named after its verb."""
    return Ability(verb, (player(verb, aim, oneself=oneself),), effects)


VOTES = tuple(
    Ability(colour, (player(colour, Aim.MENTION, clause="D1"),), when="day") for colour in ("red", "blue")
)

KILL = on_player("kill", aim=Aim.ATTACK)
CHECK = on_player("check", Effect.CHECK)
BLOCK = on_player("block", Effect.BLOCK, Effect.HUSH, Effect.HANDS_ON)

# The boss's orders (B2, B4)
_SCARED = player("scare", Aim.SILENCE, oneself=True)
_ALSO_SCARED = replace(_SCARED, prompt="scare-more")
_DOUBLE_KILL = Ability(
    "kill",
    (*KILL.params, player("kill-more", Aim.ATTACK)),
    (Effect.LOUD,),
    (may_command, spares_the_boss, needs_alive(FEW + 1, "B2", from_name=2)),
    optional=1,
)
_KILL_SCARE = Ability(
    "kill_scare",
    (*KILL.params, _SCARED),
    (Effect.LOUD,),
    (may_command, spares_the_boss, needs_alive(FEW + 1, "B2")),
)
_SCARE = Ability(
    "scare",
    (_SCARED, _ALSO_SCARED, _ALSO_SCARED),
    (Effect.SCARE,),
    (may_command, needs_alive(CROWD, "B2", from_name=3)),
    optional=2,
)
_BRIBE = Ability("bribe", effects=(Effect.BRIBE,), limits=(may_command,))
_OF_LAST_NIGHT = limited(_BRIBE, limits.after_first_night)
_SUSPECT = player("bribe-among", Aim.MENTION, oneself=True, clause="B4")
ASK = replace(limited(_BRIBE, limits.short_question), topic="ask", params=(params.QUESTION,))
AS_WRITTEN = replace(_BRIBE, topic="as_written")
"""A script's bribe: any words may follow, no menu offers it, and nobody answers it."""
_BRIBES = (
    replace(_OF_LAST_NIGHT, topic="visited", params=(params.VISITOR, params.VISITED)),
    replace(_BRIBE, topic="count", params=(params.COUNT,)),
    replace(_OF_LAST_NIGHT, topic="stopped", params=(params.BLOCKER,)),
    replace(_BRIBE, topic="among", params=(_SUSPECT,) * MAX_PLAYERS, optional=MAX_PLAYERS - 4),
    ASK,
    AS_WRITTEN,
)
BOSS_ORDERS = (_DOUBLE_KILL, _KILL_SCARE, _SCARE, *_BRIBES)
CLAN_ORDERS = (limited(KILL, may_command), _SCARE, *_BRIBES)
"""What takes the place of the boss's orders in a game with two clans."""

# The rest of the mafia
INTERVIEW = limited(on_player("interview", Effect.INTERVIEW), not_as_boss)
ALIBI = limited(on_player("alibi", Effect.ALIBI, oneself=True), not_as_boss)
DRINK = limited(
    on_player("drink", Effect.DRINK, Effect.HANDS_ON),
    not_as_boss,
    limits.no_repeat("alcoholic", lifted=False),
)

# The town
HEAL = on_player("heal", Effect.HEAL, Effect.TIRING, oneself=True)
HEAL_FROM = Ability("heal_from", (params.THREAT,), (Effect.HEAL_FROM, Effect.TIRING), (limits.NEEDS_CROWD,))
SERUM = on_player("serum", Effect.SERUM)
DRUG = on_player("drug", Effect.DRUG)
COMPARE = Ability("compare", (player("compare"), player("compare-with")), (Effect.COMPARE,))
BOMB = Ability("mark", (player("mark-bomb"),), (Effect.BOMB,), (NO_REPEAT,))
NOOSE = Ability("mark", (player("mark-noose"),), (Effect.NOOSE,), (NO_REPEAT,))
WATCH = limited(on_player("watch", Effect.WATCH), NO_REPEAT)
PROSECUTE = on_player("prosecute", Effect.PROSECUTE)
HIRE = Ability(
    "hire",
    (player("hire"), player("hire-for", Aim.ATTACK)),
    (Effect.HIRE,),
    (limits.new_hireling,),
    optional=1,
)
SAVE = limited(on_player("save", Effect.SAVE), NO_REPEAT, limits.about_to_die)
STAND_BY = Ability("save", effects=(Effect.SAVE,))
"""The joker's `copy reanimator`, which asks to be called; the name follows at the call."""
POST = Ability(
    "post", (player("post"), player("post-to", Aim.MENTION)), (Effect.POST,), (limits.new_recipient,)
)

# Loners and others
BUTCHER = on_player("butcher", Effect.BLOODY, aim=Aim.ATTACK)
TORTURE = on_player("torture", Effect.TORTURE)
SEEK = Ability("seek", (params.QUARRY,), limits=(limits.may_brief_detective,), instant=True)
INFECT = on_player("infect", Effect.INFECT)
SEDUCE = on_player("seduce", aim=Aim.SILENCE)
FIND_MANIAC = Ability(
    "search",
    (player("search"), player("search-more")),
    (Effect.FIND_MANIAC,),
    (needs_alive(CROWD + 1, "fan", from_name=2),),
    optional=1,
)
GUARD = Ability("guard", effects=(Effect.GUARD,), limits=(limits.found_the_maniac,))
CONFESS = Ability("confess", effects=(Effect.CONFESS,), limits=(limits.found_the_maniac,))
INVESTIGATE = on_player("search", Effect.INVESTIGATE)
SEND = Ability("send", limits=(limits.has_finding,), when="any", instant=True)
HEAL_ONESELF = Ability("heal", effects=(Effect.HEAL,), limits=(NO_REPEAT,))
CHEAT = limited(on_player("cheat", Effect.BLOCK, Effect.CHEAT), NO_REPEAT)
PEEK = limited(on_player("peek", Effect.PEEK), NO_REPEAT)
