command-gather = gather
    .about = Announce an evening of Mafia, or list those that are coming
    .when = when
    .when-about = As you would say it: fri 8pm, tomorrow at 20:00, in 2 hours
    .weekly = weekly
    .weekly-about = Repeat it every week
    .ruleset = ruleset
    .ruleset-about = { command-startgame.ruleset-about }
    .voice = voice
    .voice-about = { command-startgame.voice-about }
    .text_only = text_only
    .text_only-about = { command-startgame.text_only-about }

## The announcement

gather-title = Mafia night
gather-title-weekly = Mafia night, every week
gather-title-over =
    { $outcome ->
        [opened] Mafia night has begun
        [busy] Mafia night has begun
        [cancelled] Mafia night is called off
        [missed] Mafia night: I was offline at the hour, and opened no lobby
       *[other] Mafia night: I could not open the lobby
    }
gather-in-writing = in writing
gather-host = Moderator: { $host }
gather-sure = Playing: { $number }
gather-unsure = Maybe: { $number }
gather-needs = A game takes { $number } or more. Answer, and I will remind you and seat you.
gather-event = To be reminded and seated, answer here: { $link }
gather-role = Mafia nights
button-attend_yes = I'll play
button-attend_maybe = Maybe
button-attend_no = I can't
button-gather_bell = 🔔 Ping me next time
button-call_off = Call off
gather-bell-on = 🔔 You now have the role { $role }, which is pinged when an evening is announced. Press again to give it up.
gather-bell-off = 🔕 You will no longer be pinged when an evening is announced.

## Later messages. Each is recognised by its first line.

gather-reminder = ⏰ Mafia night begins { $soon }: { $place }.
gather-opened = 🌙 The lobby is open, and we are waiting for you: { $place }. Press **Join** to play.
gather-busy = 🌙 It is time for Mafia night, and a game is already under way here. Come and play the next one.
gather-refused =
    ⚠️ I could not open the lobby for { $when }.
    { $reason }
gather-hostless = ⚠️ Whoever announced { $when } is no longer a moderator here, so I opened no lobby and will not repeat the evening. Any moderator can use `/startgame` or `/gather`.
gather-cancelled = 🚫 Mafia night on { $when } is called off.
gather-homeless = ⚠️ The channel in which you announced Mafia night on { $when } is gone, so I have called it off. Use `/gather` in another channel.
gather-goes-on = Next week's evening stands.

## For the moderator

gather-done = ✅ Announced for { $when }.
gather-zone = -# This server's time zone is { $zone }. `/setup time_zone` changes it.
gather-no-event = -# If you give me Create Events, evenings will also appear among the server's events.
gather-none = No evening is announced. Try `/gather when: fri 8pm`.
gather-weekly = every week
gather-ask-several = ❓ Which do you mean by “{ $typed }”?
gather-ask-past = ❓ “{ $typed }” has passed. When do you mean?
gather-ask-far = ❓ “{ $typed }” has passed, or is more than { $days } days away. When do you mean?
gather-ask-no_hour = ❓ “{ $typed }”, but at what time?
gather-ask-unread = ❓ I cannot read “{ $typed }” as a time. When do you mean?
gather-ask-pick = Pick a time, or use `/gather` again.
gather-ask-again = Use `/gather` again with a day and an hour, such as `fri 8pm` or `tomorrow at 20:00`.
gather-call-off = Call off the evening on { $when }? I will tell those who answered.
gather-called-off = ✅ It is called off.
gather-skipped = ✅ It is called off. The next one is on { $when }.
button-call_off_number = Call off { $number }
button-call_off_it = Yes, call it off
button-call_off_once = Only this one
button-call_off_all = This and all later ones
button-keep_gathering = Keep it

refusal-time_not_read = I was too busy to read that time. Please try again.
refusal-time_has_passed = That time has passed. Use `/gather` again.
refusal-gathered_already = An evening is already announced in this channel for that time.
refusal-too_many_gatherings = A server can have up to { $number } evenings announced. `/gather` with no options lists them, so that you can call one off.
refusal-gathering_over = That evening has already begun or been called off.
refusal-gathering_full = The list is full at { $number }. You can still come, and press **Join** in the lobby.
refusal-cannot_give_role = I cannot hand out the role for announcements. Ask an admin to give me Manage Roles, and to keep that role below mine.
refusal-role_has_powers = The role **{ $name }** now has powers of its own, so I do not hand it out. Ask an admin to take them away or delete the role.
