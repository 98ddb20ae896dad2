"""Model-written phrases, each with what a human host would make of it.

A row is `text => result`. A result is `ORDER move`, `REFUSE` (an order that the rules refuse),
`ASK moves` (held until a tap), `OFFER moves` (talk, with these moves a tap away), `TALK` (nothing is
offered) or `NO ORDER`. Seats count from 1, and `|` parts moves.
"""

_NAMES = (
    "Барон Репа, Вася, Маша, Звёздная Пыль, Kraken, Нюша, 🦊 Лис 🦊, Совунья, Петя, Туман, Dark Knight, "
    "Рокс, R2-900, Игорь, Александр, Александра, Тёмный, Агата, Маньяк, 🌵, Nova, Novа, Лев"
)
NAMES = _NAMES.split(", ")
NMNL = "don mafia doctor commissar kamikaze journalist casanova thief bodyguard jealous poisoner"
FORUM = (
    "rank1 lawyer doctor commissar maniac cop mercenary joker cardsharp postman sergeant blackmailer "
    "witness prosecutor courtesan tramp alcoholic"
)
FORTY_NINE = "rank1 rank2 doctor commissar maniac girl rank3 blackmailer"
CLANS = "rank1 rank1 rank2 rank2 double_agent"

PHRASES = {
    ("nmnl", NMNL, "don"): """
        убить Звёздную Пыль => ORDER kill 4
        убиваем Звездную пыль => ORDER kill 4
        убиваем 5 => ORDER kill 5
        kill Kraken => ORDER kill 5
        Убить Машу! => ORDER kill 3
        УБИВАЕМ МАШУ => ORDER kill 3
        Машу убиваем => ORDER kill 3
        сегодня убиваем Нюшу => ORDER kill 6
        убей Петю => ORDER kill 9
        убьём пятого => ORDER kill 5
        валим 5-го => ORDER kill 5
        мочим Рокса => ORDER kill 12
        стреляем в Совунью => ORDER kill 8
        убираем №7 => ORDER kill 7
        убить «Лиса» => ORDER kill 7
        убить 🦊 Лис 🦊 => ORDER kill 7
        убить 🌵 => ORDER kill 20
        убить Игоря => ORDER kill 14
        убить Тёмного => ORDER kill 17
        убить Льва => ORDER kill 23
        убить двадцать третьего => ORDER kill 23
        убить игрока номер 5 => ORDER kill 5
        убить Kraken'а => ORDER kill 5
        убить 5. Kraken => ORDER kill 5
        убить <@105> => ORDER kill 5
        убить R2-900 => ORDER kill 13
        убить r2 900 => ORDER kill 13
        убить: Туман 🔪 => ORDER kill 10
        **убить Агату** => ORDER kill 18
        убиваем Звезную Пыль => ORDER kill 4
        убить Савунью => ORDER kill 8
        kill dark knight => ORDER kill 11
        kill DarkKnight => ORDER kill 11
        kill Krakne => ORDER kill 5
        we kill #5 tonight => ORDER kill 5
        I'll shoot seat 11 => ORDER kill 11
        killing number five => ORDER kill 5
        kill 21. Nova => ORDER kill 21
        пас => ORDER pass
        пропускаем ход => ORDER pass
        pass => ORDER pass
        убить5 => ORDER kill 5
        убиваем5го => ORDER kill 5
        5убить => ORDER kill 5
        kill5 => ORDER kill 5
        прикончим Петю => ORDER kill 9
        Kraken убиваем => ORDER kill 5
        Kraken убьём => ORDER kill 5
        гасим Машу => OFFER kill 3
        минус 5 => OFFER kill 5
        get Kraken => OFFER kill 5
        Маша стреляй => OFFER kill 3
        Kraken will attack tonight => OFFER kill 5
        Kraken is going to kill => OFFER kill 5
        I'd kill Kraken => OFFER kill 5
        убить Машу 👎 => OFFER kill 3
        убить себя => REFUSE
        убить Машу и Петю => REFUSE
        убить Кракена => ASK kill 5
        убить Пыль => ASK kill 4
        убить Машеньку => ASK kill 3
        убить Мишу => ASK kill 3
        kill knight => ASK kill 11
        kill Nova => ASK kill 21 | kill 22
        убить Александра => ASK kill 16 | kill 15
        убить 3. Петя => ASK kill 9 | kill 3
        kill two => ASK kill 2
        убть Машу => ASK kill 3
        Маша => OFFER kill 3
        5 => OFFER kill 5
        может, убьём 5? => OFFER kill 5
        давай убьём Машу => OFFER kill 3
        убиваем Машу? => OFFER kill 3
        let's kill Kraken => OFFER kill 5
        should we kill 5 => OFFER kill 5
        убиваем Машу, она комиссар => OFFER kill 3
        убиваем Машу, она не мирная => OFFER kill 3
        убить Машу или Петю => OFFER kill 3 | kill 9
        Вася, убей Петю => NO ORDER
        никого не убиваем => OFFER pass
        убиваем рыжего => OFFER kill
        не убивай Машу => TALK
        Машу не убиваем => TALK
        убивать Машу нельзя => TALK
        убиваем кого угодно, кроме Маши => TALK
        кого убиваем? => TALK
        who do we kill? => TALK
        don't kill Kraken => TALK
        do not kill 5 => TALK
        вчера убили Машу => TALK
        я бы убил Петю => TALK
        we killed Kraken => TALK
        last night I said kill 5 => TALK
        Маша точно комиссар => TALK
        Kraken is the doctor => TALK
        Маша убивает Петю => TALK
        привет => TALK
        ok => TALK
        у нас 5 минут => TALK
        Вася, ты тут? => TALK
        если убьём Машу, нас спалят => NO ORDER
        если что, я пас => NO ORDER
        it will kill us => NO ORDER
        завтра голосуем за Петю => TALK
        голосуем за Петю => NO ORDER
        доктор лечит Машу => TALK
        лечу Машу => NO ORDER
    """,
    ("nmnl", NMNL, "doctor"): """
        лечу5 => ORDER heal 5
        полечусь => ORDER heal 3
        привет Маша => OFFER heal 3
        thanks Kraken => OFFER heal 5
        I am number 5 => OFFER heal 5
        буду в 5 => OFFER heal 5
        лечу 5 => ORDER heal 5
        Лечу Васю => ORDER heal 2
        лечу себя => ORDER heal 3
        лечу сам себя => ORDER heal 3
        heal me => ORDER heal 3
        I heal myself tonight => ORDER heal 3
        12 => ORDER heal 12
        Нюша => ORDER heal 6
        нюшу => ORDER heal 6
        себя => ORDER heal 3
        Александра => ORDER heal 16
        иду к Пете => ORDER heal 9
        спасаю Барона Репу => ORDER heal 1
        давай полечим Туман => ORDER heal 10
        вылечи двенадцатого, пожалуйста => ORDER heal 12
        нет, лучше лечу Агату => ORDER heal 18
        save Dark Knight => ORDER heal 11
        protect 4 => ORDER heal 4
        никого не лечу => ORDER pass
        heal nobody => ORDER pass
        лечу => ORDER heal
        убить Васю => REFUSE
        Nova => ASK heal 21 | heal 22
        лчеу Васю => ASK heal 2
        Krak => ASK heal 5
        лечу Васю? => OFFER heal 2
        наверное, лечу Васю => OFFER heal 2
        лечу Хрюнделя => OFFER heal
        лечу 99 => OFFER heal
        вчера лечил Васю => TALK
        лечил Васю => TALK
        не лечу Васю => TALK
        кого можно лечить? => TALK
        можно лечить себя? => NO ORDER
        сколько ещё ждать => TALK
        can I heal myself => NO ORDER
        I healed 5 => NO ORDER
        спасибо => TALK
        Полечу сегодня Нюшу => ORDER heal 6
        буду лечить Игоря => ORDER heal 14
        лечу номер 7 => ORDER heal 7
        лечу №4 => ORDER heal 4
        лечим Барона => ASK heal 1
        хилю 3 => ORDER heal 3
        самохил => ORDER heal 3
        лечусь => ORDER heal 3
        self heal => ORDER heal 3
        I'd like to heal Kraken => ORDER heal 5
        I want to save Dark Knight => ORDER heal 11
        #12 => ORDER heal 12
        пятый => ORDER heal 5
        6. Нюша => ORDER heal 6
        "Нюша" => ORDER heal 6
        Привет! Лечу Васю => ORDER heal 2
        лечу не Васю, а Петю => NO ORDER
        меня убьют? => TALK
        Вася молчит => TALK
        я => NO ORDER
        я тут => TALK
        go => TALK
    """,
    ("nmnl", NMNL, "commissar"): """
        проверяю 5 => ORDER check 5
        проверь Барона Репу => ORDER check 1
        чекаю Рокса => ORDER check 12
        проверка Пети => ORDER check 9
        check the 5th => ORDER check 5
        investigate "Dark Knight" => ORDER check 11
        Вася мафия? => OFFER check 2
        is Kraken mafia? => OFFER check 5
        я проверял Васю => TALK
    """,
    ("nmnl", NMNL, "kamikaze"): """
        кабум туман => ASK boom 10
        взрываю Совунью => ASK boom 8
        убиваю Васю => ASK boom 2
        blow up 3 => ASK boom 3
        Вася => ASK boom 2
        не взрывай Васю => TALK
    """,
    ("nmnl", NMNL, "journalist"): """
        сравниваю Васю и Петю => ORDER compare 2 9
        сравнить Звёздную Пыль с Бароном Репой => ORDER compare 4 1
        3 5 => ORDER compare 3 5
        3, 5 => ORDER compare 3 5
        compare Dark Knight and Kraken => ORDER compare 11 5
        сравниваю Васю => ORDER compare 2
        проверяю Васю и Петю => ASK compare 2 9
    """,
    ("nmnl", NMNL, "casanova"): "соблазняю Игоря => ORDER seduce 14 \n иду к Игорю => ORDER seduce 14",
    (
        "nmnl",
        NMNL,
        "thief",
    ): "блочу Машу => ORDER block 3 \n блок Агаты => ORDER block 18 \n rob 3 => ORDER block 3",
    ("nmnl", NMNL, "bodyguard"): "охраняю Васю => ORDER guard 2 \n защищаю 4 => ORDER guard 4",
    ("nmnl", NMNL, "jealous"): "выслеживаю Машу => ORDER hunt 3 \n ищу у Пети => ORDER hunt 9",
    ("nmnl", NMNL, "poisoner"): "травлю Петю => ORDER poison 9 \n убиваю Петю => ASK poison 9",
    ("forum", FORUM, "rank1"): """
        убиваем Машу => ORDER kill 3
        убить Машу и Петю => ORDER kill 3 9
        убиваем Машу, Петю => ORDER kill 3 9
        двойное убийство: Маша, Туман => ORDER kill 3 10
        убиваем Машу, пугаем Петю => ORDER kill_scare 3 9
        пугаем Петю, убиваем Машу => ORDER kill_scare 3 9
        Машу убиваем, Петю пугаем => ORDER kill_scare 3 9
        Петю пугаем, Машу убиваем => ORDER kill_scare 3 9
        kill Kraken and scare 3 => ORDER kill_scare 5 3
        пугаем 3, 4 и 5 => ORDER scare 3 4 5
        Вася, убей Петю => NO ORDER
        убиваем Машу, а Петю отмажь => NO ORDER
        убить Машу или Петю => NO ORDER
        подкупаем совет => OFFER bribe
        Маша => OFFER kill 3 | scare 3
        отмажь Петю => NO ORDER
    """,
    ("forum", FORUM, "lawyer"): "отмазываю себя => ORDER alibi 2 \n alibi for 1 => ORDER alibi 1",
    ("forum", FORUM, "doctor"): """
        Лечу Васю => ORDER heal 2
        лечу от мана => ORDER heal_from maniac
        лечу от маньяка => ORDER heal_from maniac
        лечу Маньяка => ORDER heal 19
        лечу жертву мафии => ORDER heal_from mafia
        heal from the mafia => ORDER heal_from mafia
        травлю Петю => ORDER drug 9
        сыворотка Рокса => ORDER serum 12
        кидаю сыворотку правды в Туман => ORDER serum 10
        Нюша => ASK heal 6 | serum 6 | drug 6
        спасаю Васю => ASK heal 2
        лечу Васю и травлю Петю => NO ORDER
    """,
    ("forum", FORUM, "commissar"): """
        проверяю Рокса => ORDER check 12
        стреляю в Рокса => ORDER kill 12
        Рокс => OFFER check 12 | kill 12
        проверить или убить Рокса? => OFFER check 12 | kill 12
        проверил Рокса, он мирный => TALK
    """,
    ("forum", FORUM, "sergeant"): "проверь Рокса => NO ORDER \n Рокс => TALK",
    ("forum", FORUM, "maniac"): """
        убиваю Васю => ORDER kill 2
        Васю убиваю кроваво => ORDER butcher 2
        убиваю Васю кроваво => ORDER butcher 2
        кровавое убийство Васи => ORDER butcher 2
        помучить Агату => ORDER torture 18
    """,
    (
        "forum",
        FORUM,
        "cop",
    ): "блок Агаты => ORDER block 18 \n блочить Нюшу => ORDER block 6 \n 4 => ORDER block 4",
    ("forum", FORUM, "mercenary"): """
        нанимаюсь у Васи, убиваю Петю => ORDER hire 2 9
        нанимаюсь к Васе => ORDER hire 2
        нанимаюсь у Васи, никого не убиваю => NO ORDER
    """,
    ("forum", FORUM, "joker"): """
        копирую маньяка, Васю убиваю кроваво => ORDER copy maniac butcher 2
        копирую дока, лечу от мафии => ORDER copy doctor heal_from mafia
        as the commissar, check Kraken => ORDER copy commissar check 5
        за кома проверяю Васю => ASK copy commissar check 2
        проверяю Васю => ASK copy commissar check 2 | copy tramp check 2
    """,
    ("forum", FORUM, "cardsharp"): """
        лечу себя => ORDER heal
        подмешиваю карты Васе => ORDER cheat 2
        подсмотреть карты у Пети => ORDER peek 9
    """,
    ("forum", FORUM, "postman"): """
        проверяю Васю, письмо Пете => ORDER post 2 9
        письмо Пете о Васе => OFFER post 9 2 | post 2 9
        send a letter to Kraken about Вася => NO ORDER
    """,
    ("forum", FORUM, "witness"): "слежу за Машей => ORDER watch 3 \n watch Kraken => ORDER watch 5",
    ("forum", FORUM, "prosecutor"): "снимаю отмазу с Васи => ORDER prosecute 2",
    ("forum", FORUM, "courtesan"): "заражаю Петю => ORDER infect 9 \n Петя => ASK infect 9 | seduce 9",
    ("forum", FORUM, "alcoholic"): "спаиваю Машу => ORDER drink 3",
    ("forum49", FORTY_NINE, "rank2"): "убиваем Туман => ORDER kill 10 \n не надо убивать Туман => TALK",
    ("forum49", FORTY_NINE, "doctor"): "лечу себя => ORDER heal 3 \n травить 5 => ORDER drug 5",
    ("forum49", FORTY_NINE, "girl"): "иду к Роксу => ORDER block 12 \n block Kraken => ORDER block 5",
    ("forum49", FORTY_NINE, "blackmailer"): "блок R2-900 => ORDER block 13",
    ("forum", CLANS, "double_agent"): """
        убиваем Нюшу => ASK kill:red 6 | kill:black 6
        за красных убиваю Нюшу => ORDER kill:red 6
        black clan: kill 6 => ORDER kill:black 6
    """,
    ("nmnl", NMNL, "mafia"): """
        Убиваем Совунью, пожалуйста => ORDER kill 8
        грохнем Туман => ORDER kill 10
        мой выбор — убить Нюшу => ORDER kill 6
        убить @Маша => ORDER kill 3
        убить 12го => ORDER kill 12
        убиваем девятого игрока => ORDER kill 9
        убиваем игрока под номером 9 => ORDER kill 9
        убить Машу. => ORDER kill 3
        kill player #12 pls => ORDER kill 12
        KILL KRAKEN!!! => ORDER kill 5
        Kill: Dark Knight => ORDER kill 11
        убить звезднуюпыль => ASK kill 4
        убить Звёздную => ASK kill 4
        убиваем Машу, да? => OFFER kill 3
        я за то, чтобы убить Петю => OFFER kill 9
        предлагаю убить Рокса => OFFER kill 12
        а может Петю => OFFER kill 9
        i think we should kill Kraken => OFFER kill 5
        why kill Kraken => NO ORDER
        зачем убивать Машу => NO ORDER
        убьёшь Машу — проиграем => TALK
        убьют Машу => TALK
        Машу убьём завтра => TALK
        Машу убивать рано => NO ORDER
        only kill 5 if he talks => NO ORDER
        no kill => NO ORDER
        no, not 5 => TALK
        Петя нас убьёт => TALK
        меня проверили => TALK
        я в туалет => TALK
        2 минуты => TALK
        +1 => NO ORDER
        good shot => NO ORDER
        nice kill => NO ORDER
        убил бы => TALK
        ты убиваешь Машу => TALK
        Петя, стреляй => NO ORDER
        убиваем Машу или нет => NO ORDER
        убить Машу ❓ => NO ORDER
        ~~убить Машу~~ => NO ORDER
        > убить Машу => NO ORDER
    """,
    ("forum", FORUM, "blackmailer"): "блокирую Мастера => OFFER block \n блочу Игоря => ORDER block 14",
    ("forum", FORUM, "tramp"): "проверю-ка Петю => ORDER check 9 \n НД: проверка 4 => ORDER check 4",
}


def rows():
    for (ruleset, roles, role), table in PHRASES.items():
        for row in table.strip().splitlines():
            text, result = row.split("=>")
            yield ruleset, roles, role, text.strip(), result.strip()
