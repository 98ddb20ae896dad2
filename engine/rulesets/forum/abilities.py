"""Every move of the forum: its arguments, its effects and its limits."""

from dataclasses import replace

from engine.rules.abilities import Ability, Limit, player
from engine.rules.abilities import having as having
from engine.rules.abilities import limited as limited
from engine.rules.abilities import on_player as on_player
from engine.rules.effects import Aim, Effect
from engine.rules.limits import NO_REPEAT
from engine.rulesets.forum import params
from engine.rulesets.forum.table import CROWD, FEW

MAX_PLAYERS = 40

_MAY_COMMAND = Limit("may_command")
_SPARES_THE_BOSS = Limit("spares_the_boss")
_NOT_AS_BOSS = Limit("not_as_boss")

VOTES = tuple(
    Ability(colour, (player(colour, Aim.MENTION, clause="D1"),), when="day") for colour in ("red", "blue")
)

KILL = Ability("kill")
CHECK = Ability("check")
BLOCK = Ability("block")

# The boss's orders (B2, B4)
_SCARED = player("scare", Aim.SILENCE, oneself=True)
_ALSO_SCARED = replace(_SCARED, prompt="scare-more")
_DOUBLE_KILL = Ability(
    "kill",
    (*KILL.params, player("kill-more", Aim.ATTACK)),
    (Effect.KILL, Effect.LOUD),
    (_MAY_COMMAND, _SPARES_THE_BOSS, Limit("needs_alive", "B2", FEW + 1, from_name=2)),
    optional=1,
)
_KILL_SCARE = Ability(
    "kill_scare",
    (*KILL.params, _SCARED),
    (Effect.KILL, Effect.LOUD),
    (_MAY_COMMAND, _SPARES_THE_BOSS, Limit("needs_alive", "B2", FEW + 1)),
)
_SCARE = Ability(
    "scare",
    (_SCARED, _ALSO_SCARED, _ALSO_SCARED),
    (Effect.SCARE,),
    (_MAY_COMMAND, Limit("needs_alive", "B2", CROWD, from_name=3)),
    optional=2,
)
_BRIBE = Ability("bribe", effects=(Effect.BRIBE,), limits=(_MAY_COMMAND,))
_OF_LAST_NIGHT = limited(_BRIBE, Limit("after_first_night"))
_SUSPECT = player("bribe-among", Aim.MENTION, oneself=True, clause="B4")
ASK = replace(limited(_BRIBE, Limit("short_question")), topic="ask", params=(params.QUESTION,))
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
CLAN_ORDERS = (limited(KILL, _MAY_COMMAND), _SCARE, *_BRIBES)
"""What takes the place of the boss's orders in a game with two clans."""

# The rest of the mafia
INTERVIEW = limited(on_player("interview", Effect.INTERVIEW), _NOT_AS_BOSS)
ALIBI = limited(on_player("alibi", Effect.ALIBI, oneself=True), _NOT_AS_BOSS)
DRINK = limited(
    on_player("drink", Effect.DRINK, Effect.HANDS_ON),
    _NOT_AS_BOSS,
    Limit("never_repeat", "alcoholic"),
)

# The town
HEAL = on_player("heal", Effect.HEAL, Effect.TIRING, oneself=True)
HEAL_FROM = Ability(
    "heal_from", (params.THREAT,), (Effect.HEAL_FROM, Effect.TIRING), (Limit("needs_alive", "H2", CROWD + 1),)
)
SERUM = on_player("serum", Effect.SERUM)
DRUG = on_player("drug", Effect.DRUG)
COMPARE = Ability("compare")
BOMB = Ability("mark", (player("mark-bomb"),), (Effect.BOMB,), (NO_REPEAT,))
NOOSE = Ability("mark", (player("mark-noose"),), (Effect.NOOSE,), (NO_REPEAT,))
WATCH = limited(on_player("watch", Effect.WATCH), NO_REPEAT)
PROSECUTE = on_player("prosecute", Effect.PROSECUTE)
HIRE = Ability(
    "hire",
    (player("hire"), player("hire-for", Aim.ATTACK)),
    (Effect.HIRE,),
    (Limit("new_hireling"),),
    optional=1,
)
SAVE = limited(on_player("save", Effect.SAVE), NO_REPEAT, Limit("about_to_die"))
STAND_BY = Ability("save", effects=(Effect.SAVE,))
"""The joker's `copy reanimator`, which asks to be called; the name follows at the call."""
POST = Ability(
    "post", (player("post"), player("post-to", Aim.MENTION)), (Effect.POST,), (Limit("new_recipient"),)
)

# Loners and others
BUTCHER = on_player("butcher", Effect.BLOODY, aim=Aim.ATTACK)
TORTURE = on_player("torture", Effect.TORTURE)
SEEK = Ability("seek", (params.QUARRY,), limits=(Limit("may_brief_detective"),), instant=True)
INFECT = on_player("infect", Effect.INFECT)
SEDUCE = on_player("seduce", aim=Aim.SILENCE)
FIND_MANIAC = Ability(
    "search",
    (player("search"), player("search-more")),
    (Effect.FIND_MANIAC,),
    (Limit("needs_alive", "fan", CROWD + 1, from_name=2),),
    optional=1,
)
GUARD = Ability("guard", effects=(Effect.GUARD,), limits=(Limit("found_the_maniac"),))
CONFESS = Ability("confess", effects=(Effect.CONFESS,), limits=(Limit("found_the_maniac"),))
INVESTIGATE = on_player("search", Effect.INVESTIGATE)
SEND = Ability("send", limits=(Limit("has_finding"),), when="any", instant=True)
SEND_SIGNED_OR_NOT = replace(SEND, params=(params.SIGNATURE,), optional=1)
"""How a `SEND` is worded. The role keeps the bare one, since stored house roles must still match it."""
HEAL_ONESELF = Ability("heal", effects=(Effect.HEAL,), limits=(NO_REPEAT,))
CHEAT = limited(on_player("cheat", Effect.BLOCK, Effect.CHEAT), NO_REPEAT)
PEEK = limited(on_player("peek", Effect.PEEK), NO_REPEAT)
