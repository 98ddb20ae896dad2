"""What the evening's commands accept and refuse, with no Discord around them."""

from random import Random

import pytest

from engine.flow import casting, conduct, legal, lobby, nicknames, play, seating, silence, talk, theme, timing
from engine.flow.picks import tonights_picks
from engine.flow.state import Terms
from engine.moves import Move
from engine.outcomes import outcomes, winners
from engine.state import Cast
from tests.engine.flow.random_evenings import MODERATOR, THEMES, Table

USERS = range(10, 18)
STRANGER = 99
CASTS = {
    "nmnl": ("don", "mafia", "commissar", "doctor", "casanova", "kamikaze"),
    "forum": ("rank1", "rank2", "commissar", "doctor"),
}


def ok(table, command, *arguments):
    assert table.do(command, *arguments) is None


def at(step, ruleset_id="nmnl", pace="live", roles=None):
    """An evening of eight that has got as far as the given step."""
    table = Table(Terms(ruleset_id, pace, voice=ruleset_id == "nmnl"), Random(0))
    for user in USERS:
        ok(table, lobby.join, user, f"Player {user}")
    ok(table, casting.choose_cast, Cast(roles or CASTS[ruleset_id]))
    if step != "lobby":
        ok(table, lobby.start, THEMES)
    return until(table, step)


def until(table, step):
    for _ in range(100):
        evening = table.evening
        if evening.step.kind == step:
            return table
        if evening.step.kind == "nicknames":
            for player in evening.players:
                ok(table, nicknames.take, player.user, f"Nick {player.user}")
        else:
            ok(table, timing.time_out)
    raise AssertionError(f"no {step} came")


def seat(table, role):
    return table.evening.game.roles.index(role)


def move(table, mover, *words):
    evening = table.evening
    return table.do(play.make_move, evening.players[mover].user, evening.stage_serial, words)


@pytest.mark.parametrize(
    ("step", "command", "arguments", "reason", "clause"),
    [
        ("lobby", lobby.join, (10, "Again"), "already_seated", ""),
        ("lobby", lobby.add_computers, (23, []), "few_seats_left", "R1"),
        ("lobby", lobby.kick, (STRANGER,), "not_seated", ""),
        ("lobby", lobby.leave, (STRANGER,), "not_playing", "R1"),
        ("lobby", casting.choose_cast, (Cast(("don",)),), "cast-lacks", "2.3"),
        ("lobby", casting.name_mayor, (10, 11), "moderator_plays", "R9"),
        ("lobby", casting.name_mayor, (MODERATOR, STRANGER), "not_seated", "R9"),
        ("lobby", conduct.foul, (0,), "not_dealt", "1.5"),
        ("lobby", nicknames.take, (10, "Early"), "no_nickname_check", "1.4"),
        ("lobby", theme.vote, (10, 0), "theme_closed", "1.3"),
        ("lobby", timing.pause, (True,), "use_start", ""),
        ("lobby", timing.skip, (0,), "use_start", ""),
        ("theme", lobby.start, (THEMES,), "already_started", ""),
        ("theme", theme.open_vote, (THEMES,), "theme_is_open", "1.3"),
        ("theme", theme.suggest, (10, " "), "bad_suggestion", "1.3"),
        ("theme", theme.vote, (10, 7), "moved_on", ""),
        ("roles", lobby.join, (STRANGER, "Late"), "lobby_closed", "R1"),
        ("nicknames", lobby.add_computers, (1, []), "too_late_for_computers", "R1"),
        ("nicknames", theme.open_vote, (THEMES,), "theme_not_now", "1.3"),
        ("nicknames", nicknames.take, (10, "x" * 99), "nickname_too_long", "1.4"),
        ("nicknames", nicknames.take, (10, ""), "nickname_invisible", "R3"),
        ("nicknames", nicknames.take, (10, "PLAYER 10"), "nickname_unchanged", "R3"),
        ("nicknames", nicknames.take, (10, "Player 11"), "nickname_taken", "R3"),
        ("nicknames", nicknames.draw, ([["Player 11"]],), "no_free_nickname", ""),
        ("nicknames", nicknames.judge, (STRANGER, True), "not_seated", ""),
        ("night", lobby.leave, (10,), "cannot_leave", "4.9"),
        ("night", lobby.kick, (10,), "too_late_to_kick", "1.5"),
        ("night", casting.choose_cast, (None,), "already_dealt", "1.5"),
        ("night", conduct.call_result, ("killer",), "unknown_side", "R21"),
        ("night", play.make_move, (10, -1, ("pass",)), "too_late", "1.7"),
        ("night", play.finish_speaking, (10, -1), "moved_on", ""),
        ("night", seating.substitute, (0, 11, "Twice"), "knows_secrets", ""),
        ("night", seating.hand_over, (MODERATOR,), "already_moderator", ""),
        ("night", talk.tell_moderator, (10, " "), "bad_text", ""),
        ("night", talk.see_secrets, (STRANGER,), "not_this_games_moderator", "1.1"),
        ("night", timing.pause, (False,), "not_paused", ""),
        ("vote", play.ask_floor, (10,), "queue_is_fixed", "4.9"),
    ],
)
def test_a_command_at_the_wrong_time_is_refused_under_its_clause(step, command, arguments, reason, clause):
    refusal = at(step).do(command, *arguments)
    assert (refusal.reason, refusal.clause) == (reason, clause)


