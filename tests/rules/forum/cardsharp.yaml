He heals himself, with no repeat:
  players: {Boss: rank1, Sharp: cardsharp, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, heal]
        - [Boss, kill, Sharp]
    - day: []
    - night:
        - [Sharp, heal]  # refused
        - [Sharp, peek, Ann]
      expect: {refused: [0]}
    - day:
        - [Boss, blue, Zed]
        - [Sharp, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
    - night:
        - [Sharp, cheat, Ann]  # refused
      expect: {refused: [0]}

His cheat blocks if the coin says so:
  players: {Boss: rank1, Sharp: cardsharp, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Boss]
        - [Boss, kill, Ann]
      luck: {cheat: [Sharp], silence: [Sharp]}
      expect: {silenced: []}
    - day: []
    - night:
        - [Sharp, cheat, Sheriff]
        - [Sheriff, kill, Ann]
      expect: {died: [Ann]}

"cardsharp + girl: it never blocks a girl who gave an order":
  players: {Boss: rank1, Sharp: cardsharp, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Girl]
        - [Girl, block, Boss]
        - [Boss, kill, Ann]
      luck: {cheat: [Sharp]}

"cardsharp + cop: nor a cop":
  players: {Boss: rank1, Sharp: cardsharp, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Cop]
        - [Cop, block, Boss]
        - [Boss, kill, Ann]
      luck: {cheat: [Sharp]}

A peek shows the clan's order with the boss, and none with a rank:
  players: {Boss: rank1, Second: rank2, Sharp: cardsharp, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, peek, Second]
        - [Second, kill, Ann]
      expect: {died: [Ann], answers: [{to: Sharp, about: [Second], answer: []}]}
    - day: []
    - night:
        - [Sharp, peek, Boss]
        - [Second, kill, Ben]
      expect: {died: [Ben], answers: [{to: Sharp, about: [Boss], answer: [kill, Ben]}]}

He wins when no shooter lives:
  players:
    {Boss: rank1, Merc: mercenary, Sharp: cardsharp, Courtesan: courtesan, Ann: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Ann, red, Boss]
      expect: {died: [Boss]}
  winner: cardsharp
