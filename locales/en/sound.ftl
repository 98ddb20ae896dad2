## Why the bot cannot be heard, with the remedy

sound-gone = I cannot find the voice channel. Choose another one.
sound-stage = That is a stage, where only those who are invited may speak. Choose an ordinary voice channel.
sound-afk = That is the server's AFK channel, where Discord mutes everyone. Choose another voice channel.
sound-connect = I may not join the voice channel. Give me View Channel and Connect there.
sound-speak = I may not speak in the voice channel. Give me Speak there.
sound-full = The voice channel is full, so I cannot get in. Raise its user limit, or give me Move Members there.
sound-no_answer = Discord does not answer when I ask to join the voice channel. Try another region in the channel's settings. If that does not help, ask whoever runs the bot to check that its firewall lets UDP out.
sound-dropped = I keep being disconnected from the voice channel. Check that no admin or other bot moves me out, or try another region in the channel's settings.
sound-muted = I am muted on this server. Right-click my name in the voice channel and clear Server Mute.
sound-suppressed = Discord does not let me speak in the voice channel. Check that I have Speak there.
sound-encryption = I cannot set up Discord's voice encryption, without which nobody would hear me. Ask whoever runs the bot to run `nocturne doctor`.
sound-busy = A game on this server is using my only voice connection. Try again when it is over.
sound-alone = Nobody is in the voice channel to hear me. Join it and try again.

## The same, to the moderator of a game

sound-lost = ⚠️ The game goes on, but without my sound.
announce-trouble_sound_stage = { sound-lost } { sound-stage } { sound-how-to-move }
announce-trouble_sound_afk = { sound-lost } { sound-afk } { sound-how-to-move }
announce-trouble_sound_connect = { sound-lost } { sound-connect }
announce-trouble_sound_speak = { sound-lost } { sound-speak }
announce-trouble_sound_full = { sound-lost } { sound-full }
announce-trouble_sound_no_answer = { sound-lost } { sound-no_answer }
announce-trouble_sound_dropped = { sound-lost } { sound-dropped } I will try again at nightfall.
announce-trouble_sound_muted = { sound-lost } { sound-muted }
announce-trouble_sound_suppressed = { sound-lost } { sound-suppressed }
announce-trouble_sound_encryption = { sound-lost } { sound-encryption }
sound-how-to-move = `/host move` takes the game there.

## A voice channel that does not suit the table

refusal-stage_channel = { sound-stage }
refusal-afk_channel = { sound-afk }
announce-trouble_voice_afk = ⚠️ The game's voice channel has become the server's AFK channel, where Discord mutes everyone. Choose another one with `/host move`.
announce-trouble_voice_limit = ⚠️ The voice channel's user limit is too low. Every player needs a place, and so do you and I. Raise or remove the limit in the channel's settings, or somebody will be left outside.
announce-trouble_voice_players = ⚠️ Not everyone may join the voice channel and speak there. Give the players View Channel, Connect and Speak in its settings. Those who are already in it must then rejoin.
