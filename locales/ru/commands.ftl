# The keys are explained in bot/discord/command_texts.py.

command-startgame = игра
    .about = Открыть набор на игру в мафию
    .ruleset = правила
    .ruleset-about = По каким правилам играть; по умолчанию No Music - No Life
    .pace = темп
    .pace-about = Вживую с короткими таймерами или один игровой день в сутки
    .voice = канал
    .voice-about = Голосовой канал; по умолчанию тот, где вы сейчас
    .text_only = только_текст
    .text_only-about = Играть по форумным правилам в переписке, без голоса
    .timers = таймеры
    .timers-about = Сколько времени давать на речи, голосование и ночь; по умолчанию обычные

command-join = играть
    .about = Сесть за стол, а после раздачи — занять очередь на следующую игру

command-leave = выйти
    .about = Выйти из-за стола до раздачи ролей

command-theme = тема
    .about = Открыть голосование за тему, предложить свою или назначить
    .suggestion = своя
    .suggestion-about = Ваша тема, пока идёт голосование
    .choose = назначить
    .choose-about = Для ведущего: назначить тему без голосования

command-nickname = ник
    .about = Взять ник на этот вечер
    .name = ник
    .name-about = Ваш ник; если не указать, подберу под тему

command-act = ход
    .about = Тайно сделать ход
    .action = действие
    .action-about = Что сделать; если не указать, откроется меню
    .target = цель
    .target-about = На кого
    .second = второе
    .second-about = Второе имя или слово, если нужно
    .third = третье
    .third-about = Третье имя или слово
    .fourth = четвёртое
    .fourth-about = Четвёртое имя или слово
    .fifth = пятое
    .fifth-about = Пятое имя или слово

command-vote = голос
    .about = Проголосовать
    .choice = выбор
    .choice-about = Ваш голос; если не указать, откроется меню

command-done = всё
    .about = Закончить свою речь

command-floor = слово
    .about = Попросить слово ещё раз

command-board = табло
    .about = Показать табло и ссылку на него

command-role = роль
    .about = Показать вашу роль и всё, что вам известно

command-inbox = сообщения
    .about = Показать здесь ваши личные сообщения и меню хода

command-tell = сообщить
    .about = Написать ведущему лично
    .text = текст
    .text-about = Что передать ведущему

command-say = сказать
    .about = Написать своим в личную переписку или в чат кладбища
    .text = текст
    .text-about = Что передать
    .line = кому
    .line-about = Кому именно, если переписок две

command-rules = правила
    .about = Объяснить роль или пункт правил
    .topic = вопрос
    .topic-about = Роль или пункт, например 3.4
    .ruleset = правила
    .ruleset-about = Какие правила; по умолчанию правила вашей игры

command-release = освободить
    .about = Включить микрофоны всем, кому их выключил бот

command-setup = настройки
    .about = Показать или изменить настройки сервера
    .language = язык
    .language-about = Язык новых игр
    .moderator_role = роль_ведущего
    .moderator_role-about = Кто может начинать и вести игры
    .create_role = создать_роль
    .create_role-about = Создать роль ведущего и выдать её вам
    .narrator = рассказчик
    .narrator-about = Объявляет ли бот происходящее вслух в голосовом канале
    .graveyard = кладбище
    .graveyard-about = Есть ли у выбывших и зрителей свой чат и угадывание мафии
    .muting = микрофоны
    .muting-about = Насколько строго бот выключает микрофоны
    .mafia_wins = победа_мафии
    .mafia_wins-about = Когда побеждает мафия в No Music - No Life
    .time_zone = часовой_пояс
    .time_zone-about = Для сроков в многодневных играх
    .timer = таймер
    .timer-about = Какой таймер изменить
    .seconds = секунды
    .seconds-about = Новое значение таймера

command-cast = состав
    .about = Выбор ролей для игры

command-cast-edit = изменить
    .about = Собрать состав из списка ролей
    .roles = роли
    .roles-about = Или перечислите: комиссар, мафия x2, доктор

command-cast-save = сохранить
    .about = Сохранить текущий состав под названием
    .name = название
    .name-about = Как его назвать

command-cast-load = загрузить
    .about = Взять сохранённый состав
    .name = название
    .name-about = Какой именно

command-cast-delete = удалить
    .about = Удалить сохранённый состав
    .name = название
    .name-about = Какой именно

command-host = ведущий
    .about = Управление игрой

