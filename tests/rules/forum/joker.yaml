Role, verb and every target must differ from last night's:
  players:
    {Boss: rank1, Com: commissar, Tramp: tramp, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, commissar, check, Ann]
        - [Com, pass]
        - [Tramp, pass]
      expect: {answers: [{to: Joker, about: [Ann], answer: not_mafia}]}
    - day: []
    - night:
        - [Joker, copy, commissar, kill, Ben]  # refused
        - [Joker, copy, tramp, check, Ben]  # refused
        - [Joker, copy, mafia, kill, Ben, Ann]  # refused
        - [Joker, copy, mafia, kill, Ben]
      expect: {died: [Ben], refused: [0, 1, 2]}

He copies only the orders of roles in the cast, with their limits:
  players: {Boss: rank1, Doc: doctor, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, maniac, kill, Ann]  # refused
        - [Joker, copy, rank1, kill, Ann]  # refused
        - [Joker, copy, doctor, kill, Ann]  # refused
        - [Joker, copy, doctor, heal_from, mafia]  # refused
        - [Joker, kill, Ann]  # refused
        - [Joker, copy, mafia, kill, Joker]  # refused
      expect: {refused: [0, 1, 2, 3, 4, 5]}

"joker + cop: his block does nothing to a holder who gave an order":
  players: {Boss: rank1, Cop: cop, Sheriff: sheriff, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, cop, block, Cop]
        - [Cop, block, Boss]
        - [Boss, kill, Ann]
        - [Sheriff, kill, Cop]
      luck: {silence: [Joker]}
      expect: {died: [Cop], silenced: []}

It works on a holder who gave none:
  players: {Boss: rank1, Cop: cop, Joker: joker, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, cop, block, Cop]
        - [Boss, kill, Cop]
      luck: {silence: [Joker]}
      expect: {silenced: [Cop]}

He runs the copied role's risks:
  players: {Boss: rank1, Girl: girl, Maniac: maniac, Joker: joker, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, girl, block, Ann]
        - [Girl, pass]
        - [Maniac, butcher, Ann]
      expect: {died: [Joker, Ann]}

"joker + sniper: he has no first shot":
  players: {Boss: rank1, Maniac: maniac, Joker: joker, Sniper: sniper, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, sniper, kill, Maniac]
        - [Maniac, kill, Joker]
        - [Sniper, pass]
      expect: {died: [Maniac, Joker]}

"joker + fan: he cannot copy him":
  players: {Boss: rank1, Maniac: maniac, Joker: joker, Fan: fan, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, fan, search, Ann]  # refused
      expect: {refused: [0]}

"joker + detective: he cannot copy him":
  players: {Boss: rank1, Joker: joker, Detective: detective, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, detective, search, Ann]  # refused
      expect: {refused: [0]}

With two clans he has one kill, and names no clan:
  players:
    {Boss: rank1, Rival: rank1, Agent: double_agent, Joker: joker, Ann: citizen, Ben: citizen,
     Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Joker, copy, mafia, kill, Ann, Ben]  # refused
        - [Joker, copy, mafia, kill_scare, Ann, Ben]  # refused
        - [Joker, copy, mafia, "kill:red", Ann]  # refused
        - [Joker, copy, mafia, kill, Ann]
      expect: {died: [Ann], refused: [0, 1, 2]}

"joker + cop: his block as the girl does nothing to a cop who gave an order":
  players: {Boss: rank1, Cop: cop, Joker: joker, Other: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, girl, block, Cop]
        - [Cop, block, Ann]
        - [Boss, kill, Ann]
      luck: {silence: [Joker]}
      expect: {died: [], silenced: []}

"joker + cop: his block as the blackmailer does nothing to a cop who gave an order":
  players: {Boss: rank1, Cop: cop, Joker: joker, Other: blackmailer, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, blackmailer, block, Cop]
        - [Cop, block, Ann]
        - [Boss, kill, Ann]
      luck: {silence: [Joker]}
      expect: {died: [], silenced: []}

"joker + cop: his block as the thug does nothing to a cop who gave an order":
  players: {Boss: rank1, Cop: cop, Joker: joker, Other: thug, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, thug, block, Cop]
        - [Cop, block, Ann]
        - [Boss, kill, Ann]
      luck: {silence: [Joker]}
      expect: {died: [], silenced: []}

"joker + cop: it works on a cop who passed":
  players: {Boss: rank1, Cop: cop, Joker: joker, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, girl, block, Cop]
        - [Cop, pass]
      luck: {silence: [Joker]}
      expect: {silenced: [Cop]}

"joker + cop: his drink still stops the cop":
  players: {Boss: rank1, Cop: cop, Joker: joker, Drunk: alcoholic, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, alcoholic, drink, Cop]
        - [Cop, block, Ann]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

"joker + cop: the real girl still blocks the cop":
  players: {Boss: rank1, Cop: cop, Joker: joker, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Girl, block, Cop]
        - [Cop, block, Ann]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

"joker + girl: his block as the cop stops a girl who gave an order":
  players: {Boss: rank1, Cop: cop, Joker: joker, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, cop, block, Girl]
        - [Girl, block, Boss]
        - [Boss, kill, Ann]
      expect: {died: [Ann]}

"joker + cop: a role like the cop is one":
  players: {Boss: rank1, Cop: cop, Joker: joker, Guard: warden, Ann: citizen, Zed: citizen}
  house: {extends: forum, roles: {warden: {like: cop}}}
  phases:
    - night:
        - [Joker, copy, cop, block, Guard]
        - [Guard, block, Ann]
        - [Boss, kill, Ann]
      expect: {died: []}
