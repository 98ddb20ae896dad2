No death shows a role:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann], revealed: {}}
    - day:
        - [Ben, vote, Max]
        - close
        - {remove: Cat}
      expect: {died: [Max, Cat], revealed: {}}

A revival that is allowed works as ever:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Max: mafia, Hal: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Hal, revive, Ann]
      expect: {died: [Hal], revealed: {}, alive: [Don, Max, Ann, Ben, Cat, Dan]}

A forbidden revival is accepted, fails and is spent:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Max: mafia, Hal: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
      expect: {died: [Ann]}
    - day:
        - [Ben, vote, Max]
      expect: {died: [Max]}
    - night:
        - [Hal, revive, Max]
        - [Hal, revive, Ann]  # refused
      expect: {alive: [Don, Hal, Ben, Cat, Dan], refused: [1]}

So is the revival of a removed player:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Max: mafia, Hal: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - {remove: Ann}
        - [Hal, revive, Ann]
      expect: {died: [Ann], alive: [Don, Max, Hal, Ben, Cat, Dan]}

The living still cannot be named, and that spends nothing:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Max: mafia, Hal: healer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Hal, revive, Ben]  # refused
        - [Don, kill, Ann]
      expect: {died: [Ann], refused: [0]}
    - day:
        - [Hal, revive, Ann]
      expect: {died: [Hal]}

A convicted kamikaze still takes someone along:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Kam]
        - close
        - [Kam, boom, Ben]
      expect: {died: [Kam, Ben], revealed: {}}

Another convicted player has the time and no move:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Ben, vote, Ann]
        - close
        - [Ann, boom, Ben]  # refused
      expect: {died: [Ann], refused: [2]}

With a kamikaze in the cast, no conviction ends the game before its thirty seconds:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Kam: kamikaze, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  winner: town
  phases:
    - night: []
    - day:
        - [Ann, vote, Don]
        - close
        - [Kam, boom, Ben]
      expect: {died: [Don, Kam, Ben]}

The killer learns by 3.9 that the mafia is gone:
  ruleset: nmnl
  house: {options: {reveal_roles: never, trial_below: 0}}
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night: []
    - day:
        - [Ann, vote, Don]
      expect: {died: [Don], revealed: {}}
    - night:
        - [Kil, kill, Ann]
      expect: {died: [Ann]}
