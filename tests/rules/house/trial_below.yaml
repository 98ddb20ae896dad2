With 0 the suspect is convicted at once:
  ruleset: nmnl
  house: {options: {trial_below: 0}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Ben]
        - close
        - [Cat, acquit]  # refused
      expect: {died: [Ben], refused: [2]}

Seven are not fewer than seven:
  ruleset: nmnl
  house: {options: {trial_below: 7}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Ben]
      expect: {died: [Ben]}

Six are:
  ruleset: nmnl
  house: {options: {trial_below: 7}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Eve]
      expect: {died: [Eve]}
    - day:
        - [Ann, vote, Ben]
        - close
        - [Cat, acquit]
