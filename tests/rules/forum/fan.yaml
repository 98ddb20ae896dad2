He searches two only with more than 10 alive:
  players:
    {Boss: rank1, Maniac: maniac, Fan: fan, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Ann, Maniac]
        - [Boss, kill, Ben]
      expect:
        died: [Ben]
        answers:
          - {to: Fan, about: [Maniac], answer: yes}
          - {to: Fan, about: [Ann], answer: no}
    - day: []
    - night:
        - [Fan, search, Ann, Cat]  # refused
      expect: {refused: [0]}

"fan + maniac: he dies in his place, and is shown as the maniac":
  players:
    {Boss: rank1, Maniac: maniac, Fan: fan, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, guard]
        - [Boss, kill, Maniac]
      expect: {died: [Fan], revealed: {Fan: maniac}}

"fan + doctor: guarding, he can be healed":
  players: {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, guard]
        - [Boss, kill, Maniac]
        - [Doc, heal, Fan]

He hangs in the maniac's place even if the maniac has an alibi:
  players:
    {Boss: rank1, Lawyer: lawyer, Maniac: maniac, Fan: fan, Ann: citizen, Ben: citizen, Cat: citizen,
     Dan: citizen, Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, confess]
        - [Lawyer, alibi, Maniac]
    - day:
        - [Ann, red, Maniac]
        - [Boss, blue, Zed]
        - [Lawyer, blue, Zed]
        - [Maniac, blue, Zed]
        - [Fan, blue, Zed]
        - [Ben, blue, Zed]
        - [Cat, blue, Zed]
        - [Dan, blue, Zed]
        - [Eve, blue, Zed]
        - [Fay, blue, Zed]
        - [Zed, blue, Fay]
      expect: {died: [Fan], revealed: {Fan: maniac}}

"fan + lawyer: if the fan has the alibi, nobody hangs":
  players: {Boss: rank1, Lawyer: lawyer, Maniac: maniac, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, confess]
        - [Lawyer, alibi, Fan]
    - day:
        - [Ann, red, Maniac]
        - [Boss, blue, Zed]
        - [Lawyer, blue, Zed]
        - [Maniac, blue, Zed]
        - [Fan, blue, Zed]
        - [Zed, blue, Ann]

"fan + werewolf: a new maniac must be found anew":
  players: {Boss: rank1, Werewolf: werewolf, Maniac: maniac, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
        - [Boss, kill, Maniac]
      expect: {died: [Maniac]}
    - day: []
    - night:
        - [Fan, guard]  # refused
        - [Fan, search, Werewolf]
      expect: {answers: [{to: Fan, about: [Werewolf], answer: yes}], refused: [0]}
    - day:
        - [Boss, blue, Zed]
        - [Werewolf, blue, Zed]
        - [Fan, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ann]
    - night:
        - [Fan, guard]
        - [Boss, kill, Werewolf]
      expect: {died: [Fan]}

Guarding, he takes the avenger's revenge in the maniac's place:
  players: {Boss: rank1, Maniac: maniac, Fan: fan, Avenger: avenger, Ann: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
    - day: []
    - night:
        - [Fan, guard]
        - [Maniac, kill, Avenger]
      expect: {died: [Fan, Avenger]}

Guarding, he dies of the maniac's infection:
  players: {Boss: rank1, Maniac: maniac, Fan: fan, Courtesan: courtesan, Ann: citizen}
  phases:
    - night:
        - [Fan, search, Maniac]
        - [Courtesan, infect, Maniac]
    - day: []
    - night:
        - [Fan, guard]
      expect: {died: [Fan]}
