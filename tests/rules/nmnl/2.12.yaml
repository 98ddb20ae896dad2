The target returns and the healer dies:
  players: {Don: don, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Hea, revive, Ann]
        - [Ann, vote, Don]
      expect: {died: [Hea], alive: [Don, Ann, Ben, Cat], revealed: {Hea: healer}}

He cannot revive the living:
  players: {Don: don, Hea: healer, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Hea, revive, Ann]  # refused
        - [Hea, revive, Hea]  # refused
      expect: {died: [Ann], refused: [1, 2]}

Nor the don, the mafia, the killer, the poisoner or the kamikaze:
  players: {Don: don, Max: mafia, Moe: mafia, Kil: killer, Poi: poisoner, Kam: kamikaze, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Max]
        - [Kam, boom, Kil]
      expect: {died: [Max, Kil, Kam]}
    - day:
        - [Ann, vote, Don]
        - close
        - [Ann, convict]
      expect: {died: [Don]}
    - night:
        - [Moe, kill, Poi]
      expect: {died: [Poi]}
    - day:
        - [Hea, revive, Don]  # refused
        - [Hea, revive, Max]  # refused
        - [Hea, revive, Kil]  # refused
        - [Hea, revive, Poi]  # refused
        - [Hea, revive, Kam]  # refused
      expect: {refused: [0, 1, 2, 3, 4]}

Nor a removed player:
  players: {Don: don, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - {remove: Ann}
        - [Hea, revive, Ann]  # refused
      expect: {died: [Ann], refused: [1]}

The revived player is no longer poisoned:
  players: {Don: don, Hea: healer, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
    - day:
        - [Ben, vote, Ann]
        - close
        - [Ben, convict]
        - close
        - [Hea, revive, Ann]
      expect: {died: [Hea, Ann]}
    - night: []

Nor poisoned if he died in the night of the poison:
  players: {Don: don, Hea: healer, Poi: poisoner, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Poi, poison, Ann]
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Hea, revive, Ann]
      expect: {died: [Hea]}
    - night: []

Nor seduced:
  players: {Don: don, Hea: healer, Cas: casanova, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Cas, seduce, Ann]
      expect: {silenced: [Ann]}
    - day:
        - [Kam, boom, Ann]
        - [Hea, revive, Ann]
        - [Ann, vote, Don]
        - [Don, vote, Ann]
      expect: {died: [Hea, Kam, Ann]}

He keeps his role and his waiting time:
  players: {Don: don, Hea: healer, Doc: doctor, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Doc, heal, Doc]
    - day:
        - [Ann, vote, Doc]
        - close
        - [Ann, convict]
      expect: {died: [Doc]}
    - night:
        - [Hea, revive, Doc]
        - [Doc, heal, Doc]  # refused
        - [Doc, heal, Ann]
        - [Don, kill, Ann]
      expect: {died: [Hea], refused: [1]}

A convicted healer has no move:
  players: {Don: don, Hea: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Ben, vote, Hea]
        - close
        - [Ben, convict]
        - close
        - [Hea, revive, Ann]  # refused
      expect: {died: [Hea], refused: [4]}
