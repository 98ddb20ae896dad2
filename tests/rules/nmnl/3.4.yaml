The don dies of a reflection when he is alone:
  players: {Don: don, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
      expect: {died: [Don]}
  winner: town
