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
