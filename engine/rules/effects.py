"""What moves do and what roles are like. A stage of the night asks for these, and not for a role by name."""

from enum import StrEnum, auto


class Effect(StrEnum):
    """Every ruleset carries out the first eight, each in its own way. It states which others it knows."""

    KILL = auto()
    HEAL = auto()
    BLOCK = auto()
    GUARD = auto()
    CHECK = auto()
    COMPARE = auto()
    FIND = auto()  # asks whether the target holds the role that the ability seeks
    SILENCE = auto()  # the target has no vote next day

    SEDUCE = auto()
    HUNT = auto()
    POISON = auto()
    REVIVE = auto()
    BOOM = auto()

    DRINK = auto()
    CHEAT = auto()  # the block needs luck
    HANDS_ON = auto()  # at work on the target, where a bloody attack strikes it
    HUSH = auto()  # the target may lose the vote
    SHIELD = auto()
    WARD = auto()  # keeps a new infection off
    BLOODY = auto()
    TRACEABLE = auto()  # the kill may leave a trace and unmask its victim
    CLEAN = auto()  # the victim's role is hidden
    LOUD = auto()  # may expose the boss, when it names two
    BOMB = auto()
    INFECT = auto()
    HEAL_FROM = auto()
    TIRING = auto()  # does not work on last night's patient
    SAVE = auto()
    KEEN = auto()  # the check tells the sniper apart
    WATCH = auto()
    PEEK = auto()
    HIRE = auto()
    POST = auto()
    FIND_MANIAC = auto()
    INVESTIGATE = auto()
    BRIBE = auto()
    INTERVIEW = auto()
    SERUM = auto()
    SCARE = auto()  # costs the boss his vote, when it names half of the living
    DRUG = auto()
    TORTURE = auto()
    ALIBI = auto()
    PROSECUTE = auto()
    NOOSE = auto()
    CONFESS = auto()


class Trait(StrEnum):
    """Something that holds for a role without any move of its own."""

    MANY = auto()  # a cast may hold several
    REQUIRED = auto()  # every hosted cast holds it
    LEADER = auto()  # carries out the mafia's kill, and has the last word on it
    UNREVIVABLE = auto()
    MEETS_MAFIA = auto()  # its check and the mafia's kill cancel each other at one door
    SHOOTER = auto()
    RANK = auto()  # may give the boss's orders
    TWO_CLANS = auto()
    FOR_HIRE = auto()  # the side is drawn by lot
    COPYCAT = auto()
    INIMITABLE = auto()
    UNCHEATABLE = auto()
    FIRST_SHOT = auto()
    AVENGES = auto()
    CHARMING = auto()
    FRAGILE = auto()
    IMMORTAL = auto()
    OUTLASTS_SHOOTERS = auto()


class Aim(StrEnum):
    """What naming a player in this place of an order does to them."""

    VISIT = auto()
    ATTACK = auto()
    SILENCE = auto()
    MENTION = auto()  # nobody goes to them
