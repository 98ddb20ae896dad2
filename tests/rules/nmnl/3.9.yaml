Without the mafia the killer acts every night:
  players: {Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Kil, kill, Cat]
      expect: {died: [Cat]}
