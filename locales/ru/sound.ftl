## Why the bot cannot be heard, with the remedy

sound-gone = Я не нахожу голосовой канал. Выберите другой.
sound-stage = Это трибуна: говорить там могут только приглашённые. Выберите обычный голосовой канал.
sound-afk = Это канал для бездействия, в нём Discord всем выключает микрофон. Выберите другой голосовой канал.
sound-connect = У меня нет доступа в голосовой канал. Дайте мне там права просматривать канал и подключаться.
sound-speak = У меня нет права говорить в голосовом канале. Выдайте мне его.
sound-full = В голосовом канале заняты все места, и мне не войти. Увеличьте лимит пользователей или дайте мне там право перемещать участников.
sound-no_answer = Discord не отвечает, когда я подключаюсь к голосовому каналу. Попробуйте сменить регион в настройках канала. Если не поможет, попросите владельца бота проверить, пропускает ли брандмауэр исходящий UDP.
sound-dropped = Меня раз за разом отключает от голосового канала. Проверьте, не выгоняет ли меня администратор или другой бот, либо смените регион в настройках канала.
sound-muted = Мне отключили микрофон на сервере. Нажмите правой кнопкой на моё имя в голосовом канале и включите его.
sound-suppressed = Discord не даёт мне говорить в голосовом канале. Проверьте, есть ли у меня там право говорить.
sound-encryption = У меня не получается включить шифрование голоса, а без него в Discord меня никто не услышит. Попросите владельца бота выполнить `nocturne doctor`.
sound-busy = Голосовое подключение на сервере у меня одно, и сейчас оно занято игрой. Попробуйте, когда она закончится.
sound-alone = В голосовом канале пусто, и слушать меня некому. Зайдите в него и попробуйте снова.

## The same, to the moderator of a game

sound-lost = ⚠️ Игра продолжается, но меня не слышно.
announce-trouble_sound_stage = { sound-lost } { sound-stage } { sound-how-to-move }
announce-trouble_sound_afk = { sound-lost } { sound-afk } { sound-how-to-move }
announce-trouble_sound_connect = { sound-lost } { sound-connect }
announce-trouble_sound_speak = { sound-lost } { sound-speak }
announce-trouble_sound_full = { sound-lost } { sound-full }
announce-trouble_sound_no_answer = { sound-lost } { sound-no_answer }
announce-trouble_sound_dropped = { sound-lost } { sound-dropped } С наступлением ночи я попробую снова.
announce-trouble_sound_muted = { sound-lost } { sound-muted }
announce-trouble_sound_suppressed = { sound-lost } { sound-suppressed }
announce-trouble_sound_encryption = { sound-lost } { sound-encryption }
sound-how-to-move = Перенести туда игру: `/ведущий перенести`.

## A voice channel that does not suit the table

refusal-stage_channel = { sound-stage }
refusal-afk_channel = { sound-afk }
announce-trouble_voice_afk = ⚠️ Голосовой канал игры стал каналом для бездействия, а в нём Discord всем выключает микрофон. Выберите другой: `/ведущий перенести`.
announce-trouble_voice_limit = ⚠️ В голосовом канале слишком низкий лимит пользователей. Место нужно каждому игроку, а ещё вам и мне. Увеличьте или снимите лимит в настройках канала, иначе кто-то останется за дверью.
announce-trouble_voice_players = ⚠️ Не все могут войти в голосовой канал и говорить в нём. В настройках канала дайте игрокам права просматривать канал, подключаться и говорить. Тем, кто уже в канале, после этого нужно перезайти.
