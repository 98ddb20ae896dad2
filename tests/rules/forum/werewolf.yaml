"werewolf + citizen: he appears as one in every way":
  players:
    {Boss: rank1, Doc: doctor, Merc: mercenary, Journalist: journalist, Werewolf: werewolf,
     Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Werewolf]
        - [Journalist, compare, Werewolf, Ann]
        - [Merc, hire, Werewolf]
      expect:
        revealed: {Werewolf: citizen}
        answers:
          - {to: Merc, about: [Werewolf], answer: no}
          - {to: Journalist, about: [Werewolf, Ann], answer: same}
    - day:
        - [Ann, red, Werewolf]
      expect: {died: [Werewolf], revealed: {Werewolf: citizen}}

"werewolf + maniac: he takes over before the end is checked":
  players: {Sheriff: sheriff, Werewolf: werewolf, Maniac: maniac, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Maniac]
      expect: {died: [Maniac]}
    - day: []
    - night:
        - [Werewolf, butcher, Ann]
      expect: {died: [Ann], traces: {Ann: [maniac]}}
