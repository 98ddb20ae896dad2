"""A checked file of house rules."""

from dataclasses import dataclass

from engine.flow.state import Tempo
from engine.rules.house import House
from engine.rules.ruleset import Ruleset
from engine.rules.written import Text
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
