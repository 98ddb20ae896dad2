A blocked attacker does not count against the first shot:
  players: {Boss: rank1, Girl: girl, Maniac: maniac, Sniper: sniper, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Maniac]
        - [Maniac, kill, Sniper]
        - [Boss, kill, Sniper]
        - [Girl, block, Boss]
      expect: {died: [Maniac]}

A blocked sniper has no first shot:
  players: {Boss: rank1, Girl: girl, Maniac: maniac, Sniper: sniper, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Maniac]
        - [Maniac, kill, Sniper]
        - [Girl, block, Sniper]
      expect: {died: [Sniper]}

A hire that is answered no is no second attacker:
  players: {Boss: rank1, Second: rank2, Sniper: sniper, Mercenary: mercenary, Ann: citizen}
  phases:
    - night:
        - [Sniper, kill, Boss]
        - [Boss, kill, Sniper]
        - [Mercenary, hire, Ann, Sniper]
      expect: {died: [Boss], answers: [{to: Mercenary, about: [Ann], answer: "no"}]}

A void order does not touch the dandelion or expose the boss:
  players: {Boss: rank1, Sniper: sniper, Dandelion: dandelion, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - [Boss, kill, Sniper, Dandelion]
        - [Sniper, kill, Boss]
      luck: {exposed: [Boss]}
      expect: {died: [Boss], revealed: {}}
