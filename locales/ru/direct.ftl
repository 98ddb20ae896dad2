## Answers to what a player types

offer-one = ❔ Ход не сделан. Если это ваш ход, нажмите кнопку.
offer-several = ❔ Ход не сделан: это можно понять по-разному. Выберите, что вы имели в виду.
offer-final = ❔ Ход не сделан. Красная кнопка сработает сразу, отменить будет нельзя.
talk-passed-on = -# 💬 Передано как сообщение: { $line }
talk-only-text = -# ⚠️ Я передаю только текст: картинка или файл не дойдёт.
talk-is-no-move = -# Это не ход. { $why }
talk-order-stands = -# Новый текст — не ход. В силе остаётся прежний: { $move }
dm-which-game = Для какой это игры?
refusal-only_text = Я читаю и передаю только текст, так что это сообщение никому не ушло. Напишите словами.
refusal-unknown_move = Не знаю хода «{ $typed }». Сейчас вам доступны: { $moves }. Меню открывает команда `/ход` без параметров.
refusal-nearly_a_role = В этих правилах нет роли «{ $typed }». Может быть, { $nearest }?
refusal-nearly_a_word = Не понимаю, что здесь значит «{ $typed }». Может быть, { $nearest }?

## The mafia's picks

picks-heading = 🔪 **{ $line }** · { $phase } · { $place }
picks-one = { $a }: { $move }
picks-stands = **Сейчас в силе:** { $move }
picks-none-stands = **Сейчас в силе:** хода нет.
picks-tied = **Сейчас в силе:** голоса разделились поровну, решит старшинство.
