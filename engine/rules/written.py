"""A room's roles as its file words them. A game keeps this for their names, and for its export."""

from dataclasses import dataclass

from engine.rules.words import fold

ALONE = "alone"


@dataclass(frozen=True, slots=True)
class Text:
    """A room's own words. One language serves for both."""

    en: str = ""
    ru: str = ""

    def __bool__(self) -> bool:
        return bool(self.en or self.ru)

    def of(self, language: str) -> str:
        return getattr(self, language) or self.en or self.ru


@dataclass(frozen=True, slots=True)
class WrittenMove:
    effect: str
    role: str = ""  # what `find` asks about
    uses: int | None = None
    wait: int | None = None
    nights: str = ""
    self: bool = False
    repeat: bool = True


@dataclass(frozen=True, slots=True)
class WrittenRole:
    """What is None or empty was not named, and stays as it is in the role that this one starts from."""

    id: str
    name: Text = Text()
    does: Text = Text()
    like: str = ""
    side: str = ""
    moves: tuple[WrittenMove, ...] | None = None
    checked_as: str = ""
    vote: int | None = None
    night_lives: int | None = None
    many: bool | None = None


@dataclass(frozen=True, slots=True)
class Written:
    name: Text = Text()
    roles: tuple[WrittenRole, ...] = ()

    def role(self, role: str) -> WrittenRole | None:
        return next((it for it in self.roles if it.id == role), None)

    def spelled(self, text: str) -> str:
        """The role whose id, or else whose name, the text is. Empty if there is none."""
        wanted = fold(text)
        by_name = (it for it in self.roles if it.name and wanted in (fold(it.name.en), fold(it.name.ru)))
        found = self.role(wanted.replace(" ", "_").replace("-", "_")) or next(by_name, None)
        return found.id if found else ""


UNWRITTEN = Written()