command-host-panel = пульт
    .about = Открыть пульт ведущего

command-host-start = начать
    .about = Закрыть набор и начать

command-host-pause = пауза
    .about = Остановить время

command-host-resume = продолжить
    .about = Снять игру с паузы

command-host-time = время
    .about = Добавить время текущему шагу
    .seconds = секунды
    .seconds-about = Сколько добавить; по умолчанию 30, а в многодневной игре — час

command-host-skip = дальше
    .about = Завершить текущий шаг

command-host-floor = слово
    .about = Дать слово вне очереди
    .member = кому
    .member-about = Кто будет говорить
    .seconds = секунды
    .seconds-about = На сколько; по умолчанию как обычная речь

command-host-discussion = обсуждение
    .about = Открыть свободное обсуждение
    .seconds = секунды
    .seconds-about = На сколько; по умолчанию 120

command-host-undo = отменить
    .about = Отменить последний шаг

command-host-abort = прервать
    .about = Прервать игру без победителя

command-host-result = итог
    .about = Объявить итог решённой игры
    .winner = победитель
    .winner-about = Победившая сторона или ничья

command-host-handover = передать
    .about = Передать игру другому ведущему
    .member = кому
    .member-about = Новый ведущий

command-host-move = перенести
    .about = Перенести вашу игру в этот канал
    .voice = канал
    .voice-about = Новый голосовой канал

command-host-music = музыка
    .about = Сменить трек или громкость
    .action = действие
    .action-about = Что сделать

command-player = игрок
    .about = Действия ведущего с игроком

command-player-kick = убрать
    .about = Убрать игрока из-за стола до раздачи ролей
    .player = игрок
    .player-about = Ник или номер места

command-player-nickname = ник
    .about = Принять или отклонить ник
    .player = игрок
    .player-about = Ник или номер места
    .verdict = решение
    .verdict-about = Ваше решение

command-player-mayor = мэр
    .about = Назначить первого мэра до раздачи ролей
    .player = игрок
    .player-about = Ник или номер места

command-player-foul = фол
    .about = Объявить фол
    .player = игрок
    .player-about = Ник или номер места

command-player-remove = удалить
    .about = Удалить игрока из игры
    .player = игрок
    .player-about = Ник или номер места

command-player-substitute = заменить
    .about = Передать место и роль игрока другому
    .player = игрок
    .player-about = Кто уходит
    .member = замена
    .member-about = Кто садится; если не указать, откроется список

command-player-computers = компьютеры
    .about = Занять свободные места компьютерными игроками
    .number = сколько
    .number-about = Сколько добавить; по умолчанию сколько не хватает

command-blacklist = чс
    .about = Чёрный список сервера

command-blacklist-add = добавить
    .about = Запретить участнику играть
    .member = кого
    .member-about = Кому запретить
    .reason = причина
    .reason-about = За что; участник это увидит
    .days = дни
    .days-about = На сколько дней; по умолчанию бессрочно

command-blacklist-pardon = простить
    .about = Убрать участника из чёрного списка
    .member = кого
    .member-about = Кого простить

command-blacklist-list = список
    .about = Показать чёрный список

## Choices

choice-nmnl = No Music - No Life
choice-forum = Форумные правила
choice-forum49 = Игра № 49
choice-live = Вживую
choice-daily = Один игровой день в сутки
choice-en = English
choice-ru = Русский
choice-strict = Слышно только того, у кого слово
choice-relaxed = Выключать ночью, выбывшим и зрителям
choice-off = Никому не выключать
choice-majority = Когда её больше, чем остальных
choice-parity = При равенстве
choice-waive = Принять как есть
choice-reject = Отклонить
choice-next_track = Другой трек
choice-quiet = Громкость: тихо
choice-medium = Громкость: средне
choice-loud = Громкость: громко
choice-timer-theme = Выбор темы
choice-timer-nicknames = Смена ников
choice-timer-roles = Чтение ролей
choice-timer-introduction = Знакомство
choice-timer-night = Ночь
choice-timer-call = Вызов реаниматора
choice-timer-dawn = Утренние итоги
choice-timer-speech = Речь
choice-timer-vote = Время на голос
choice-timer-runoff_speech = Речь перед переголосованием
choice-timer-defence = Оправдательная речь
choice-timer-last_word = Последнее слово
choice-timer-open_vote = Форумный день
choice-timer-grace = Ожидание отключившегося игрока
