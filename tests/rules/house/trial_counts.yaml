The dead keep their seats in the count:
  ruleset: nmnl
  house: {options: {trial_below: 7, trial_counts: seated}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night:
        - [Don, kill, Eve]
      expect: {died: [Eve]}
    - day:
        - [Ann, vote, Ben]
        - close
        - [Cat, acquit]  # refused
      expect: {died: [Ben], refused: [2]}

A table that is small enough has its trial:
  ruleset: nmnl
  house: {options: {trial_below: 8, trial_counts: seated}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Ann, vote, Ben]
        - close
        - [Cat, acquit]
