He gives the boss's orders:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill_scare, Ann, Ben]
      expect: {died: [Ann], silenced: [Ben], traces: {}}
