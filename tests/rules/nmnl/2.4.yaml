The doctor saves from the mafia and from the killer:
  players: {Don: don, Kil: killer, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Doc, heal, Ann]
    - day: []
    - night:
        - [Kil, kill, Ben]
        - [Doc, heal, Ben]

A doctor who dies tonight still heals:
  players: {Don: don, Kil: killer, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day: []
    - night:
        - [Don, kill, Doc]
        - [Kil, kill, Ann]
        - [Doc, heal, Ann]
      expect: {died: [Doc]}

After healing himself on night 1 he may again on night 6:
  players: {Don: don, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
        - [Don, kill, Doc]
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
        - [Doc, heal, Ann]
        - [Don, kill, Ben]
      expect: {died: [Ben], refused: [0]}
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
        - [Don, kill, Cat]
      expect: {died: [Cat], refused: [0]}
    - day: []
    - night:
        - [Doc, heal, Doc]
        - [Don, kill, Doc]
    - day: []
    - night:
        - [Doc, heal, Doc]  # refused
      expect: {refused: [0]}
