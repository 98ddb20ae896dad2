"""The Russian spellings of the words that a script uses under these rules. Sides go by the words of roles."""

from engine.rules.grammar import COMMON_ROLES, COMMON_VERBS
from engine.rules.words import Vocabulary

ROLES = Vocabulary(
    **COMMON_ROLES,
    don="глава мафии, дон",
    casanova="казанова, путана, казанова (путана)",
    killer="маньяк, ман, киллер, маньяк (киллер)",
    jealous="ревнивец, jealous lover",
    poisoner="отравитель",
    bodyguard="телохранитель",
    thief="вор",
    healer="целитель",
    kamikaze="камикадзе",
)
VERBS = {
    **COMMON_VERBS,
    "hunt": "выследить, выслеживает",
    "poison": "отравить, травить, травит",
    "revive": "воскресить, воскрешает",
    "boom": "кабум, взорвать, взрывает",
    "vote": "голосовать, голос, голосует",
    "abstain": "воздержаться, воздерживается",
    "acquit": "оправдать, оправдывает",
    "convict": "посадить, осудить, осуждает",
}
LUCK = {"reflected": "отражение", "mayor": "мэр"}
