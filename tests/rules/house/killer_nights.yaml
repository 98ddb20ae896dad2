Odd nights:
  ruleset: nmnl
  house: {options: {killer_nights: odd}}
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]  # refused
      expect: {refused: [0]}

All nights:
  ruleset: nmnl
  house: {options: {killer_nights: all}}
  players: {Don: don, Kil: killer, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Kil, kill, Ann]
      expect: {died: [Ann]}
    - day: []
    - night:
        - [Kil, kill, Ben]
      expect: {died: [Ben]}
