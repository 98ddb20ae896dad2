Uses count the orders that stood, even a vain one (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, uses: 1}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
        - [Own, pass]
    - day: []
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ben]  # refused
      expect: {refused: [0]}

After night n it waits until night n + 2 (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, wait: 2}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Own, heal, Ann]

Even nights (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, nights: even}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Own, heal, Ann]

Odd nights (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, nights: odd}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}

Not oneself, unless the move says so (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Own]  # refused
      expect: {refused: [0]}

Oneself (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, self: true}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Own]
        - [Boss, kill, Own]

No repeat (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal, repeat: false}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
        - [Own, heal, Ben]
      expect: {refused: [0]}

Uses count the orders that stood, even a vain one (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, uses: 1}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
        - [Own, pass]
    - day: []
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ben]  # refused
      expect: {refused: [0]}

After night n it waits until night n + 2 (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, wait: 2}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Own, heal, Ann]

Even nights (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, nights: even}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}
    - day: []
    - night:
        - [Own, heal, Ann]

Odd nights (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, nights: odd}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
      expect: {refused: [0]}

Not oneself, unless the move says so (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Own]  # refused
      expect: {refused: [0]}

Oneself (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, self: true}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Own]
        - [Boss, kill, Own]

No repeat (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal, repeat: false}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, heal, Ann]
    - day: []
    - night:
        - [Own, heal, Ann]  # refused
        - [Own, heal, Ben]
      expect: {refused: [0]}
