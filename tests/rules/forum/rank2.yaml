He becomes boss, and his pass is then an order:
  players: {Boss: rank1, Second: rank2, Third: rank3, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Boss]
      expect: {died: [Boss]}
    - day: []
    - night:
        - [Third, kill, Ann]
        - [Second, pass]
