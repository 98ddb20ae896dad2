"""A game's seats, roles, moves and refusals in one language."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Self

from bot.games.ladders import HOUSE
from bot.ui import own_roles
from bot.ui.text import escape, isolated, shorten, unescape
from engine.flow.state import Evening
from engine.moves import Refusal, Word
from engine.rules.ruleset import MAFIA, Ruleset
from engine.rulesets import DEFAULT_RULESET, ruleset
from locales import Language, translator

COMPUTER_MARK = "🤖"
NAMELESS = "…"
_LONGEST_ECHO = 60


@cache
def _key(language: Language, ruleset_id: str, key: str) -> str | None:
    """A ruleset's own text wins over its book's, and that over the common one."""
    key = key.replace(":", "-")
    keys = (f"{ruleset_id}-{key}", f"{ruleset(ruleset_id).book}-{key}", key)
    return next(filter(translator(language).has, keys), None)


class Wording:
    def __init__(
        self,
        language: Language,
        rules: Ruleset | str = DEFAULT_RULESET,
        names: Sequence[str] = (),
        *,
        cites_all: bool = False,
        own: Mapping[str, str] | None = None,
        mafia_wins: str = "majority",
        former_names: Sequence[tuple[int, str]] = (),
    ) -> None:
        """Whoever has a game or an evening passes its rules. An id stands for the built-in ones.

        A ladder's id serves for stored results, with `own` for the texts of the roles in them.
        `mafia_wins` is the server's setting, which counts unless the rules name their own.
        """
        self.language = language
        self.rules = ruleset(rules.removesuffix(HOUSE)) if isinstance(rules, str) else rules
        self.ruleset_id = rules if isinstance(rules, str) else rules.id
        self._is_amended = self.rules is not ruleset(self.rules.id)
        is_left_open = getattr(self.rules.options, "mafia_wins", "") is None
        self.parity_by_server = mafia_wins == "parity" and is_left_open
        if own is None and self._is_amended:
            own = _own_texts(language, self.rules, mafia_wins)
        self._own = own or {}
        self._names = names
        self._former_names = former_names
        self._cites_all = cites_all  # for whoever studies the rules, and not for players
        self._say = translator(language)

    @classmethod
    def of(cls, language: Language, evening: Evening, *, cites_all: bool = False) -> Self:
        names = [f"{it.name} {COMPUTER_MARK}" if it.computer else it.name for it in evening.players]
        return cls(
            language,
            evening.rules,
            names,
            cites_all=cites_all,
            mafia_wins=evening.terms.mafia_wins,
            former_names=evening.former_names,
        )

    def after(self, substitutions: int) -> Self:
        """With the names that the seats had after the first so many substitutions."""
        return self.before(len(self._former_names) - substitutions)

    def before(self, substitutions: int) -> Self:
        """With the names that the seats had before the last so many substitutions."""
        if not substitutions:
            return self
        earlier, names = copy(self), list(self._names)
        for seat, name in reversed(self._former_names[-substitutions:]):
            names[seat] = name
        earlier._names = names  # noqa: SLF001
        return earlier

    def __call__(self, key: str, /, **variables: str | int) -> str:
        if key in self._own:
            return self._own[key]
        found = _key(self.language, self.rules.id, key)
        if found is None and self.ruleset_id.endswith(HOUSE) and key.startswith(("role-", "side-")):
            return self.quote(_as_name(key.partition("-")[2]))
        differs = self._is_amended or self.parity_by_server
        if found and differs and self._say.has(variant := f"house-{found.replace('.', '-')}"):
            return self._say(variant, **self._in_force | variables)
        return self._say(found or key, **variables)

    def with_options(self, key: str, /, **variables: str | int) -> str:
        """A text that also gets the value of every option."""
        return self(key, **self._in_force | variables)

    @property
    def _in_force(self) -> dict[str, str | int]:
        options = _options(self.rules)
        return options | {"mafia_wins": "parity"} if self.parity_by_server else options

    def has(self, key: str) -> bool:
        return key in self._own or _key(self.language, self.rules.id, key) is not None

    def join(self, items: Iterable[str]) -> str:
        return self._say.join(items)

    def label(self, seat: int) -> str:
        """For buttons and selects, where Discord reads no markdown. The number tells namesakes apart."""
        return f"{seat + 1}. {isolated(self._names[seat]) or NAMELESS}"

    def plain(self, seat: int) -> str:
        return f"{seat + 1}. {self.nickname(seat)}"

    def nickname(self, seat: int) -> str:
        return self.quote(self._names[seat])

    @staticmethod
    def quote(name: str) -> str:
        return escape(isolated(name)) or NAMELESS

    @classmethod
    def echo(cls, typed: str) -> str:
        """Whatever someone typed, short and on one line, to say back to them."""
        return cls.quote(shorten(" ".join(typed.split()), _LONGEST_ECHO))

    def name(self, seat: int) -> str:
        return f"**{self.plain(seat)}**"

    def names(self, seats: Iterable[int]) -> str:
        return self.join(map(self.name, seats))

    def duration(self, seconds: int) -> str:
        """In the largest unit that gives a whole number."""
        unit, size = next(
            it for it in (("hours", 3600), ("minutes", 60), ("seconds", 1)) if not seconds % it[1]
        )
        return self(f"time-{unit}", number=seconds // size)

    def role(self, role: str) -> str:
        return self(f"role-{role}")

    def roles(self, roles: Iterable[str]) -> str:
        counts = Counter(iter(roles)).items()  # a mapping would be taken for counts
        return ", ".join(self.role(role) + (f" ×{count}" if count > 1 else "") for role, count in counts)

    def verb(self, verb: str) -> str:
        plain, _, clan = verb.partition(":")
        return f"{self(f'verb-{plain}')} ({self(f'word-{clan}')})" if clan else self(f"verb-{verb}")

    def choice(self, kind: str, value: Word) -> str:
        """One value of a `Choices`, as a label."""
        if isinstance(value, int):
            return self.label(value)
        if kind == "verb":
            return self.verb(value)
        return value if kind == "number" else unescape(self(f"{kind}-{value}"))

    def move(self, words: Sequence[Word]) -> str:
        """Names stand side by side, since an arrow between two would read as one acting on the other."""
        verb, *args = words
        seats = [word for word in args if isinstance(word, int)]
        said = [word for word in args if isinstance(word, str)]
        parts = [self.verb(str(verb)), *map(self._argument, said)]
        last = str(said[-1] if said else verb)
        if seats[1:] and not said and self.has(f"list-{last}"):
            parts[-1] = self(f"list-{last}", names=", ".join(map(self.name, seats)))
        elif len(seats) == 2 and last.isidentifier() and self.has(f"move-{last}"):
            parts[-1] = self.detail(f"move-{last}", seats)
        elif seats:
            parts.append(self.names(seats))
        return " → ".join(parts)

    def _argument(self, word: str) -> str:
        known = word in self.rules.roles or (word.isascii() and word.isidentifier())
        keys = [f"{kind}-{word}" for kind in ("role", "verb", "word") if known]
        return next((self(key) for key in keys if self.has(key)), self.quote(word))

    def detail(
        self, key: str, seats: Sequence[int], role: str = "", number: int = 0, **more: str | int
    ) -> str:
        """A notice, cause, answer or refusal, with the variables that all their texts may use."""
        return self(key, **(self._common(seats, role, number) | more))

    def _common(self, seats: Sequence[int], role: str, number: int) -> dict[str, str | int]:
        seats = [seat for seat in seats if 0 <= seat < len(self._names)]
        first = {letter: self.name(seat) for letter, seat in zip("abc", seats, strict=False)}
        variables: dict[str, str | int] = {
            "names": self.names(seats),
            "count": len(seats),
            "role": self.role(role) if self.has(f"role-{role}") else self.quote(role),
            "role_id": role,
            "number": number,
        }
        return dict.fromkeys("abc", NAMELESS) | first | variables

    def cite(self, text: str, clause: str) -> str:
        """By a role's name or by a number that players know. Our own rulings' ids are for `/rules`."""
        if clause in self.rules.roles:
            return self("with-role-rule", text=text, clause=self.role(clause))
        is_known = clause and (self._cites_all or (self.rules.clauses.numbered and clause[0].isdigit()))
        return self("with-clause", text=text, clause=clause) if is_known else text

    def refusal(self, refusal: Refusal, /, **variables: str | int) -> str:
        common = self._common(refusal.seats, refusal.role, refusal.number)
        return self.cite(self(f"refusal-{refusal.reason}", **(common | variables)), refusal.clause)


def role_names(language: Language, role: str, name: str, *, alone: bool) -> dict[str, str]:
    """The texts that a room's name for a role replaces, or adds."""
    name = Wording.quote(name)
    texts = {f"role-{role}": name, f"aloud-{role}": name}
    wins = translator(language)("own-wins", role=name)
    return texts | {f"side-{role}": name, f"side-{role}.wins": wins} if alone else texts


