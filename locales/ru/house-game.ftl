## Что бывает в игре только по своим правилам

board-discussion = 💬 Обсуждение: говорить могут все живые. Затем голосование.
board-joint_vote = 🗳️ Все голосуют одновременно.
board-joint_vote_reminded = 🗳️ Ждём последние голоса.
step-joint_vote = 🗳️ Голосуем все сразу: нажмите **«Голосовать»**. Голос виден всем, изменить его нельзя.
step-joint_trial = ⚖️ Голосуем все сразу. Перед судом { $suspect }: оправдать или посадить?
step-joint_vote_reminded = ⏰ { $names }: голосуйте, иначе будет фол.
step-open_vote-opinion = 🗳️ Обсуждаем и голосуем: 🔴 — повесить, 🔵 — заступиться, но это никого не спасает. Голос обязателен, менять его можно до конца дня.
step-revote = 🗳️ Переголосование. Кандидаты: { $names }. Штрафа за пропуск нет.
step-parting-hidden = ⏳ { $name }, если у вашей роли остался ход, нажмите **«Мой ход»** или откройте личные сообщения.
announce-remember_revote = Идёт переголосование, а вашего голоса ещё нет.
choice-timer-discussion = Свободное обсуждение
choice-timer-joint_vote = Общее голосование
refusal-vote_not_open = Голосование ещё не началось. Я позову всех, когда придёт время.
refusal-floor_is_free = Сейчас говорить могут все, просить слова не нужно.

nmnl-notice-tie-stands = Голоса поровну: { $names }. Сегодня никого не сажают.
nmnl-notice-parting-hidden = Роли скрыты, поэтому город ждёт: вдруг { $a } — камикадзе.
nmnl-notice-revival-failed = { $a } не может вернуться в игру. Вы остаётесь в живых, но ход потрачен. Больше об этом никто не узнает.
nmnl-refusal-first-night = По этим правилам в первую ночь никто не нападает.

forum-notice-revote = Красных поровну.
forum-event-colours = ⚖️ Переголосование. Кандидаты: { $names }.
forum-notice-defended-of-several = { $a } делит первое место по красным голосам, но синие перевешивают.
forum-refusal-not-in-revote = В переголосовании участвуют только { $names }.

## Это рассказчик произносит уже записанными фразами

spoken-discussion = { spoken-free_talk }
spoken-joint_vote = { spoken-ballot-opens }
spoken-joint_vote_reminded = голосуйте, иначе будет фол.
spoken-notice-tie-stands = { spoken-notice-trial-tied }
spoken-notice-parting-hidden = { spoken-notice-parting }
spoken-notice-revote = { spoken-notice-trial-tied } | { spoken-runoff-opens }
spoken-notice-defended-of-several = { spoken-notice-defended }
