"""The night, step by step."""

from engine.events import Notice
from engine.rulesets.forum.night import answers, attacks, blocks, bribe, effects, orders, report
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.table import ForumTable, Memo, remember
from engine.scribe import Scribe

STAGES = (
    orders.settle_orders,  # 1
    blocks.drink,  # 2
    blocks.block,  # 3
    attacks.first_shot,  # 4
    attacks.attack,  # 5
    attacks.deaths,  # 6
    attacks.call,  # 7; up to here a stage changes nothing in the game
    attacks.reanimate,
    answers.answer_questions,  # 8
    bribe.answer_bribes,
    effects.take_votes,
    effects.infect,
    effects.prepare_the_trial,
    effects.give_serum,
    effects.make_the_boss_pay,
    effects.keep_for_tomorrow,
    report.report,  # 9
)


def resolve(scribe: Scribe, table: ForumTable) -> None:
    night = ForumNight(scribe, table)
    for stage in STAGES:
        stage(night)


def call_the_reanimator(scribe: Scribe, table: ForumTable) -> None:
    night = ForumNight(scribe, table)
    for stage in STAGES[: STAGES.index(attacks.reanimate)]:
        stage(night)
    dying = tuple(sorted(night.dying))
    for seat in night.called:
        remember(scribe, "N7", Memo.CALLED, seat, *dying)
        scribe.emit(Notice((seat,), "N7", "call" if dying else "call-nobody", dying))
