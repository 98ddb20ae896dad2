Each move is an order of its own (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: heal}, {effect: check}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, heal, Ann]
        - [Own, check, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: mafia}]}

A check is misled (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: check}]}, don: {checked_as: not_mafia}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, check, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: not_mafia}]}

A vote of 3 beats two (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, vote: 3}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Own, vote, Ann]
        - [Boss, vote, Ben]
        - [Cat, vote, Ben]
      expect: {died: [Ann]}

A vote of 0 convicts nobody (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, vote: 0}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Own, vote, Ann]

It survives one attack (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, night_lives: 1}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Own]
    - day: []
    - night:
        - [Boss, kill, Own]
      expect: {died: [Own]}

A cast holds several (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: town, moves: [{effect: kill}], many: true}}}
  players: {Boss: don, Own: own, Twin: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
        - [Twin, kill, Ben]
      expect: {died: [Ann, Ben]}

A loner wins under its id (nmnl):
  ruleset: nmnl
  house: {options: {trial_below: 0}, roles: {own: {side: alone, moves: [{effect: kill}]}}}
  players: {Boss: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  winner: own
  phases:
    - night:
        - [Own, kill, Boss]
        - [Boss, kill, Ann]
      expect: {died: [Boss, Ann]}
    - day:
        - [Own, vote, Ben]
      expect: {died: [Ben]}
    - night:
        - [Own, kill, Cat]
      expect: {died: [Cat]}
    - day: []
    - night:
        - [Own, kill, Dan]
      expect: {died: [Dan]}

A player still gives one order a night (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: heal}, {effect: check}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Own, heal, Ann]
        - [Own, check, Boss]
      expect: {died: [Ann], answers: [{to: Own, about: [Boss], answer: mafia}]}

A check is misled (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: check}]}, rank1: {checked_as: not_mafia}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, check, Boss]
      expect: {answers: [{to: Own, about: [Boss], answer: not_mafia}]}

A vote of 3 beats two (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, vote: 3}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Own, red, Ann]
        - [Boss, red, Ben]
        - [Cat, red, Ben]
      expect: {died: [Ann]}

A vote of 0 convicts nobody (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, vote: 0}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night: []
    - day:
        - [Own, red, Ann]

It survives one attack (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, night_lives: 1}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Own]
    - day: []
    - night:
        - [Boss, kill, Own]
      expect: {died: [Own]}

A cast holds several (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: town, moves: [{effect: kill}], many: true}}}
  players: {Boss: rank1, Own: own, Twin: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Own, kill, Ann]
        - [Twin, kill, Ben]
      expect: {died: [Ann, Ben]}

A loner wins under its id (forum):
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {side: alone, moves: [{effect: kill}]}}}
  players: {Boss: rank1, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  winner: own
  phases:
    - night:
        - [Own, kill, Boss]
        - [Boss, kill, Ann]
      expect: {died: [Boss, Ann]}
    - day:
        - [Own, red, Ben]
      expect: {died: [Ben]}
    - night:
        - [Own, kill, Cat]
      expect: {died: [Cat]}
    - day: []
    - night:
        - [Own, kill, Dan]
      expect: {died: [Dan]}

3.12 covers a role like the commissar:
  ruleset: nmnl
  house: {roles: {own: {like: commissar}}}
  players: {Don: don, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Don, kill, Ann]
        - [Own, check, Ann]
      expect: {answers: [{to: Own, about: [Ann], answer: null}]}

The sergeant succeeds a role like the commissar:
  ruleset: forum
  house: {options: {missed_vote_penalty: 0, missed_votes_to_remove: 0}, roles: {own: {like: commissar}}}
  players: {Boss: rank1, Own: own, Ser: sergeant, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Boss, kill, Own]
      expect: {died: [Own]}
    - day: []
    - night:
        - [Ser, check, Boss]
      expect: {answers: [{to: Ser, about: [Boss], answer: mafia}]}

A role like the mafia that is of the town does not become don:
  ruleset: nmnl
  house: {roles: {own: {like: mafia, side: town, moves: []}}}
  players: {Don: don, Own: own, Max: mafia, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - {remove: Don}
        - [Max, kill, Ann]
        - [Own, kill, Ben]  # refused
      expect: {died: [Don, Ann], refused: [2]}

A role like the first rank stands in his place in the line of bosses:
  ruleset: forum
  house: {roles: {own: {like: rank1}}}
  players: {Two: rank2, Own: own, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen}
  phases:
    - night:
        - [Two, kill, Ann]
        - [Own, kill, Ben]
      expect: {died: [Ben]}
