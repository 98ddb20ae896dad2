A guarded only mafioso lives and the don dies:
  players: {Don: don, Max: mafia, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Max]
        - [Bod, guard, Max]
      expect: {died: [Don]}

The lot never takes the guarded mafioso:
  players: {Don: don, Max: mafia, Moe: mafia, Bod: bodyguard, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Max]
        - [Bod, guard, Max]
      luck: {reflected: [Max]}
      expect: {died: [Moe]}

The doctor does not save from a reflection:
  players: {Don: don, Max: mafia, Bod: bodyguard, Doc: doctor, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
        - [Doc, heal, Max]
      expect: {died: [Max]}
