Nobody alive is a draw:
  players: {Don: don, Kam: kamikaze, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Kam, boom, Don]
      expect: {died: [Don, Kam]}
  winner: draw

The town needs the killer dead too:
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - close
        - [Ann, convict]
      expect: {died: [Don]}
    - night: []
    - day:
        - [Ann, vote, Kil]
        - close
        - [Ann, convict]
        - close
        - [Ben, vote, Cat]  # refused
        - {remove: Ben}  # refused
        - {result: mafia}  # refused
        - close
      expect: {died: [Kil], refused: [4, 5, 6]}
  winner: town

At equal numbers the game goes on:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Cat]
      expect: {died: [Cat]}
    - day: []
    - night:
        - [Don, kill, Ben]
      expect: {died: [Ben]}
  winner: mafia

Unless the room plays to parity:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen}
  settings: {mafia_wins: parity}
  phases:
    - night:
        - [Don, kill, Cat]
      expect: {died: [Cat]}
  winner: mafia

The mafia does not win while the killer lives:
  players: {Don: don, Max: mafia, Moe: mafia, Kil: killer, Ann: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}

A removal can end the game:
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Don, kill, Ben]
        - {remove: Ann}
      expect: {died: [Ann]}
  winner: mafia

Nothing ends it while a convicted kamikaze may move:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen}
  phases:
    - night: []
    - day:
        - [Don, vote, Kam]
        - close
        - [Don, convict]
        - close
        - [Kam, boom, Don]
      expect: {died: [Don, Kam]}

Not even a removal:
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen}
  phases:
    - night: []
    - day:
        - [Don, vote, Kam]
        - close
        - [Don, convict]
        - close
        - {remove: Don}
        - [Kam, boom, Ann]
      expect: {died: [Don, Kam, Ann]}
  winner: town

If he does not move, the end of the day decides:
  players: {Don: don, Max: mafia, Kam: kamikaze, Ann: citizen}
  phases:
    - night: []
    - day:
        - [Don, vote, Kam]
        - close
        - [Don, convict]
        - close
      expect: {died: [Kam]}
  winner: mafia

Ten phases without a death are a draw:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
  winner: draw

They are whole phases, counted after the last death:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
    - day: []
    - night: []
  winner: draw

The moderator may call the result:
  players: {Don: don, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - {result: mafia}
        - [Don, kill, Ben]  # refused
      expect: {refused: [2]}
  winner: mafia
