A peek shows an order that is then blocked:
  players: {Boss: rank1, Sharp: cardsharp, Girl: girl, Sheriff: sheriff, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, peek, Sheriff]
        - [Sheriff, kill, Ann]
        - [Girl, block, Sheriff]
      expect: {answers: [{to: Sharp, about: [Sheriff], answer: [kill, Ann]}]}

"cardsharp + alcoholic: it shows none for a drunk player, and then the order that was put off":
  players:
    {Boss: rank1, Sharp: cardsharp, Alcoholic: alcoholic, Sheriff: sheriff, Joker: joker, Ann: citizen,
     Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, peek, Sheriff]
        - [Sheriff, kill, Ann]
        - [Alcoholic, drink, Sheriff]
        - [Joker, pass]
      expect: {answers: [{to: Sharp, about: [Sheriff], answer: []}]}
    - day: []
    - night:
        - [Joker, copy, cardsharp, peek, Sheriff]
        - [Sheriff, kill, Ben]
      expect: {died: [Ann], answers: [{to: Joker, about: [Sheriff], answer: [kill, Ann]}]}

"cardsharp + reanimator: it shows none for a save":
  players: {Boss: rank1, Rean: reanimator, Sharp: cardsharp, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, peek, Rean]
        - [Rean, save, Ann]
        - [Boss, kill, Ann]
      expect: {answers: [{to: Sharp, about: [Rean], answer: []}]}

It shows a copy and a bribe as they were written:
  players: {Boss: rank1, Sharp: cardsharp, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Sharp, peek, Joker]
        - [Joker, copy, mafia, scare, Ann]
      expect: {answers: [{to: Sharp, about: [Joker], answer: [copy, mafia, scare, Ann]}]}
    - day: []
    - night:
        - [Sharp, peek, Boss]
        - [Boss, bribe, is, it, so]
      expect: {answers: [{to: Sharp, about: [Boss], answer: [bribe, is, it, so]}]}

"cardsharp + double_agent: boss of both, he shows the first clan's order":
  players:
    {Boss: rank1, Rival: rank1, Agent: double_agent, Sharp: cardsharp, Ann: citizen, Ben: citizen,
     Zed: citizen}
  clans: {black: [Agent, Rival], red: [Agent, Boss]}
  phases:
    - night:
        - [Sharp, peek, Agent]
        - [Agent, "kill:red", Ann]
        - [Agent, "kill:black", Ben]
      expect: {died: [Ann, Ben], answers: [{to: Sharp, about: [Agent], answer: ["kill:black", Ben]}]}
