It kills (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: kill}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
      expect: {died: [Ann]}

A mafia role's kill is the mafia's (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: mafia, moves: [{effect: kill}]}}}
  players: {Boss: don, Own: own, Eve: citizen, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
        - [Boss, kill, Ben]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Own, kill, Ann]
      expect: {died: [Ann]}

It kills (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: kill}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
      expect: {died: [Ann]}

A mafia role's kill is the mafia's (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: mafia, moves: [{effect: kill}]}}}
  players: {Boss: rank1, Own: own, Eve: citizen, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
        - [Boss, kill, Ben]
      expect: {died: [Ben]}
    - day: []
    - night:
        - [Own, kill, Ann]
      expect: {died: [Ann]}
