A blocked block does nothing and throws no coin:
  players: {Boss: rank1, Blackmailer: blackmailer, Girl: girl, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Blackmailer, block, Girl]
        - [Girl, block, Boss]
        - [Boss, kill, Ann]
      luck: {silence: [Girl]}
      expect: {died: [Ann], silenced: []}

In a chain the third link works again:
  players: {Boss: rank1, Blackmailer: blackmailer, Girl: girl, Cop: cop, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Blackmailer]
        - [Blackmailer, block, Girl]
        - [Girl, block, Boss]
        - [Boss, kill, Ann]

"blackmailer + thug: in a ring the blackmailer comes first":
  players: {Boss: rank1, Blackmailer: blackmailer, Thug: thug, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Thug, block, Blackmailer]
        - [Blackmailer, block, Thug]
      luck: {silence: [Thug, Blackmailer]}
      expect: {silenced: [Thug]}

"thug + cop: in a ring the thug comes first":
  players: {Boss: rank1, Thug: thug, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Thug, block, Cop]
        - [Cop, block, Thug]
      luck: {silence: [Thug, Cop]}
      expect: {silenced: [Cop]}

"cop + girl: in a ring the cop comes first":
  players: {Boss: rank1, Girl: girl, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Cop]
        - [Cop, block, Girl]
      luck: {silence: [Girl, Cop]}
      expect: {silenced: [Girl]}

"girl + joker: in a ring the girl comes first":
  players: {Boss: rank1, Thug: thug, Girl: girl, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Joker]
        - [Joker, copy, thug, block, Girl]
        - [Thug, pass]
      luck: {silence: [Girl, Joker]}
      expect: {silenced: [Joker]}

"cardsharp + joker: in a ring the cardsharp comes first, if his cheat comes up":
  players: {Boss: rank1, Sharp: cardsharp, Girl: girl, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Joker]
        - [Joker, copy, girl, block, Sharp]
        - [Girl, pass]
      luck: {cheat: [Sharp], silence: [Joker]}
      expect: {silenced: []}

A failed cheat makes no ring:
  players: {Boss: rank1, Sharp: cardsharp, Girl: girl, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, cheat, Joker]
        - [Joker, copy, girl, block, Sharp]
        - [Girl, pass]
      luck: {silence: [Joker]}
      expect: {silenced: [Sharp]}

In a ring of three the block on the first does nothing, and the rest follows:
  players: {Boss: rank1, Blackmailer: blackmailer, Girl: girl, Cop: cop, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Blackmailer, block, Girl]
        - [Girl, block, Cop]
        - [Cop, block, Blackmailer]
      luck: {silence: [Blackmailer, Girl, Cop]}
      expect: {silenced: [Girl]}

A block from outside opens a ring:
  players: {Boss: rank1, Blackmailer: blackmailer, Thug: thug, Girl: girl, Cop: cop, Zed: citizen}
  phases:
    - night:
        - [Blackmailer, block, Girl]
        - [Girl, block, Thug]
        - [Thug, block, Blackmailer]
        - [Cop, block, Blackmailer]
      luck: {silence: [Blackmailer, Girl, Thug]}
      expect: {silenced: [Thug]}

The cop's own coin applies to the player he shields, and no other does:
  players: {Boss: rank1, Girl: girl, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Girl, block, Ann]
      luck: {silence: [Girl]}
      expect: {silenced: []}
    - day: []
    - night:
        - [Cop, block, Ben]
      luck: {silence: [Cop]}
      expect: {silenced: [Ben]}
