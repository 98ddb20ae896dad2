"""A checked file of house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from engine.flow.state import Tempo
from engine.rules.house import House, OptionValue
from engine.rules.ruleset import Ruleset
from engine.rules.written import Text, Written
from engine.rulesets import ruleset


@dataclass(frozen=True, slots=True)
class HouseFile:
    name: Text
    ruleset: str
    house: House | None = None  # None if the file changes no rule and no role
    timers: Tempo | None = None  # what a lobby starts with

    @property
    def rules(self) -> Ruleset:
        return ruleset(self.ruleset, self.house)

    @property
    def options(self) -> dict[str, OptionValue]:
        """The options that this set changes."""
        return dict(self.house.options) if self.house else {}

    def renamed(self, name: Text) -> Self:
        house = self.house and replace(self.house, written=replace(self.house.written, name=name))
        return replace(self, name=name, house=house)

    def with_options(self, options: Mapping[str, OptionValue]) -> Self:
        """The same roles under these options, and no others."""
        house = self.house or House()
        rules = ruleset(self.ruleset).amended(*house.roles, **options)
        return replace(self, house=replace(rules, written=Written(self.name, house.written.roles)).house)

    def with_casts(self, casts: tuple[tuple[int, float], ...]) -> Self:
        """With the fair casts that `engine.assessment` found."""
        return replace(self, house=self.house and replace(self.house, casts=casts))
