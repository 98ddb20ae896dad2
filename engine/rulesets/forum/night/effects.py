"""Step 8: losses of vote, infections, alibis, serum, and what the next day and night must know."""

from engine.rules.effects import Aim, Effect, Trait
from engine.rules.night import Act
from engine.rules.table import WOUNDS
from engine.rulesets.forum.night.healing import healer
from engine.rulesets.forum.night.orders import put_off_memo
from engine.rulesets.forum.night.state import ForumNight, act_of
from engine.rulesets.forum.table import Memo, remember

BOSS_EXPOSED = 75


def _silence(night: ForumNight, act: Act, seat: int, days: int = 1) -> None:
    game = night.table.game
    night.cause(act.clause, "silenced", act.seat, seat, number=days)
    until = game.number + days - 1
    if game.marks.get((Memo.VOTELESS, seat), (0,)) < (until,):
        night.scribe.mark("G7", Memo.VOTELESS, seat, (until,))


def take_votes(night: ForumNight) -> None:
    for act in night.doing(Effect.HUSH):
        gets_through = act.does(Effect.SHIELD) or act.target not in night.shielded
        if gets_through and night.coin(act.clause, "silence", act.seat):
            _silence(night, act, act.target)
    for act in night.carried_out():
        for seat in act.aimed(Aim.SILENCE):
            if night.reaches(act, seat):
                _silence(night, act, seat)
    for act in night.doing(Effect.DRUG) + night.doing(Effect.TORTURE):
        if night.reaches(act, act.target):
            _silence(night, act, act.target, days=2)
            if act.does(Effect.TORTURE) and night.coin(act.clause, "trace", act.seat):
                night.traces.add((act.target, act.source))


def infect(night: ForumNight) -> None:
    for act in night.doing(Effect.INFECT):
        victim = act.target
        night.cause(act.clause, "infected", act.seat, victim)
        if not night.reaches(act, victim):
            continue
        doctor = healer(night, victim, act.source)
        wards = [ward.seat for ward in night.doing(Effect.WARD) if ward.target == victim]
        if doctor is not None or wards:
            night.cause(act.clause, "cured", wards[0] if doctor is None else doctor, victim)
            continue
        others = night.table.recall(Memo.INFECTED, victim) or ()
        remember(night.scribe, act.clause, Memo.INFECTED, victim, *others, act.seat)
        if night.coin(act.clause, "silence", act.seat):
            _silence(night, act, victim)


def prepare_the_trial(night: ForumNight) -> None:
    scribe = night.scribe
    prosecuted = set()
    for act in night.doing(Effect.PROSECUTE):
        night.cause(act.clause, "prosecuted", act.seat, act.target)
        if night.reaches(act, act.target):
            prosecuted.add(act.target)
    for act in night.doing(Effect.ALIBI):
        night.cause(act.clause, "alibi-lost" if act.target in prosecuted else "alibi", act.seat, act.target)
        if act.target not in prosecuted:
            remember(scribe, act.clause, Memo.ALIBI, act.target)
    for charmer in sorted(seat for seat in night.dying if night.table.has(seat, Trait.CHARMING)):
        for attacker in night.attackers(charmer):
            night.cause("charmer", "charmed", attacker, charmer)
            remember(scribe, "charmer", Memo.ALIBI, attacker)
    for act in night.doing(Effect.NOOSE) + night.doing(Effect.BOMB):
        night.cause(act.clause, "marked", act.seat, act.target)
        if act.does(Effect.NOOSE) and night.reaches(act, act.target):
            remember(scribe, act.clause, Memo.NOOSE, act.seat, act.target)
    for act in night.doing(Effect.CONFESS):
        remember(scribe, act.clause, Memo.CONFESSED, act.seat)


def give_serum(night: ForumNight) -> None:
    for act in night.doing(Effect.SERUM):
        if night.table.has(act.target, Trait.CHARMING):
            night.cause("charmer", "serum-failed", act.seat, act.target)
        elif night.reaches(act, act.target):
            night.cause(act.clause, "serum", act.seat, act.target)
            night.shown.add(act.target)
            if night.coin(act.clause, "exposed", act.seat):
                _expose(night, act.clause, act.seat)


def make_the_boss_pay(night: ForumNight) -> None:
    table = night.table
    loud = [act for act in night.doing(Effect.LOUD) if len(act.args) > 1]
    for act in loud:
        if night.coin("B3", "exposed", act.seat, BOSS_EXPOSED):
            _expose(night, "B3", act.seat)
    for act in night.doing(Effect.SCARE):
        if 2 * sum(seat in table.at_nightfall for seat in act.visits) >= table.alive:
            loud.append(act)
    for act in loud:
        night.cause("B3", "weightless", act.seat)
        remember(night.scribe, "B3", Memo.WEIGHTLESS, act.seat)


def _expose(night: ForumNight, clause: str, seat: int) -> None:
    night.cause(clause, "exposed", seat)
    night.shown.add(seat)


def keep_for_tomorrow(night: ForumNight) -> None:
    scribe, table = night.scribe, night.table
    for act in night.acts:
        if act.seat in night.drunk and not act.does(Effect.SAVE):
            night.cause("alcoholic", "put-off", act.seat)
            memo = put_off_memo(table.slot(act.seat, act.form.clan))
            remember(scribe, "alcoholic", memo, act.seat, *act.move.words)
    for seat in night.wounded:
        scribe.mark(table.role(seat).clause, WOUNDS, seat, (table.wounds(seat) + 1,))
    for doctor, patients in night.treated.items():
        remember(scribe, "H1", Memo.TREATED, doctor, *sorted(patients))
    saviours = {act.seat for act in night.doing(Effect.SAVE)}
    for _, move in sorted(table.game.orders.items()):
        if move.words[1:] and move.seat not in saviours and act_of(table, move).does(Effect.SAVE):
            remember(scribe, "P4", Memo.FORGOTTEN, move.seat)
