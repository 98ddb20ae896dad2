Both die, and nothing protects:
  players: {Don: don, Kam: kamikaze, Doc: doctor, Bod: bodyguard, Cas: casanova, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Doc, heal, Ann]
        - [Bod, guard, Ann]
        - [Cas, seduce, Ann]
        - [Kam, boom, Ann]
      expect: {died: [Kam, Ann], silenced: []}

A seduced kamikaze may move, and may take a seduced player:
  players: {Don: don, Kam: kamikaze, Cas: casanova, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Kam]
    - day:
        - [Kam, boom, Ann]
      expect: {died: [Kam, Ann]}

The client is not safe by day:
  players: {Don: don, Kam: kamikaze, Cas: casanova, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
    - day:
        - [Kam, boom, Ann]
      expect: {died: [Kam, Ann]}

A convicted kamikaze moves once, before night falls:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Kam]
        - close
        - [Ann, convict]
        - close
        - [Kam, boom, Kam]  # refused
        - [Kam, boom, Max]
        - [Kam, boom, Don]  # refused
      expect: {died: [Max, Kam], refused: [4, 6]}

At nightfall it is too late:
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Kam]
        - close
        - [Ann, convict]
      expect: {died: [Kam]}
    - night:
        - [Kam, boom, Don]  # refused
      expect: {refused: [0]}

A kamikaze who dies otherwise has no move:
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Kam]
      expect: {died: [Kam]}
    - day:
        - [Kam, boom, Don]  # refused
      expect: {refused: [0]}

Nor has one who is removed:
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - {remove: Kam}
        - [Kam, boom, Don]  # refused
      expect: {died: [Kam], refused: [1]}
