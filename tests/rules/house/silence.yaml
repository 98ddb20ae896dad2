No vote next day, and only then (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: silence}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, silence, Ann]
      expect: {silenced: [Ann]}
    - day:
        - [Ann, vote, Ben]  # refused
      expect: {refused: [0]}
    - night: []
    - day:
        - [Ann, vote, Ben]
      expect: {died: [Ben]}

No vote next day, and only then (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: silence}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, silence, Ann]
      expect: {silenced: [Ann]}
    - day:
        - [Ann, red, Ben]  # refused
      expect: {refused: [0]}
    - night: []
    - day:
        - [Ann, red, Ben]
      expect: {died: [Ben]}
