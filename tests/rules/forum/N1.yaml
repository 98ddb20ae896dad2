An order put off last night replaces its owner's:
  players: {Boss: rank1, Alcoholic: alcoholic, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Alcoholic, drink, Sheriff]
        - [Sheriff, kill, Ann]
    - day: []
    - night:
        - [Sheriff, kill, Ben]
      expect: {died: [Ann]}

A boss's order that was put off replaces the clan's:
  players:
    {Boss: rank1, Second: rank2, Alcoholic: alcoholic, Joker: joker, Ann: citizen, Ben: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Joker, copy, alcoholic, drink, Boss]
        - [Second, kill, Ann]
        - [Alcoholic, pass]
    - day: []
    - night:
        - [Second, kill, Ben]
      expect: {died: [Ann]}
