"""What a seat's private answers, and the mornings after its own orders, say of the others."""

from collections import defaultdict

from engine.events import Answered, Notice
from engine.players.memory import Notes
from engine.players.record import PublicRecord
from engine.rules.effects import Trait
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN, Ruleset

# Log-odds that a player is mafia.
UNANSWERED = -1.5  # in voice rules, most often the mafia came to the same door
BLOCKED_ON_A_QUIET_NIGHT = 1.0
BLOCKED_IN_VAIN = -0.3
KEPT_ON_A_QUIET_NIGHT = -1.2
SHOOTER = 2.0
ATTACKER = 3.0
SAME_AS_ANOTHER = -0.8
UNLIKE_A_CITIZEN = 0.8
NOT_THE_MAFIOSO_SOUGHT = -0.5
PERHAPS_MISLED = {"mafia": 2.0, "not_mafia": -1.0}  # a check, where the cast has a role that deceives it
# How much a player is worth killing after a bribe's answer, against 1 for any stranger.
A_CITIZEN = 0.5
MAYBE_NO_CITIZEN = 1.3
MAYBE_THE_CHECKER = 2.0


class Clues:
    def __init__(self, record: PublicRecord, notes: Notes, rules: Ruleset, role: Role) -> None:
        self.mafia: dict[int, bool] = {}  # proved either way
        self.loners: set[int] = set()
        self.hints: defaultdict[int, float] = defaultdict(float)
        self.found: int | None = None  # by a fan or a detective
        self.roles: dict[int, str] = {}  # learnt by `find`
        self.employer: int | None = None
        self.detective: int | None = None  # who signed a finding
        self.asked: set[int] = set()
        self.bribed = False
        self.prey: dict[int, float] = {}
        self._record = record
        self._rules = rules
        self._role = role
        pairs = []
        for answer in notes.answers:
            if answer.answer in ("same", "different"):
                pairs.append(answer)
            elif answer.about:
                self._weigh_answer(answer)
        # Twice, as a later pair may settle an earlier one.
        for weight in (0, 1) if pairs else ():
            for answer in pairs:
                self._weigh_pair(answer, weight)
        for notice in notes.notices:
            if notice.kind == "employer":
                self.employer = notice.seats[0]
            elif notice.kind.startswith("finding-"):
                self._read_finding(notice)
            elif notice.kind.startswith("bribe-"):
                self._weigh_bribe(notice)
        for night, order in notes.orders.items():
            if order.verb in ("block", "heal", "guard", "seduce") and night <= record.nights_over:
                if night == 1 and not rules.format.kills_on_night_one:
                    continue  # it would have been quiet anyway
                for target in order.targets:
                    self._weigh_morning(order.verb, target, record.night_deaths[night])

    def _read_finding(self, finding: Notice) -> None:
        if finding.kind.startswith("finding-boss"):
            self.mafia[finding.seats[0]] = True
        else:
            self.found = finding.seats[0]
        if finding.kind.endswith("-signed"):
            self.detective = finding.seats[1]

    def _weigh_answer(self, answer: Answered) -> None:
        seat, said = answer.about[0], answer.answer
        if said is None:
            if Trait.MEETS_MAFIA in self._role.traits and answer.verb == "check":
                self.hints[seat] += UNANSWERED
            return
        self.asked.add(seat)
        if said in PERHAPS_MISLED and self._may_mislead(said):
            self.hints[seat] += PERHAPS_MISLED[said]
        elif answer.verb == "find":
            self._weigh_finding(seat, said == "yes")
        elif said in ("mafia", "not_mafia", "sniper"):
            self.mafia[seat] = said == "mafia"
            if said == "sniper":
                self.loners.add(seat)
        elif answer.verb == "hire":
            self.hints[seat] += SHOOTER if said == "yes" else -2 * SHOOTER
        elif answer.verb == "search" and said == "yes":
            self.found = seat
        elif answer.verb == "watch" and isinstance(said, tuple):
            for attacker in said:
                if isinstance(attacker, int):
                    self.hints[attacker] += ATTACKER
        elif answer.verb == "peek" and isinstance(said, tuple) and said and str(said[0]).startswith("kill"):
            self.hints[seat] += ATTACKER

    def _may_mislead(self, said: object) -> bool:
        """Whether a role that gets this answer falsely is in the cast, and has not been shown."""
        record = self._record
        liars = record.lore.pass_for_mafia if said == "mafia" else record.lore.pass_for_town
        shown = [*record.shown.values()] if liars else []
        return any(record.cast.roles.count(role) > shown.count(role) for role in liars)

    def _weigh_finding(self, seat: int, is_sought: bool) -> None:
        find = self._role.ability_for("find")
        if not find:  # it was another role's question, shared or copied
            return
        side = self._record.sides[find.seeks]
        if is_sought:
            self.roles[seat] = find.seeks
            self.mafia[seat] = side == MAFIA
            if side not in (TOWN, MAFIA):
                self.loners.add(seat)
        elif side == MAFIA:
            self.hints[seat] += NOT_THE_MAFIOSO_SOUGHT

    def _weigh_pair(self, answer: Answered, weight: int) -> None:
        same = answer.answer == "same"
        self.asked.update(answer.about)
        for one, other in (answer.about, answer.about[::-1]):
            role = self._record.shown.get(one)
            mafia = self._record.sides[role] == MAFIA if role else self.mafia.get(one)
            if mafia or (same and mafia is not None):
                self.mafia[other] = same and bool(mafia)
            elif same:
                self.hints[other] += weight * SAME_AS_ANOTHER
            elif self._rules.compares_roles:
                self.hints[other] += weight * UNLIKE_A_CITIZEN * (1 if role == CITIZEN else 0.3)
            else:  # camps are compared here, so one of the two is not of the town
                sure = role and self._record.sides[role] == TOWN
                self.hints[other] += weight * (2 * ATTACKER if sure else UNLIKE_A_CITIZEN)

    def _weigh_bribe(self, answer: Notice) -> None:
        self.bribed = True
        if answer.kind == "bribe-among-no":
            self.prey |= dict.fromkeys(answer.seats, A_CITIZEN)
        elif answer.kind == "bribe-among-yes":
            self.prey = dict.fromkeys(answer.seats, MAYBE_NO_CITIZEN) | self.prey
        elif answer.kind == "bribe-visited-yes" and answer.role in self._record.lore.checkers:
            if answer.role in self._record.shown.values():
                return
            for seat, accusations in enumerate(self._record.accusations):
                if (answer.seats[0], False) in accusations:
                    self.prey.setdefault(seat, MAYBE_THE_CHECKER)

    def _weigh_morning(self, verb: str, target: int, dead: list[int]) -> None:
        if verb == "block":
            self.hints[target] += BLOCKED_IN_VAIN if dead else BLOCKED_ON_A_QUIET_NIGHT
        elif not dead:
            self.hints[target] += KEPT_ON_A_QUIET_NIGHT