def test_r1_a_table_takes_six_to_thirty():
    table = at("lobby")
    ok(table, casting.choose_cast, None)
    for user in USERS[:3]:
        ok(table, lobby.kick, user)
    assert (table.do(lobby.start, THEMES).reason, casting.seats_short(table.evening)) == ("too_few", 1)
    ok(table, lobby.add_computers, 25, [])
    assert table.do(lobby.join, STRANGER, "One more").reason == "table_full"


def test_a_cast_larger_than_the_table_holds_up_the_start():
    table = at("lobby", roles=(*CASTS["nmnl"], "thief", "jealous", "healer"))
    assert table.do(lobby.start, THEMES).reason == "cast_too_large"


def test_the_lobby_closes_when_the_last_person_leaves():
    table = at("lobby")
    for user in USERS:
        ok(table, lobby.leave, user)
    assert (table.evening.outcome, table.do(lobby.join, 10, "Back").reason) == ("aborted", "game_over")


def test_r9_the_named_mayor_is_dealt_a_citizen_and_the_moderator_can_no_longer_play():
    table = at("lobby")
    ok(table, casting.name_mayor, MODERATOR, USERS[3])
    assert table.do(lobby.join, MODERATOR, "Host").reason == "knows_secrets"
    ok(table, lobby.start, THEMES)
    setup = until(table, "roles").evening.game.setup
    assert (setup.mayor, setup.roles[3]) == (3, "citizen")


def test_the_forum_has_no_mayor_and_deals_without_a_theme_or_nicknames():
    table = at("lobby", "forum")
    assert table.do(casting.name_mayor, MODERATOR, 10).reason == "no_mayor"
    ok(table, theme.open_vote, THEMES)
    for user in USERS:
        ok(table, theme.vote, user, 1)
    assert (table.evening.theme, table.evening.step.kind) == (THEMES[1], "lobby")
    ok(table, lobby.start, THEMES)
    assert table.evening.step.kind == "roles"


def test_r3_the_moderator_may_reject_a_nickname_or_let_an_old_one_pass():
    table = at("nicknames")
    ok(table, nicknames.take, 10, "Kraken")
    ok(table, timing.time_out)
    ok(table, nicknames.judge, 10, False)
    assert table.do(nicknames.take, 10, "kraken").reason == "nickname_rejected"
    ok(table, nicknames.judge, 11, True)
    ok(table, nicknames.rename, 12, "Siren")
    assert nicknames.unready(table.evening) == [0, 3, 4, 5, 6, 7]


def test_a_nickname_that_discord_will_not_set_must_be_changed():
    table = at("nicknames")
    ok(table, nicknames.take, 10, "Kraken")
    ok(table, nicknames.note_refusal, 10, "1. Kraken")
    assert nicknames.fault(table.evening, table.evening.players[0]) == "rejected"


