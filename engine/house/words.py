"""The words of a file of house rules, in every spelling that is accepted."""

from engine.rules.words import Vocabulary

KEYS = Vocabulary(
    name="название, имя",
    extends="основа, ruleset",
    options="параметры, настройки",
    timers="таймеры",
    roles="роли",
    does="описание, делает",
    side="сторона",
    like="как",
    moves="move, ходы, ход",
    checked_as="при проверке",
    vote="голос",
    night_lives="жизни",
    many="несколько",
    effect="действие",
    role="роль",
    uses="раз",
    wait="перерыв",
    nights="ночи",
    self="себя",
    repeat="повтор",
    en="eng, english, английский",
    ru="rus, russian, русский",
)
VALUES = Vocabulary(
    true="yes, on, да, истина",
    false="no, off, нет, ложь",
    always="всегда",
    never="никогда",
    odd="нечётные",
    even="чётные",
    all="все",
    nobody="никто",
    majority="большинство",
    parity="равенство, паритет",
    quick="быстрые",
    standard="обычные",
    relaxed="неспешные",
    town="город, мирные",
    mafia="мафия",
    not_mafia="не мафия",
    alone="одиночка",
)
"""A value that is not here is still read in any case, and with spaces or dashes for `_`."""
