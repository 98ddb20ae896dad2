"""The roles. The mafia's stand in the order in which they become boss (B1)."""

from engine.rules.abilities import Limit, having, limited
from engine.rules.effects import Effect, Trait
from engine.rules.limits import NO_REPEAT
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum import abilities as can
from engine.rulesets.forum.table import COMMISSAR, COURTESAN, MANIAC

_SHOOTER = (Trait.SHOOTER,)
_RANK = (Trait.SHOOTER, Trait.RANK)
_FRESH_BLOCK = limited(can.BLOCK, NO_REPEAT)

_ROLES = (
    Role("rank1", MAFIA, traits=_RANK),
    Role("rank2", MAFIA, traits=_RANK),
    Role("rank3", MAFIA, traits=_RANK),
    Role("reporter", MAFIA, (can.INTERVIEW,), _SHOOTER),
    Role("alcoholic", MAFIA, (can.DRINK,), _SHOOTER),
    Role("blackmailer", MAFIA, (can.BLOCK,), _SHOOTER),
    Role("thug", MAFIA, (_FRESH_BLOCK,), _SHOOTER),
    Role("lawyer", MAFIA, (can.ALIBI,), _SHOOTER),
    Role(CITIZEN, TOWN, traits=(Trait.MANY,)),
    Role(
        COMMISSAR,
        TOWN,
        (having(can.CHECK, Effect.KEEN), having(can.KILL, Effect.TRACEABLE)),
        _SHOOTER,
        line="police",
    ),
    Role("sergeant", TOWN, heir_of=COMMISSAR, line="police", needs=(COMMISSAR,)),
    Role(
        "doctor",
        TOWN,
        (
            limited(can.HEAL, Limit("new_patient")),
            limited(can.HEAL_FROM, Limit("new_threat")),
            limited(can.SERUM, Limit("serum_rests")),
            can.DRUG,
        ),
        blue=3,
    ),
    Role("girl", TOWN, (having(_FRESH_BLOCK, Effect.WARD),), (Trait.UNCHEATABLE,)),
    Role("cop", TOWN, (having(_FRESH_BLOCK, Effect.SHIELD),), (Trait.UNCHEATABLE,)),
    Role("journalist", TOWN, (can.COMPARE,)),
    Role("bomber", TOWN, (can.BOMB,)),
    Role("rake", TOWN, (can.NOOSE,)),
    Role("witness", TOWN, (can.WATCH,)),
    Role("avenger", TOWN, traits=(Trait.AVENGES,)),
    Role("sheriff", TOWN, (can.KILL,), _SHOOTER),
    Role("tramp", TOWN, (can.CHECK,)),
    Role("prosecutor", TOWN, (can.PROSECUTE,), red=2),
    Role("charmer", TOWN, traits=(Trait.CHARMING,)),
    Role("mercenary", TOWN, (can.HIRE,)),
    Role("reanimator", TOWN, (can.SAVE,)),
    Role("dandelion", TOWN, traits=(Trait.FRAGILE,)),
    Role("postman", TOWN, (can.POST,)),
    # Without a citizen in the announced cast, his card would give him away.
    Role("werewolf", TOWN, heir_of=MANIAC, poses_as=CITIZEN, needs=(MANIAC, CITIZEN)),
    Role(MANIAC, MANIAC, (can.KILL, can.BUTCHER, can.TORTURE, can.SEEK), _SHOOTER, line=MANIAC),
    Role(COURTESAN, COURTESAN, (can.INFECT, can.SEDUCE), line=MANIAC),
    Role("joker", "joker", traits=(Trait.SHOOTER, Trait.COPYCAT)),
    Role("double_agent", "double_agent", traits=(Trait.SHOOTER, Trait.TWO_CLANS)),
    Role(
        "sniper",
        "sniper",
        (having(can.KILL, Effect.CLEAN),),
        (Trait.SHOOTER, Trait.FIRST_SHOT),
        verdict="sniper",
    ),
    Role(
        "fan",
        MANIAC,
        (can.FIND_MANIAC, can.GUARD, can.CONFESS),
        (Trait.INIMITABLE,),
        buried_as=MANIAC,
        needs=(MANIAC,),
    ),
    Role("detective", "detective", (can.INVESTIGATE, can.SEND), (Trait.FOR_HIRE, Trait.INIMITABLE)),
    Role("cardsharp", "cardsharp", (can.HEAL_ONESELF, can.CHEAT, can.PEEK), (Trait.OUTLASTS_SHOOTERS,)),
    Role("highlander", "highlander", (can.KILL,), (Trait.SHOOTER, Trait.IMMORTAL)),
)
CATALOGUE = {role.id: role for role in _ROLES}
