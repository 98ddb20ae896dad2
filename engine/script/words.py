"""A script's words as people type them: in any case, with stray spaces, and in Russian."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_SHOWN = 40


def fold(text: str) -> str:
    """A name without its case, extra spaces and dots on ё."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…")


def unknown(what: str, text: str, known: Iterable[str]) -> str:
    """The cause and the remedy for a word that is not among the known ones."""
    options = list(known)[:100]
    close = get_close_matches(text[:_LONGEST_SHOWN], options, 1)
    hint = f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(options)}"
    return f"unknown {what} {quoted(text)}; {hint}"


class Vocabulary:
    """Turns any accepted spelling into the id. A word that it does not know comes back in lower case."""

    def __init__(self, **spellings: str) -> None:
        self._ids = {
            self._bare(spelling): word
            for word, others in spellings.items()
            for spelling in (word, *others.split(","))
            if spelling
        }

    def __call__(self, text: str) -> str:
        return self._ids.get(self._bare(text)) or fold(text)

    @staticmethod
    def _bare(text: str) -> str:
        return fold(text).replace(" ", "").replace("_", "").replace("-", "").removesuffix(".")


KEYS = Vocabulary(
    ruleset="правила, свод правил",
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
    luck="удача, жребий",
    unfinished="не окончена, не окончено, не окончен",
    remove="удалить",
    result="итог, результат",
    close="закрыть",
    deadline="срок",
)
RULESETS = Vocabulary(nmnl="No Music - No Life", forum="форум", forum49="форум49")
SWITCHES = Vocabulary(true="yes, on, да", false="no, off, нет")
MAFIA_WINS = Vocabulary(majority="большинство", parity="равенство, паритет")
CLANS = Vocabulary(red="красный, красные, красный клан", black="чёрный, чёрные, чёрный клан")
LUCK = Vocabulary(
    exposed="разоблачение",
    silence="молчание",
    trace="след",
    unmask="раскрытие",
    cheat="подтасовка",
    bomb="бомба",
    reveal="показ",
    reflected="отражение",
    mayor="мэр",
)
_SHARED_ROLES = {
    "citizen": "мирный житель, мирная жительница, мирный, мирная, житель",
    "mafia": "мафия, мафиози",
    "commissar": "комиссар",
    "doctor": "доктор, врач",
    "journalist": "журналист",
    "town": "мирные, город, мирные жители",
    "draw": "ничья",
}
# Sides go by the same words as roles. Маньяк and путана are different roles in the two books.
ROLES = {
    "nmnl": Vocabulary(
        **_SHARED_ROLES,
        don="глава мафии, дон",
        casanova="казанова, путана, казанова (путана)",
        killer="маньяк, киллер, маньяк (киллер)",
        jealous="ревнивец",
        poisoner="отравитель",
        bodyguard="телохранитель",
        thief="вор",
        healer="целитель",
        kamikaze="камикадзе",
    ),
    "forum": Vocabulary(
        **_SHARED_ROLES,
        boss="босс, главарь, глава мафии",
        rank1="1-й ранг, 1 ранг, первый ранг, ранг 1",
        rank2="2-й ранг, 2 ранг, второй ранг, ранг 2",
        rank3="3-й ранг, 3 ранг, третий ранг, ранг 3",
        reporter="журналист мафии",
        lawyer="адвокат",
        alcoholic="алкоголик",
        blackmailer="шантажист",
        thug="громила",
        sergeant="сержант",
        girl="девочка",
        cop="мент",
        bomber="смертник",
        rake="повеса",
        witness="свидетель",
        avenger="мститель",
        sheriff="шериф",
        tramp="бродяга",
        prosecutor="прокурор",
        charmer="красавчик",
        mercenary="наёмник",
        reanimator="реаниматор",
        dandelion="божий одуванчик, одуванчик",
        postman="почтальон",
        werewolf="оборотень",
        maniac="маньяк",
        courtesan="путана",
        joker="джокер",
        double_agent="двойной агент",
        sniper="снайпер",
        fan="фанат",
        detective="детектив",
        cardsharp="шулер",
        highlander="горец",
    ),
}
_SHARED_VERBS = {
    "pass": "пас, пропустить",
    "kill": "убить, убивает",
    "check": "проверить, проверяет",
    "heal": "лечить, вылечить, лечит",
    "seduce": "соблазнить, соблазняет",
    "guard": "охранять, охраняет, охранять маньяка",
    "block": "блокировать, заблокировать, блокирует",
    "compare": "сравнить, сравнивает",
}
_NMNL_VERBS = {
    "hunt": "выследить, выслеживает",
    "poison": "отравить, травит",
    "revive": "воскресить, воскрешает",
    "boom": "кабум, взорвать, взрывает",
    "vote": "голосовать, голос, голосует",
    "abstain": "воздержаться, воздерживается",
    "acquit": "оправдать, оправдывает",
    "convict": "осудить, осуждает",
}
_FORUM_VERBS = {
    "red": "красный, повесить",
    "blue": "синий, защитить",
    "kill_scare": "убить и запугать",
    "scare": "запугать",
    "bribe": "подкупить, подкуп, взятка",
    "interview": "интервью, взять интервью",
    "alibi": "алиби, дать алиби",
    "drink": "напоить",
    "heal_from": "лечить от, лечить от роли",
    "serum": "сыворотка, ввести сыворотку",
    "drug": "наркотик, дать наркотик",
    "mark": "отметить, пометить",
    "watch": "следить, наблюдать",
    "prosecute": "обвинить",
    "hire": "наняться, нанять",
    "save": "спасти",
    "post": "письмо, отправить письмо",
    "butcher": "зарезать, кровавое убийство, убить кроваво",
    "torture": "пытать",
    "infect": "заразить",
    "copy": "копировать, скопировать, скопировать роль",
    "search": "искать",
    "confess": "сознаться, признаться, взять вину на себя",
    "cheat": "подтасовать, обмануть",
    "peek": "подсмотреть",
    "seek": "дать задание детективу",
    "send": "передать находку",
}
VERBS = Vocabulary(**_SHARED_VERBS, **_NMNL_VERBS, **_FORUM_VERBS)
BOOK_VERBS = {"nmnl": _SHARED_VERBS | _NMNL_VERBS, "forum": _SHARED_VERBS | _FORUM_VERBS}


def with_clan(text: str, vocabulary: Vocabulary) -> str:
    """A verb or a side that may name a clan, such as `kill:red`."""
    word, colon, clan = text.partition(":")
    if colon and vocabulary(word) == vocabulary(clan):  # a button's whole label, as in «Синий: защитить»
        return vocabulary(word)
    return f"{vocabulary(word)}:{CLANS(clan)}" if colon else vocabulary(word)
