The killer may act as soon as the last mafioso is dead:
  players: {Don: don, Kil: killer, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]  # refused
        - [Kam, boom, Don]
        - [Kil, kill, Ben]
      expect: {died: [Don, Kam, Ben], refused: [0]}

A mafioso who will die at dawn still counts:
  players: {Don: don, Kil: killer, Bod: bodyguard, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Bod, guard, Ann]
        - [Kil, kill, Ben]  # refused
      expect: {died: [Don], refused: [2]}
