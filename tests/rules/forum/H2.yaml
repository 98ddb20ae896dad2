heal_from needs more than 10 alive:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

Not the same role two nights running:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Ann, Ben]
    - day: []
    - night:
        - [Doc, heal_from, mafia]  # refused
        - [Doc, heal_from, maniac]
        - [Maniac, kill, Cat]
      expect: {refused: [0]}

A cast with one armed side proves it from night 1:
  players:
    {Boss: rank1, Doc: doctor, Sheriff: sheriff, Courtesan: courtesan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, heal_from, mafia]  # refused
        - [Boss, kill, Ann]
      expect: {died: [Ann], refused: [0]}

The maniac's shown death proves it:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

A hidden role proves nothing, so the order is accepted and does nothing:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - {remove: Maniac}
      expect: {died: [Maniac], revealed: {}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]
      expect: {died: [Zed]}

A role shown in life and hidden in death proves it:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Maniac]
      expect: {revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - {remove: Maniac}
      expect: {died: [Maniac], revealed: {}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

A player removed tonight still counts as alive:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Maniac]
      expect: {revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - {remove: Maniac}
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]
      expect: {died: [Maniac]}

A mafioso is a shooter whatever his role:
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Lawyer: lawyer,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, kill, Boss]
      expect: {died: [Boss], revealed: {Boss: rank1}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Lawyer, kill, Zed]
    - day: [{hang: nobody}]
    - night:
        - [Maniac, kill, Lawyer]
      expect: {died: [Lawyer], revealed: {Lawyer: lawyer}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"fan: his death as the maniac proves nothing":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Fan]
      expect: {died: [Fan], revealed: {Fan: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]

"fan: nor does the death of the maniac, who may be the fan":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]
      expect: {died: [Zed]}

"fan: two dead maniacs prove it":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Fan]
      expect: {died: [Fan], revealed: {Fan: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"fan: once he is shown alive, the dead maniac is the real one":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, serum, Fan]
      expect: {revealed: {Fan: fan}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"fan: a maniac shown by serum is the real one":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Maniac]
      expect: {revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"fan: where G2 shows nobody, an unmasked maniac is the real one":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Fan: fan, Com: commissar,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  house: {extends: forum, options: {reveal_above: 40}}
  phases:
    - night:
        - [Com, kill, Maniac]
      luck: {unmask: [Com]}
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"werewolf: shown as a citizen, he may be the maniac now":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Wolf: werewolf,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Wolf]
      expect: {revealed: {Wolf: citizen}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]

"werewolf: his death as a citizen proves nothing":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Wolf: werewolf,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Wolf]
      expect: {died: [Wolf], revealed: {Wolf: citizen}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]
      expect: {died: [Zed]}

"werewolf: two dead maniacs prove it":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Wolf: werewolf,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Wolf]
      expect: {died: [Wolf], revealed: {Wolf: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"werewolf: a citizen who dies as the maniac proves both dead":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Wolf: werewolf,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Doc, serum, Wolf]
      expect: {revealed: {Wolf: citizen}}
    - day: [{hang: nobody}]
    - night:
        - {remove: Maniac}
      expect: {died: [Maniac], revealed: {}}
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Wolf]
      expect: {died: [Wolf], revealed: {Wolf: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

"werewolf: one more dead citizen than the cast has proves him dead":
  players:
    {Boss: rank1, Doc: doctor, Maniac: maniac, Wolf: werewolf, Ann: citizen, Com: commissar, Girl: girl,
     Cop: cop, Tramp: tramp, Rake: rake, Witness: witness, Sheriff: sheriff, Postman: postman, Bomber: bomber}
  phases:
    - night:
        - [Boss, kill, Ann, Wolf]
        - [Sheriff, kill, Maniac]
      expect: {died: [Maniac, Wolf, Ann], revealed: {Maniac: maniac, Wolf: citizen, Ann: citizen}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

Each of two clans is a side:
  players:
    {Boss: rank1, Doc: doctor, Rival: rank1, Agent: double_agent, Sheriff: sheriff,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Sheriff, kill, Agent]
      expect: {died: [Agent], revealed: {Agent: double_agent}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, "kill:red", Zed]
    - day: [{hang: nobody}]
    - night:
        - [Sheriff, kill, Rival]
      expect: {died: [Rival], revealed: {Rival: rank1}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

The double agent is a side:
  players:
    {Boss: rank1, Doc: doctor, Rival: rank1, Agent: double_agent, Sheriff: sheriff,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Sheriff, kill, Rival]
      expect: {died: [Rival], revealed: {Rival: rank1}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, "kill:red", Zed]

"joker: he is a side, and his copy is refused when he is the only one":
  players:
    {Boss: rank1, Doc: doctor, Joker: joker, Sheriff: sheriff,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  phases:
    - night:
        - [Joker, copy, doctor, heal_from, mafia]
        - [Boss, kill, Zed]
        - [Sheriff, kill, Boss]
      expect: {died: [Boss]}
    - day: [{hang: nobody}]
    - night:
        - [Joker, pass]
    - day: [{hang: nobody}]
    - night:
        - [Joker, copy, doctor, heal_from, sheriff]  # refused
      expect: {refused: [0]}

A room's own killer is a side:
  players:
    {Boss: rank1, Doc: doctor, Ronin: ronin,
     Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen,
     Eve: citizen, Fay: citizen, Gus: citizen, Hal: citizen, Ivy: citizen, Jon: citizen, Zed: citizen}
  house: {extends: forum, roles: {ronin: {side: alone, moves: [kill]}, doctor: {vote: 2}}}
  phases:
    - night:
        - [Doc, heal_from, mafia]
        - [Boss, kill, Zed]
    - day: [{hang: nobody}]
    - night:
        - [Boss, kill, Ronin]
      expect: {died: [Ronin], revealed: {Ronin: ronin}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}

It holds in forum49:
  ruleset: forum49
  players:
    {Boss: rank1, Second: rank2, Third: rank3, Blackmailer: blackmailer, Maniac: maniac, Com: commissar,
     Doc: doctor, Girl: girl, Ann: citizen, Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Maniac]
      expect: {died: [Maniac], revealed: {Maniac: maniac}}
    - day: [{hang: nobody}]
    - night:
        - [Doc, heal_from, mafia]  # refused
      expect: {refused: [0]}
