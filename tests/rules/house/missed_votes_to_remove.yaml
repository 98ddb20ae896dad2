The first miss removes:
  ruleset: forum
  house: {options: {missed_votes_to_remove: 1}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
      expect: {died: [Dan], revealed: {}}

The third miss removes:
  ruleset: forum
  house: {options: {missed_votes_to_remove: 3}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
      expect: {died: [Dan]}

With 0 nobody is removed:
  ruleset: forum
  house: {options: {missed_votes_to_remove: 0}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
    - night: []
    - day:
        - [Boss, blue, Dan]
        - [Ann, blue, Dan]
        - [Ben, blue, Dan]
        - [Cat, blue, Dan]
