Attacks are refused on night 1 only, and other moves stand:
  ruleset: nmnl
  house: {options: {first_night_kill: false, killer_nights: all}}
  players: {Don: don, Max: mafia, Kil: killer, Com: commissar, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]  # refused
        - [Max, kill, Ann]  # refused
        - [Kil, kill, Ben]  # refused
        - [Com, check, Don]
      expect: {answers: [{to: Com, about: [Don], answer: mafia}], refused: [0, 1, 2]}
    - day: []
    - night:
        - [Don, kill, Ann]
        - [Kil, kill, Ben]
      expect: {died: [Ann, Ben]}
