"""The words of a script that belong to no ruleset, in every spelling that is accepted."""

from engine.rules.words import Vocabulary
from engine.rulesets import RULESET_IDS, ruleset

KEYS = Vocabulary(
    ruleset="правила, свод правил",
    house="домашние правила, свои правила",
    players="игроки",
    mayor="мэр",
    settings="настройки",
    mafia_wins="победа мафии",
    linked="связка, в связке",
    detective="детектив",
    side="сторона",
    seeks="ищет",
    clans="кланы",
    phases="фазы",
    night="ночь",
    day="день",
    luck="жребий, удача",
    unfinished="не окончена, не окончено, не окончен",
    remove="удалить",
    reason="причина, за",
    forgive="простить",
    hang="повешен, повешена, повешено, повесить, посажен, посажена, посадить, hanged, convict, convicted",
    result="итог, результат",
    close="закрыть",
    deadline="срок",
)
RULESETS = Vocabulary(**{ruleset_id: ruleset(ruleset_id).spellings for ruleset_id in RULESET_IDS})
OWNERS = {key: rules for rules in map(ruleset, reversed(RULESET_IDS)) for key in rules.grammar.keys}
"""The keys that only some rulesets have, each with the first ruleset that does."""
SWITCHES = Vocabulary(true="yes, on, да", false="no, off, нет")
MAFIA_WINS = Vocabulary(majority="большинство", parity="равенство, паритет")
REASONS = Vocabulary(conduct="поведение, нарушение", absence="отсутствие, неявка, неявку")
NOBODY = ("nobody", "none", "никто", "никого")
ONESELF = ("self", "myself", "себя", "себе")
