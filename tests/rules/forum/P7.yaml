heal_from takes only the mafia, or a role in the cast that attacks or infects:
  players:
    {Boss: rank1, Com: commissar, Doc: doctor, Merc: mercenary, Thug: thug, Sergeant: sergeant,
     Bomber: bomber, Avenger: avenger, Tramp: tramp, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Sniper: sniper, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, maniac]  # refused
        - [Doc, heal_from, rank1]  # refused
        - [Doc, heal_from, thug]  # refused
        - [Doc, heal_from, tramp]  # refused
        - [Doc, heal_from, avenger]  # refused
        - [Doc, heal_from, sergeant]  # refused
        - [Doc, heal_from, mercenary]
        - [Doc, heal_from, bomber]
        - [Doc, heal_from, commissar]
      expect: {refused: [0, 1, 2, 3, 4, 5]}

From the courtesan it cures tonight's infection and the one that is due:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Courtesan: courtesan, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Ann]
    - day: []
    - night:
        - [Courtesan, infect, Ben]
        - [Doc, heal_from, courtesan]
      luck: {silence: [Courtesan]}
      expect: {silenced: []}
    - day:
        - [Boss, blue, Zed]
        - [Doc, blue, Zed]
        - [Maniac, blue, Zed]
        - [Courtesan, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Zed, blue, Fay]
    - night: []

"cardsharp + courtesan: his heal cures as the doctor's would":
  players: {Boss: rank1, Sharp: cardsharp, Courtesan: courtesan, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Courtesan, infect, Sharp]
    - day: []
    - night:
        - [Sharp, heal]

The mafia may be named even if the cast has none:
  players:
    {Maniac: maniac, Sniper: sniper, Doctor: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doctor, heal_from, mafia]
        - [Doctor, heal_from, sheriff]
      expect: {refused: [1]}
