"maniac + girl: the bloody blow strikes her even if the target is saved, and leaves no trace":
  players: {Boss: rank1, Doc: doctor, Girl: girl, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Girl, block, Ann]
        - [Doc, heal, Ann]
      expect: {died: [Girl], traces: {}, revealed: {}}

"maniac + blackmailer: the bloody blow strikes him":
  players: {Boss: rank1, Blackmailer: blackmailer, Maniac: maniac, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Blackmailer, block, Ann]
      expect: {died: [Blackmailer, Ann], revealed: {Ann: citizen}}

"maniac + thug: the bloody blow strikes him, and heal_from does not stop it":
  players:
    {Boss: rank1, Doc: doctor, Thug: thug, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Thug, block, Ann]
        - [Doc, heal_from, maniac]
      expect: {died: [Thug], revealed: {Thug: thug}}

"maniac + alcoholic: the bloody blow strikes him":
  players: {Boss: rank1, Alcoholic: alcoholic, Maniac: maniac, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Alcoholic, drink, Ann]
      expect: {died: [Alcoholic, Ann]}

"maniac + cardsharp: the blow spares a cheat, and a blocker who is blocked":
  players:
    {Boss: rank1, Sharp: cardsharp, Thug: thug, Girl: girl, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Sharp, cheat, Ann]
        - [Girl, block, Ann]
        - [Thug, block, Girl]
      luck: {cheat: [Sharp]}
      expect: {died: [Ann]}

A bloody attack on a player with four visitors and a doctor kills all five, since the cop keeps the heal out:
  players:
    {Boss: rank1, Maniac: maniac, Girl: girl, Cop: cop, Thug: thug, Alcoholic: alcoholic, Doctor: doctor,
     Witness: witness, Ann: citizen}
  phases:
    - night:
        - [Maniac, butcher, Ann]
        - [Girl, block, Ann]
        - [Cop, block, Ann]
        - [Thug, block, Ann]
        - [Alcoholic, drink, Ann]
        - [Doctor, heal, Ann]
        - [Witness, watch, Girl]
      expect:
        died: [Girl, Cop, Thug, Alcoholic, Ann]
        revealed: {Ann: citizen}
        traces: {Ann: [maniac]}
        answers: [{to: Witness, about: [Girl], answer: []}]
