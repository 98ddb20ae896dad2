With 0 every role is shown:
  ruleset: forum
  house: {options: {reveal_above: 0}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
      expect: {died: [Ann], revealed: {Ann: citizen}}

Five alive are not more than five:
  ruleset: forum
  house: {options: {reveal_above: 5}}
  players: {Boss: rank1, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
      expect: {died: [Ann], revealed: {}}
