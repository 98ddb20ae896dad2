Four penalty votes beat three red:
  ruleset: forum
  house: {options: {missed_vote_penalty: 4}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Ben, red, Ann]
        - [Cat, red, Ann]
        - [Ann, blue, Ben]
      expect: {died: [Dan]}

With 0 a miss draws no red:
  ruleset: forum
  house: {options: {missed_vote_penalty: 0}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, red, Ann]
        - [Ben, blue, Cat]
        - [Cat, blue, Ben]
        - [Ann, blue, Ben]
      expect: {died: [Ann]}
