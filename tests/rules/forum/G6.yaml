No repeat counts an order that failed, and lasts one night:
  players: {Boss: rank1, Girl: girl, Witness: witness, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Witness, watch, Ann]
        - [Girl, block, Witness]
      expect: {answers: [{to: Witness, about: [Ann], answer: null}]}
    - day:
        - [Boss, blue, Zed]
        - [Girl, blue, Zed]
        - [Witness, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Witness, watch, Ann]  # refused
        - [Witness, watch, Ben]
      expect: {refused: [0]}
    - day:
        - [Boss, blue, Zed]
        - [Girl, blue, Zed]
        - [Witness, blue, Zed]
        - [Ann, blue, Zed]
        - [Ben, blue, Zed]
        - [Zed, blue, Ben]
    - night:
        - [Witness, watch, Ann]
      expect: {answers: [{to: Witness, about: [Ann], answer: []}]}

It is lifted with 3 alive:
  players: {Boss: rank1, Girl: girl, Ann: citizen}
  phases:
    - night:
        - [Girl, block, Boss]
        - [Boss, kill, Ann]
    - day: []
    - night:
        - [Girl, block, Boss]
        - [Boss, kill, Ann]

With 4 alive at nightfall a removal does not lift it:
  players: {Boss: rank1, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Boss]
    - day: []
    - night:
        - {remove: Ann}
        - [Girl, block, Boss]  # refused
      expect: {died: [Ann], refused: [1]}
