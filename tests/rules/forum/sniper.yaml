His first shot voids his only attacker's whole order:
  players: {Boss: rank1, Second: rank2, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Boss]
        - [Boss, kill, Sniper, Ann]
        - [Second, pass]
      luck: {exposed: [Boss]}
      expect: {died: [Boss], revealed: {}}

With two attackers there is no first shot:
  players: {Boss: rank1, Maniac: maniac, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Maniac]
        - [Maniac, kill, Sniper]
        - [Boss, kill, Sniper]
      expect: {died: [Maniac, Sniper]}

Nor is there if he shoots someone else:
  players: {Boss: rank1, Sniper: sniper, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Boss, kill, Sniper]
      expect: {died: [Sniper, Ann]}

"sniper + mercenary: a void hire gets no answer":
  players: {Boss: rank1, Merc: mercenary, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Merc]
        - [Merc, hire, Boss, Sniper]
      expect: {died: [Merc], answers: [{to: Merc, about: [Boss], answer: null}]}

His victim's role is hidden, from unmasking too:
  players:
    {Boss: rank1, Com: commissar, Sniper: sniper, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Com, kill, Ann]
      luck: {unmask: [Com]}
      expect: {died: [Ann], revealed: {}}

"sniper + charmer: the charmer's is not":
  players: {Boss: rank1, Charmer: charmer, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Charmer]
      expect: {died: [Charmer], revealed: {Charmer: charmer}}

"sniper + maniac: nor that of someone butchered":
  players: {Boss: rank1, Maniac: maniac, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Maniac, butcher, Ann]
      expect: {died: [Ann], revealed: {Ann: citizen}}

"sniper + doctor: nor that of someone given serum":
  players: {Boss: rank1, Doc: doctor, Sniper: sniper, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Ann]
        - [Doc, serum, Ann]
      expect: {died: [Ann], revealed: {Ann: citizen}}

Nor that of someone exposed:
  players: {Boss: rank1, Sniper: sniper, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Sniper, kill, Boss]
        - [Boss, kill, Ann, Ben]
      luck: {exposed: [Boss]}
      expect: {died: [Boss, Ann, Ben], revealed: {Boss: rank1}}