def test_1_4_too_few_new_nicknames_send_the_table_back_to_the_lobby():
    table = at("nicknames")
    ok(table, nicknames.take, 10, "Kraken")
    ok(table, timing.time_out)
    ok(table, timing.time_out)
    assert (table.evening.step.kind, [it.name for it in table.evening.players]) == ("lobby", ["Kraken"])


def unmuted(table, muting="strict"):
    return {it for it in (MODERATOR, *USERS, STRANGER) if not silence.is_muted(table.evening, muting, it)}


def test_4_7_only_the_speaker_and_the_moderator_are_heard_until_everyone_is_released():
    table = at("introduction")
    speaker = USERS[table.evening.step.seat]
    assert (unmuted(table), silence.must_be_heard(table.evening)) == ({MODERATOR, speaker}, {speaker})
    assert unmuted(table, "relaxed") == {MODERATOR, *USERS}
    until(table, "night")
    assert (unmuted(table, "relaxed"), silence.must_be_heard(table.evening)) == ({MODERATOR}, set(USERS))
    ok(table, timing.release)
    assert unmuted(table) == {MODERATOR, *USERS, STRANGER}


@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum"])
def test_the_dead_are_barred_from_writing_under_any_rules(ruleset_id):
    table = at("night", ruleset_id)
    ok(table, conduct.remove, 0, "absence")
    assert silence.barred_from_writing(table.evening) == {10}
    assert table.do(lobby.leave, 10).reason == "free_to_go"


def test_4_5_a_vote_waits_for_its_turn():
    table = at("vote")
    turn = table.evening.step.seat
    refusal = move(table, (turn + 1) % 8, "vote", turn)
    assert (refusal.reason, refusal.clause) == ("not_your_turn", "4.5")


def test_2_5_a_seduced_player_is_told_why_they_have_no_vote():
    table = at("night")
    client = seat(table, "citizen")
    assert move(table, seat(table, "casanova"), "seduce", client) is None
    assert legal.bar_to_voting(until(table, "vote").evening, client).clause == "2.5"


def test_2_13_a_convicted_kamikaze_has_thirty_seconds_that_nobody_can_cut_short():
    table = at("vote")
    kamikaze = seat(table, "kamikaze")
    while table.evening.step.kind == "vote":
        voter = table.evening.step.seat
        assert move(table, voter, *(("abstain",) if voter == kamikaze else ("vote", kamikaze))) is None
    until(table, "vote")
    while table.evening.step.kind == "vote":
        assert move(table, table.evening.step.seat, "convict") is None
    assert (table.evening.step.kind, table.evening.step.seconds) == ("parting", 30)
    assert table.do(timing.skip, table.evening.step_serial).clause == "2.13"
    assert table.do(timing.open_discussion, 60).clause == "2.13"
    assert move(table, kamikaze, "boom", seat(table, "don")) is None
    assert (table.evening.step.kind, len(table.evening.game.living)) == ("night", 6)


@pytest.mark.parametrize(
    ("ruleset_id", "senior", "junior"), [("nmnl", "don", "mafia"), ("forum", "rank1", "rank2")]
)
def test_the_mafia_see_whose_order_would_stand(ruleset_id, senior, junior):
    table = at("night", ruleset_id)
    assert tonights_picks(table.evening) == {}
    for mover, victim in ((junior, "doctor"), (senior, "commissar")):
        assert move(table, seat(table, mover), "kill", seat(table, victim)) is None
        assert tonights_picks(table.evening)["mafia"].standing.args == (seat(table, victim),)


def test_two_clans_each_see_their_own_votes():
    table = at("night", "forum", roles=("rank1", "rank1", "rank2", "rank2", "double_agent"))
    red = [it for it in dict(table.evening.game.setup.clans)["red"] if it != seat(table, "double_agent")]
    assert move(table, red[0], "kill:red", seat(table, "citizen")) is None
    picks = tonights_picks(table.evening)
    assert (picks["mafia:red"].standing.seat, picks["mafia:black"].moves) == (red[0], ())


