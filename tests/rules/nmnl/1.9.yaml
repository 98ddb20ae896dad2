Night and day alternate:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann], phase: night, number: 1}
    - day: []
      expect: {phase: day, number: 1}
    - night:
        - [Don, kill, Ben]
      expect: {died: [Ben], phase: night, number: 2}
    - day: []
      expect: {phase: day, number: 2}
