Votes come in any order and cannot be changed:
  ruleset: nmnl
  house: {options: {voting: together}}
  players: {Don: don, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Eve: citizen}
  phases:
    - night: []
    - day:
        - [Eve, vote, Ben]
        - [Ann, vote, Ben]
        - [Eve, vote, Cat]  # refused
        - close
        - [Cat, convict]
      expect: {died: [Ben], refused: [2]}
