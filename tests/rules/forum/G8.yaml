The commissar's death ends nothing, nor does a mafia majority:
  players: {Boss: rank1, Second: rank2, Com: commissar, Ann: citizen}
  phases:
    - night:
        - [Boss, kill, Com]
        - [Second, pass]
        - [Ann, pass]
      expect: {died: [Com]}

Nobody alive is a draw:
  players: {Boss: rank1, Sheriff: sheriff, Maniac: maniac}
  phases:
    - night:
        - [Boss, kill, Maniac]
        - [Maniac, kill, Sheriff]
        - [Sheriff, kill, Boss]
      expect: {died: [Boss, Sheriff, Maniac]}
  winner: draw

One side left wins:
  players: {Boss: rank1, Second: rank2, Ann: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Second, pass]
      expect: {died: [Ann]}
  winner: mafia

A removal can end the game, and later moves are refused:
  players: {Boss: rank1, Sheriff: sheriff, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - {remove: Boss}
        - [Sheriff, kill, Ann]  # refused
      expect: {died: [Boss], revealed: {}, refused: [1]}
  winner: town

The moderator may call a game:
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - {result: mafia}
  winner: mafia

A removal sets nothing off, and drops the orders of and on the removed:
  players:
    {Boss: rank1, Avenger: avenger, Sheriff: sheriff, Tramp: tramp, Ann: citizen, Ben: citizen,
     Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Avenger]
        - [Avenger, pass]
        - [Tramp, check, Avenger]
        - [Sheriff, kill, Ann]
        - {remove: Avenger}
        - {remove: Sheriff}
      expect: {died: [Avenger, Sheriff], revealed: {}, answers: []}

Roles pass on at a removal:
  players: {Boss: rank1, Com: commissar, Sergeant: sergeant, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - {remove: Com}
        - [Sergeant, check, Boss]
      expect: {died: [Com], answers: [{to: Sergeant, about: [Boss], answer: mafia}]}

Ten phases without a death are a draw:
  players: {Boss: rank1, Ann: citizen, Zed: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night: []
    - day:
        - [Boss, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
  winner: draw
