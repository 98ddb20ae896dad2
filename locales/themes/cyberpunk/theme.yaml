names:
  en: Cyberpunk
  ru: Киберпанк
music: cyberpunk
keywords: [
    cyber*, hacker*, robot*, android*, neon, futur*, computer*, programmer*, dystopia*, apocalyp*,
    post apocalyp*, video game*, internet, techno*, ai, кибер*, хакер*, робот*, андроид*, неон*, будущ*,
    компьютер*, программист*, айти*, антиутопи*, апокалип*, постапокалип*, видеоигр*, интернет*, техно*]
nicknames:
  en: [
    Glitch, Neon Moth, Null Pointer, Chrome Jaw, Proxy, Data Courier, Static, Pixel Witch, Firewall,
    Low Battery, Hologram, Root Access, Synth, Noodle Vendor, Cipher, Blue Screen, Drone Pilot,
    Echo Seven, Spare Parts, Overclock, Mirror Shades, Daemon, Lost Packet, Ultraviolet, The Fixer,
    Cold Boot, Copper Wire, Checksum, Acid Rain, Beta Version, Dial Tone, Sleep Mode]
  ru: [
    Глитч, Неоновая Моль, Нулевой Указатель, Хромовая Челюсть, Прокси, Курьер Данных, Белый Шум,
    Пиксельная Ведьма, Файрвол, Севшая Батарейка, Голограмма, Суперпользователь, Синтетик,
    Продавец Лапши, Шифр, Синий Экран, Пилот Дрона, Эхо Семь, Запчасть, Разгон, Зеркальные Очки,
    Нейросеть, Потерянный Пакет, Ультрафиолет, Решала, Перезагрузка, Медный Провод, Контрольная Сумма,
    Кислотный Дождь, Бета-версия, Имплант, Спящий Режим]
wordings:
  en:
    nightfall:
      - Curfew. The megacity switches to night mode.
      - The neon flickers on, and the street cameras look the other way.
      - Rain hisses on the holograms. Everyone goes offline.
      - The grid powers down, sector by sector.
    dawn:
      - Reboot complete. Some users could not be restored.
      - A smog-coloured dawn, and the news feed is flashing red.
      - The city comes back online with fewer connections.
      - Good morning, residents. The population figure has been updated.
    quiet_dawn:
      - Reboot complete. All users are online.
      - The night's log shows no losses.
      - The news feed has nothing but adverts. Everyone is alive.
      - The city pings its residents, and every one replies.
    death:
      - '{name} has gone offline for good.'
      - Connection to {name} lost. There is no backup.
      - The profile of {name} has been moved to the archive.
      - 'Error 404: {name} is no longer among the living.'
  ru:
    nightfall:
      - Комендантский час. Мегаполис переходит в ночной режим.
      - Вспыхивает неон, и уличные камеры отворачиваются.
      - Дождь шипит на голограммах. Все уходят в офлайн.
      - Энергосеть отключается сектор за сектором.
    dawn:
      - Перезагрузка завершена. Восстановить удалось не всех.
      - Рассвет цвета смога, и лента новостей мигает красным.
      - Город снова в сети, но подключений стало меньше.
      - Доброе утро, жители. Данные о численности населения обновлены.
    quiet_dawn:
      - Перезагрузка завершена. Все пользователи в сети.
      - В ночных логах потерь не найдено.
      - В ленте новостей одна реклама. Все живы.
      - Город опрашивает жителей, и отвечают все до единого.
    death:
      - '{name} уходит в офлайн навсегда.'
      - '{name}: соединение потеряно, резервной копии нет.'
      - Профиль «{name}» перенесён в архив.
      - 'Ошибка 404: {name} больше не числится среди живых.'
