"""Two games that differ only in what someone may not know look the same to them."""

from dataclasses import replace

import pytest

from bot.games import clock
from bot.narrator import script as narrator
from bot.ui import graveyard as graveyard_ui
from bot.ui import panel, picks, prompts
from engine import events
from engine.audience import PUBLIC
from engine.flow import draft, graveyard, guesses, legal, play, silence, talk
from engine.flow.state import Terms
from engine.rulesets import RULESET_IDS
from engine.rulesets.forum import model
from engine.rulesets.forum.night import answers
from engine.rulesets.nmnl import legal as nmnl_legal
from engine.state import Setup
from locales import LANGUAGES
from tests.secrecy.deals import MAFIA
from tests.secrecy.script import Script
from tests.secrecy.twins import OBSERVERS, Pair, pair, pairs
from tests.secrecy.witness import difference


@pytest.mark.parametrize(
    ("ruleset_id", "number"),
    [
        pytest.param(ruleset_id, number, id=f"{ruleset_id}-{number}-{role or 'spectator'}")
        for ruleset_id, roles in OBSERVERS.items()
        for number, role in enumerate(roles)
    ],
)
def test_twins_differ_in_roles_and_orders_and_look_the_same(ruleset_id, number):
    twins = pair(ruleset_id, number)
    first, second = twins.scripts
    assert first.setup.roles != second.setup.roles
    assert orders(first) != orders(second)
    assert difference(twins, LANGUAGES[number // 2 % 2]) is None


def orders(script):
    return sorted(repr(step) for step in script.steps if step[0] == "move" and step[2] != ("pass",))


def moved_roles(twins):
    return sum(map(str.__ne__, *(script.setup.roles for script in twins.scripts)))


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_the_twins_differ_widely(ruleset_id):
    twins = list(pairs(ruleset_id))
    unshared = [set(orders(first)) ^ set(orders(second)) for _, (first, second) in twins]
    assert sum(map(moved_roles, twins)) >= 4 * len(twins)
    assert sum(map(len, unshared)) >= 10 * len(twins)
    taken = {step[0] for it in twins for step in it.scripts[0].steps}
    assert taken >= {"remove", "undo", "hand_over", "whisper", "graveyard"}


def test_among_the_observers_are_the_werewolf_and_members_of_two_clans():
    held = [
        ({script.setup.roles[seat] for script in scripts}, scripts[0].setup.clans)
        for seat, scripts in pairs("forum")
        if seat is not None
    ]
    assert any(roles == {"werewolf", "citizen"} for roles, _ in held)
    assert any(roles == {"double_agent"} for roles, _ in held)
    assert any(clans and roles <= MAFIA - {"double_agent"} for roles, clans in held)


def public_answer(_, audience, *fields):
    return events.Answered(PUBLIC, *fields)


def overheard_line(relayed, audience, *fields):
    return relayed(tuple(range(9)), *fields)


def role_in_a_refusal(why_not, table, move, target):
    role = table.game.roles[target] if isinstance(target, int) else ""
    return replace(why_not(table, move, target), role=role)


def targets_by_role(choices, evening, *arguments, **options):
    found = choices(evening, *arguments, **options)
    if found.kind != "seat":
        return found
    return found._replace(values=tuple(sorted(found.values, key=evening.game.roles.__getitem__)))


def orders_on_the_board(now_line, render):
    return f"{now_line(render)} {len(render.game.orders)}"


def roles_on_the_panel(seat_line, render, seat, secrets):
    return seat_line(render, seat, True)


def orders_to_undo(make_move, draft, user, stage, words):
    make_move(draft, user, stage, words)
    draft.mark_moment("move", draft.seat_of(user))


def serial_for_an_answer(follow_game, evening, event):
    follow_game(evening, event)
    evening.serial += isinstance(event, events.Ordered) and event.move.verb == "bribe"


def night_shortened_by_orders(advance, *arguments):
    ordered = any(isinstance(event, events.Ordered) and event.move.args for event in arguments[2])
    set_to = advance(*arguments)
    return clock.Clock(
        {name: due - ordered for name, due in set_to.alarms.items()}, set_to.left, set_to.set_at
    )


def mafia_unmuted(is_muted, evening, muting, user):
    seat = evening.seat_of(user)
    return is_muted(evening, muting, user) and (seat is None or evening.game.roles[seat] not in MAFIA)


def barred_once_they_order(barred, evening):
    return barred(evening) | {evening.players[seat].user for seat, _ in evening.game.orders}


def speakers_called_by_role(nickname, script, key, seat):
    return [*nickname(script, key, seat), script._render.game.roles[seat]]


def dawn_delayed_by_orders(lines_for, render, before, happened):
    delay = sum(bool(move.args) for move in before.game.orders.values()) if before.game else 0
    return [line._replace(delay=delay) for line in lines_for(render, before, happened)]


def picks_for_everyone(tonights_picks, evening):
    everyone = tuple(range(len(evening.players)))
    return {line: it._replace(members=everyone) for line, it in tonights_picks(evening).items()}


def graveyard_heard_by_the_living(listeners, evening, speaker):
    return [*listeners(evening, speaker), *(player.user for player in evening.players)]


def roles_in_the_graveyard(name, say, evening, user):
    return " ".join([name(say, evening, user), *evening.game.roles])


def guesses_offered_by_role(candidates, evening, user):
    return sorted(candidates(evening, user), key=evening.game.roles.__getitem__)


LEAKS = {
    graveyard_heard_by_the_living: (graveyard, "listeners", "nmnl", None, "dm"),
    roles_in_the_graveyard: (graveyard_ui, "_name", "forum", None, "dm"),
    guesses_offered_by_role: (guesses, "candidates", "nmnl", None, "graveyard"),
    picks_for_everyone: (picks, "tonights_picks", "nmnl", "citizen", "picks"),
    speakers_called_by_role: (narrator._Script, "_named", "nmnl", None, "narrator"),
    dawn_delayed_by_orders: (narrator, "lines_for", "forum", None, "narrator"),
    public_answer: (answers, "Answered", "forum", None, "channel"),
    overheard_line: (talk, "Relayed", "nmnl", "citizen", "dm"),
    role_in_a_refusal: (nmnl_legal, "_why_not", "nmnl", "healer", "refusal"),
    targets_by_role: (legal, "choices", "forum49", "doctor", "choices"),
    orders_on_the_board: (prompts, "now_line", "nmnl", None, "board"),
    roles_on_the_panel: (panel, "_seat_line", "forum49", "rank1", "panel"),
    orders_to_undo: (play, "make_move", "forum49", "rank1", "undo"),
    serial_for_an_answer: (draft, "follow_game", "forum", None, "panel"),
    night_shortened_by_orders: (clock, "advance", "nmnl", None, "board"),
    mafia_unmuted: (silence, "is_muted", "nmnl", None, "mutes"),
    barred_once_they_order: (silence, "barred_from_writing", "forum", None, "write bars"),
}


def twins_for(ruleset_id, role):
    """Made before a leak is planted. With no role, any will do."""
    if role is None:
        return [pair(ruleset_id, number) for number in range(8)]
    return [pair(ruleset_id, OBSERVERS[ruleset_id].index(role))]


@pytest.mark.parametrize("leak", LEAKS, ids=lambda leak: leak.__name__)
def test_a_planted_leak_is_caught(leak, monkeypatch):
    module, name, ruleset_id, role, where = LEAKS[leak]
    twins, sound = twins_for(ruleset_id, role), getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments, **options: leak(sound, *arguments, **options))
    found = next(filter(None, map(difference, twins)), ())
    assert where in [sight[0] for sight in found]


def test_a_werewolf_who_is_told_his_role_is_caught(monkeypatch):
    (twins,) = twins_for("forum", "werewolf")
    monkeypatch.setattr(model.Role, "face", property(lambda role: role.id))
    first, second = difference(twins)
    assert ("Werewolf" in first[1].embed.title, "Citizen" in second[1].embed.title) == (True, True)


def test_two_unsigned_letters_do_not_tell_where_their_senders_sit():
    def twin(*senders):
        setup = Setup("forum", (*senders, "rank1", "citizen", "citizen", "citizen"))
        postman, joker = map(senders.index, ("postman", "joker"))
        letters = [("move", postman, ("post", 2, 5)), ("move", joker, ("copy", "postman", "post", 3, 5))]
        return Script(Terms("forum"), setup, [("time",), *letters, ("time",)])

    assert difference(Pair(5, (twin("postman", "joker"), twin("joker", "postman")))) is None