def _as_name(role: str) -> str:
    return role.replace("_", " ").capitalize()


@lru_cache(maxsize=512)
def _options(rules: Ruleset) -> dict[str, str | int]:
    values: dict[str, str | int] = {"own_roles": "no" if rules.roles == rules.built_in_roles else "yes"}
    for name, option in rules.options.listed().items():
        value = getattr(rules.options, name)
        value = option.default if value is None else value
        values[name] = str(value).lower() if isinstance(value, bool) else value
    return values


@lru_cache(maxsize=512)
def _own_texts(language: Language, rules: Ruleset, mafia_wins: str) -> dict[str, str]:
    """What takes the place of built-in texts under a room's rules: the title, names and cards."""
    usual, written = Wording(language, rules.id), rules.written
    title = written.name.of(language)
    names = {f"choice-{rules.id}": usual.quote(title) if title else usual(f"choice-{rules.id}{HOUSE}")}
    for role in rules.roles.values():
        own, alone = written.role(role.id), role.side == role.id != MAFIA
        is_known = role.id in rules.built_in_roles
        if own and own.name:
            names |= role_names(language, role.id, own.name.of(language), alone=alone)
        elif not is_known or (alone and rules.built_in_roles[role.id].side != role.side):
            name = usual.role(role.id) if is_known else _as_name(role.id)
            names |= role_names(language, role.id, name, alone=alone)
    say, cards = Wording(language, rules, own=names, mafia_wins=mafia_wins), {}
    for role in rules.roles.values():
        own, rule = written.role(role.id), own_roles.does(say, role)
        cards[f"role-{role.id}.does"] = say.quote(own.does.of(language)) if own and own.does else rule
        cards[f"role-{role.id}.rule"] = rule
        cards[f"role-{role.id}.how"] = own_roles.how(say, role)
    return names | cards
