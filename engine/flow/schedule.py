"""The hours of a day at the daily pace, as minutes after midnight in the time zone of the game's server."""

from dataclasses import dataclass, replace

from engine.moves import Refused

DAY_MINUTES = 24 * 60
SHORTEST_MINUTES = 5  # of a night, in which an order that names the hanged is given anew, and of a call
SHORTEST_DAY_MINUTES = 120


def on_the_clock(minutes: int) -> str:
    return f"{minutes % DAY_MINUTES // 60:02}:{minutes % 60:02}"


@dataclass(frozen=True, slots=True)
class Schedule:
    votes: int = 22 * 60
    orders: int = 22 * 60 + 30
    call_minutes: int = 25  # after orders close, if the cast has someone to call
    report: int | None = None  # None is as soon as the night is resolved

    @property
    def night_minutes(self) -> int:
        return (self.orders - self.votes) % DAY_MINUTES

    @property
    def wait_minutes(self) -> int:
        """From the close of orders to a report that has its own hour."""
        return 0 if self.report is None else (self.report - self.orders) % DAY_MINUTES

    @property
    def day_minutes(self) -> int:
        return DAY_MINUTES - self.night_minutes - max(self.wait_minutes, self.call_minutes)

    def changed(
        self,
        votes: int | None = None,
        orders: int | None = None,
        call_minutes: int | None = None,
        report: int | None = None,
    ) -> "Schedule":
        """An hour that is left out keeps its distance from the one before it.

        A report at the hour when orders close goes out at once.
        """
        votes = self.votes if votes is None else votes
        orders = (votes + self.night_minutes) % DAY_MINUTES if orders is None else orders
        report = (orders + self.wait_minutes) % DAY_MINUTES if report is None else report
        new = Schedule(votes, orders, call_minutes or self.call_minutes, None if report == orders else report)
        if new.night_minutes < SHORTEST_MINUTES:
            raise Refused("night_too_short", number=SHORTEST_MINUTES)
        if 0 < new.wait_minutes < new.call_minutes:
            if call_minutes or new.wait_minutes < SHORTEST_MINUTES:
                raise Refused("report_too_early", number=call_minutes or SHORTEST_MINUTES)
            new = replace(new, call_minutes=new.wait_minutes)
        if new.day_minutes < SHORTEST_DAY_MINUTES:
            raise Refused("day_too_short")
        return new


USUAL_SCHEDULE = Schedule()
