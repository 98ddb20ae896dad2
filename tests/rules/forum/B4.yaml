A script's bribe takes any words, is the night's order, and is not answered:
  players: {Boss: rank1, Second: rank2, Sheriff: sheriff, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Ann]
        - [Boss, bribe, is, Ann, the, doctor]
        - [Sheriff, bribe]  # refused
      expect: {answers: [], refused: [2]}
