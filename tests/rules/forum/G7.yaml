Every loss of vote is announced alike, each day, and only for the living:
  players:
    {Boss: rank1, Doc: doctor, Sheriff: sheriff, Courtesan: courtesan, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, scare, Ann, Dan]
        - [Doc, drug, Ben]
        - [Courtesan, seduce, Cat]
        - [Sheriff, kill, Dan]
      expect: {died: [Dan], silenced: [Ann, Ben, Cat]}
    - day:
        - [Ann, red, Boss]  # refused
        - [Ben, blue, Cat]  # refused
      expect: {refused: [0, 1]}
    - night: []
      expect: {silenced: [Ben]}
    - day:
        - [Ben, red, Boss]  # refused
        - [Boss, blue, Zed]
        - [Doc, blue, Zed]
        - [Sheriff, blue, Zed]
        - [Courtesan, blue, Zed]
        - [Ann, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {refused: [0]}
    - night: []
      expect: {silenced: []}

A day's loss does not shorten two days':
  players: {Boss: rank1, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, drug, Ann]
        - [Boss, scare, Ann]
      expect: {silenced: [Ann]}
    - day: []
    - night: []
      expect: {silenced: [Ann]}
