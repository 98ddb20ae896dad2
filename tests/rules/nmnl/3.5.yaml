An ordinary mafioso dies, not the don:
  players: {Don: don, Max: mafia, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Max]}

Without luck the lot goes by seat order:
  players: {Don: don, Max: mafia, Moe: mafia, Bod: bodyguard, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Max]}

The lot may take another, but never the don:
  players: {Don: don, Max: mafia, Moe: mafia, Bod: bodyguard, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Max, kill, Ann]
        - [Bod, guard, Ann]
      luck: {reflected: [Don, Moe]}
      expect: {died: [Moe]}
