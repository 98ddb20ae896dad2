The shield lets questions through:
  players:
    {Boss: rank1, Com: commissar, Merc: mercenary, Sharp: cardsharp, Reporter: reporter, Cop: cop,
     Journalist: journalist, Witness: witness, Postman: postman, Maniac: maniac, Fan: fan, Ann: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Cop, block, Boss]
        - [Com, check, Boss]
        - [Journalist, compare, Boss, Ann]
        - [Reporter, interview, Boss]
        - [Witness, watch, Boss]
        - [Sharp, peek, Boss]
        - [Fan, search, Boss]
        - [Maniac, pass]
        - [Postman, post, Boss, Ann]
        - [Merc, hire, Boss]
        - [Boss, kill, Ann]
      expect:
        interviews: [rank1]
        answers:
          - {to: Com, about: [Boss], answer: mafia}
          - {to: Merc, about: [Boss], answer: yes}
          - {to: Sharp, about: [Boss], answer: [kill, Ann]}
          - {to: Journalist, about: [Boss, Ann], answer: different}
          - {to: Witness, about: [Boss], answer: []}
          - {to: Fan, about: [Boss], answer: no}
          - {to: Ann, about: [Boss], answer: mafia}

"cop + doctor: it stops serum, which then cannot expose the doctor":
  players: {Boss: rank1, Doc: doctor, Cop: cop, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Doc, serum, Ann]
      luck: {exposed: [Doc]}
      expect: {revealed: {}}

"cop + prosecutor: it stops the prosecution":
  players:
    {Boss: rank1, Lawyer: lawyer, Cop: cop, Prosecutor: prosecutor, Ann: citizen, Ben: citizen,
     Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Lawyer, alibi, Ann]
        - [Prosecutor, prosecute, Ann]
    - day:
        - [Ben, red, Ann]

"cop + rake: it stops the mark":
  players: {Boss: rank1, Cop: cop, Rake: rake, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Rake, mark, Ann]
    - day:
        - [Ben, red, Rake]
      expect: {died: [Rake]}

"cop + reanimator: it stops the save":
  players: {Boss: rank1, Rean: reanimator, Cop: cop, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Ann]
        - [Maniac, butcher, Ann]
        - [Rean, save, Ann]
      expect: {died: [Cop, Ann]}

It stops the bloody blow:
  players: {Boss: rank1, Alcoholic: alcoholic, Cop: cop, Maniac: maniac, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Cop, block, Alcoholic]
        - [Alcoholic, drink, Ann]
        - [Maniac, butcher, Ann]
      expect: {died: [Ann]}
