## When Discord refuses

announce-trouble_overwrite = ⚠️ I cannot keep one of the dead from writing: Discord refused. In the settings of the game's channel, under **Permissions**, add my role and allow it Manage Permissions. If the server requires two-factor authentication of moderators, whoever runs the bot must turn it on.
refusal-discord_refused = Discord would not let me do that (code { $code }). A moderator can look for the cause with `/selftest`.
refusal-two_factor = This server requires two-factor authentication of moderators. Whoever runs the bot must turn it on for their Discord account.
refusal-too_many_roles = The server has 250 roles, and Discord allows no more. Choose one of them with `/setup moderator_role:`.
refusal-form_late = I was too slow to open the form. Please try again.
refusal-not_a_member = That person is not on this server.
refusal-unknown_option = I cannot find what you chose. Choose it again from the list that the command offers.
refusal-command_changed = This command has changed. Restart Discord, and try again.
refusal-not_invited = This server has my commands, but I am not on it. Someone who manages the server can add me with this link: <{ $link }>
refusal-dms_quarantined = Discord has taken me for a spammer, and lets me start no new DMs, so I could not send you a role. Please tell whoever runs the bot: only they can appeal to Discord.
announce-trouble_refused = ⚠️ Discord refused one of my messages in the game's channel, so the table has not seen it. Exempt my role from the server's AutoMod rules. The board shows how the game stands.
