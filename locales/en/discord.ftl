## When Discord refuses

announce-trouble_overwrite = ⚠️ I cannot keep one of the dead from writing: Discord refused. In the settings of the game's channel, under **Permissions**, add my role and allow it Manage Permissions. If the server requires two-factor authentication of moderators, whoever runs the bot must turn it on.
