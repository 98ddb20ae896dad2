The boss's order stands over the ranks':
  players:
    {Boss: rank1, Second: rank2, Third: rank3, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Second, kill, Ben]
        - [Third, kill, Cat]
      expect: {died: [Ann]}

The boss's pass is an order:
  players: {Boss: rank1, Second: rank2, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Ben]
        - [Boss, pass]

Without the boss's order the highest rank that did not pass decides:
  players: {Boss: rank1, Second: rank2, Third: rank3, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Third, kill, Cat]
        - [Second, kill, Ben]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Third, kill, Cat]
        - [Second, pass]
      expect: {died: [Cat]}

Only a block on the boss stops the order:
  players: {Boss: rank1, Second: rank2, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Ann]
        - [Girl, block, Second]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Second, kill, Ben]
        - [Girl, block, Boss]

An attack names neither the boss nor its giver, and a scare names anyone:
  players: {Boss: rank1, Second: rank2, Third: rank3, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Second, kill, Boss]  # refused
        - [Second, kill, Second]  # refused
        - [Second, kill, Ann, Boss]  # refused
        - [Boss, kill, Boss]  # refused
        - [Second, kill_scare, Third, Boss]
      expect: {died: [Third], silenced: [Boss], refused: [0, 1, 2, 3]}
    - day: []
    - night:
        - [Second, scare, Second, Boss]
      expect: {silenced: [Boss, Second]}

Two names need more than 3 alive:
  players: {Boss: rank1, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Boss, kill, Ann, Ben]  # refused
        - [Boss, kill_scare, Ann, Ben]  # refused
        - [Boss, scare, Ann, Ben]
      expect: {silenced: [Ann, Ben], refused: [0, 1]}

A scare of three needs 10 alive:
  players:
    {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen, Fay: citizen,
     Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, scare, Ann, Ben, Cat]
      expect: {silenced: [Ann, Ben, Cat]}
    - day:
        - [Dan, red, Eve]
      expect: {died: [Eve]}
    - night:
        - [Boss, scare, Ann, Ben, Cat]  # refused
      expect: {refused: [0]}