def test_g4_an_order_left_during_the_day_is_given_at_nightfall():
    table = at("open_vote", "forum", "daily")
    boss, victim = seat(table, "rank1"), seat(table, "doctor")
    assert "kill" in legal.choices(table.evening, boss).values
    assert move(table, boss, "kill", victim) is None
    assert tonights_picks(table.evening)["mafia"].standing == Move(boss, "kill", (victim,))
    assert until(table, "night").evening.game.orders == {(boss, ""): Move(boss, "kill", (victim,))}


def test_r22_conduct_loses_and_absence_counts_for_nobody_whoever_wins():
    table = at("night")
    doctor, commissar, don, mafia = (seat(table, it) for it in ("doctor", "commissar", "don", "mafia"))
    assert outcomes(table.evening.rules, table.evening.game) == {}
    ok(table, conduct.remove, doctor, "conduct")
    ok(table, conduct.remove, commissar, "absence")
    assert [conduct.reasons_to_remove(table.evening, it) for it in (doctor, commissar)] == [(), ("conduct",)]
    ok(table, conduct.call_result, "town")
    rules, game = table.evening.rules, table.evening.game
    assert [outcomes(rules, game)[it] for it in (doctor, commissar, don)] == ["loss", "absent", "loss"]
    assert set(winners(rules, game)) == set(range(8)) - {doctor, commissar, don, mafia}


def test_a_lobby_that_nobody_starts_expires():
    table = at("lobby")
    ok(table, timing.time_out)
    assert table.evening.outcome == "aborted"


def test_r18_the_third_foul_costs_a_speech_and_the_fourth_proposes_removal():
    table = at("night")
    for _ in range(4):
        ok(table, conduct.foul, 0)
    assert table.evening.players[0].owes_speech
    assert (table.history[-1].audience, table.history[-1].kind) == ("moderator", "propose_removal")


def test_trouble_that_stops_the_game_frees_every_voice():
    table = at("night")
    ok(table, timing.report_trouble, "mute", True)
    assert (table.evening.paused, unmuted(table)) == (True, {MODERATOR, *USERS, STRANGER})


def test_whoever_is_gone_before_the_deal_loses_their_seat():
    table = at("lobby")
    ok(table, seating.note_presence, 10, "gone")
    assert table.evening.seat_of(10) is None


def test_1_3_a_player_suggests_one_theme():
    table = at("theme")
    ok(table, theme.suggest, 10, "Pirates")
    assert table.do(theme.suggest, 10, "Robots").reason == "one_suggestion"


def test_4_2_the_last_mafioso_has_nobody_to_whisper_to():
    table = at("night")
    ok(table, conduct.remove, seat(table, "mafia"), "absence")
    assert table.do(talk.whisper, USERS[seat(table, "don")], None, "Anyone?").reason == "line_is_empty"


def test_b4_a_free_question_is_offered_only_while_the_moderator_does_not_play():
    table = at("night", "forum")
    boss = seat(table, "rank1")
    assert "ask" in legal.choices(table.evening, boss, ("bribe",)).values
    assert move(table, boss, "bribe", "ask", "Is it raining?") is None
    until(table, "open_vote")
    ok(table, seating.hand_over, 10)
    assert [reply.answer for reply in table.evening.replies] == ["refused"]
    for voter in range(8):
        assert move(table, voter, "blue", (voter + 1) % 8) is None
    until(table, "night")
    assert "ask" not in legal.choices(table.evening, boss, ("bribe",)).values
    assert move(table, boss, "bribe", "ask", "And now?").reason == "no_free_question"


def test_1_8_a_result_called_during_a_last_word_still_shows_the_convicted_role():
    table = at("vote")
    doctor = seat(table, "doctor")
    while table.evening.step.kind == "vote":
        voter = table.evening.step.seat
        assert move(table, voter, *(("abstain",) if voter == doctor else ("vote", doctor))) is None
    until(table, "vote")
    while table.evening.step.kind == "vote":
        assert move(table, table.evening.step.seat, "convict") is None
    ok(table, conduct.call_result, "draw")
    assert (table.evening.outcome, table.evening.game.revealed) == ("draw", {doctor: "doctor"})
