## Почему тему не удалось прочитать, сохранить или удалить

theme-refused-no-name = Теме нужно название. Введите его и попробуйте снова.
theme-refused-name-taken = Тема «{ $text }» уже есть. Выберите другое название.
theme-refused-too-long = Строка «{ $text }» слишком длинная. Сократите её (предел в символах — { $limit }) и пишите каждый пункт с новой строки.
theme-refused-too-many-lines = Список слишком длинный: предел — { $limit }. Уберите строки, начиная с «{ $text }».
theme-refused-needs-placeholder = Во фразе о гибели «{ $text }» должно быть ровно одно { "{name}" }: туда встанет имя игрока.
theme-refused-stray-placeholder = Имя игрока бывает только во фразах о гибели. Уберите { "{name}" } из «{ $text }».
theme-refused-music = Встроенной музыки «{ $text }» нет. Выберите из списка: { $known }.
theme-refused-shelf-full = У сервера уже слишком много своих тем: предел — { $limit }. Сначала удалите одну из них.
theme-refused-builtin = Встроенную тему нельзя изменить или удалить. Можно загрузить для неё музыку или добавить свою тему.
theme-refused-unknown = На этом сервере нет такой темы. Выберите тему из списка.
theme-refused-disk = Боту не удалось записать данные на диск. Попросите его владельца проверить свободное место и журнал, затем попробуйте снова.

## /темы

refusal-themes = { $text }
refusal-themes_download = Не удалось получить файл от Discord. Загрузите его ещё раз.

command-themes = темы
    .about = Темы и ночная музыка этого сервера
command-themes-list = список
    .about = Показать темы и число их треков
command-themes-add = добавить
    .about = Добавить тему со своими никами
    .music = музыка
    .music-about = Встроенная музыка, пока вы не загрузите свою; по умолчанию подбирается по названию
command-themes-edit = изменить
    .about = Изменить название, ники или музыку темы
    .theme = тема
    .theme-about = Одна из собственных тем сервера
    .music = музыка
    .music-about = Встроенная музыка, пока вы не загрузите свою
command-themes-wordings = фразы
    .about = Написать для темы фразы о ночи, рассвете и гибели
    .theme = тема
    .theme-about = Одна из собственных тем сервера
command-themes-remove = удалить
    .about = Удалить тему вместе с её треками
    .theme = тема
    .theme-about = Одна из собственных тем сервера
command-themes-upload = загрузить
    .about = Загрузить ночную музыку для темы
    .theme = тема
    .theme-about = Любая тема, встроенная или своя
    .file = файл
    .file-about = Файл mp3, ogg, wav, flac или m4a
command-themes-tracks = треки
    .about = Посмотреть или удалить загруженные треки темы
    .theme = тема
    .theme-about = Любая тема, встроенная или своя

themes-own = **Темы этого сервера**
    .none = Пока ни одной. Добавьте свою: `/темы добавить`.
themes-builtin = **Встроенные темы**
themes-line = { $tracks ->
        [0] { $name }
        [one] { $name } · { $tracks } трек
        [few] { $name } · { $tracks } трека
       *[many] { $name } · { $tracks } треков
    }

themes-form-basics = Название и ники
themes-form-wordings = Фразы
themes-field-name = Название
    .hint = Его увидят игроки при выборе темы.
themes-field-nicknames = Ники
    .hint = По одному в строке или через запятую, до 32 символов. Если пусто, будут нейтральные.
themes-field-nightfall = Когда наступает ночь
    .hint = По одной фразе в строке. Для пустого поля будут нейтральные фразы.
themes-field-dawn = На рассвете, если есть погибшие
    .hint = По одной фразе в строке.
themes-field-quiet_dawn = На рассвете, если все живы
    .hint = По одной фразе в строке.
themes-field-death = О каждом погибшем за ночь
    .hint = Вместо ника пишите { "{name}" }: он не склоняется. Без намёков на причину, роль и пол.

themes-button-mend = Исправить
themes-button-remove = Удалить
themes-button-keep = Оставить
themes-saved =
    Тема **{ $name }** сохранена, { $nicknames ->
        [0] своих ников в ней нет
        [one] в ней { $nicknames } ник
        [few] в ней { $nicknames } ника
       *[many] в ней { $nicknames } ников
    }.
    Встроенная музыка — «{ $music }»; чтобы звучала ваша, есть `/темы загрузить`.
themes-sure-remove = Удалить тему **{ $name }** вместе со всеми загруженными треками? Отменить это нельзя.
themes-removed = Тема **{ $name }** удалена.
themes-uploaded = В ночную музыку темы **{ $name }** добавлен трек: { $track }
themes-track-removed = Трек удалён: { $track }
themes-tracks = Треки темы **{ $name }**:
    .none = У темы **{ $name }** нет загруженных треков. Добавьте свой: `/темы загрузить`.
    .remove = Удалить трек…
