heal_from needs more than 10 alive:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

Not the same role two nights running:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann, Ben]
    - day: []
    - night:
        - [Doc, heal_from, mafia]  # refused
        - [Doc, heal_from, maniac]
        - [Maniac, kill, Cat]
      expect: {refused: [0]}

Without two armed sides it is accepted and does nothing:
  players:
    {Boss: rank1, Doc: doctor, Sheriff: sheriff, Courtesan: courtesan, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}
