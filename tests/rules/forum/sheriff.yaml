He kills without trace:
  players: {Boss: rank1, Sheriff: sheriff, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Ann]
      luck: {trace: [Sheriff], unmask: [Sheriff]}
      expect: {died: [Ann], traces: {}, revealed: {}}
