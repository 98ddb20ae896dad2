He votes once in each clan, and shows as mafia:
  players:
    {Boss: rank1, Rival: rank1, Agent: double_agent, Com: commissar, Journalist: journalist, Ann: citizen,
     Ben: citizen, Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Agent, "kill:red", Ann]
        - [Agent, "kill:black", Ben]
        - [Com, check, Agent]
        - [Journalist, compare, Agent, Boss]
      expect:
        died: [Ann, Ben]
        answers:
          - {to: Com, about: [Agent], answer: mafia}
          - {to: Journalist, about: [Boss, Agent], answer: same}

His pass takes back both votes:
  players: {Boss: rank1, Rival: rank1, Agent: double_agent, Ann: citizen, Ben: citizen, Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Agent, "kill:red", Ann]
        - [Agent, "kill:black", Ben]
        - [Agent, pass]

The boss's vote beats one and loses to two, and the boss may be the victim:
  players:
    {Boss: rank1, Second: rank2, Rival: rank1, Aide: rank2, Agent: double_agent, Ann: citizen,
     Ben: citizen, Cat: citizen, Zed: citizen}
  clans: {red: [Boss, Second, Agent], black: [Rival, Aide, Agent]}
  phases:
    - night:
        - [Boss, "kill:red", Ann]
        - [Second, "kill:red", Ben]
        - [Rival, "kill:black", Cat]
        - [Aide, "kill:black", Rival]
        - [Agent, "kill:black", Rival]
      expect: {died: [Rival, Ann]}

A tie goes to the senior voter:
  players:
    {Boss: rank1, Third: rank3, Rival: rank1, Agent: double_agent, Ann: citizen, Ben: citizen,
     Zed: citizen}
  clans: {red: [Boss, Agent, Third], black: [Rival, Agent]}
  phases:
    - night:
        - [Third, "kill:red", Ann]
        - [Agent, "kill:red", Ben]
        - [Boss, pass]
      expect: {died: [Ben]}

The boss's scare stands only if nobody voted:
  players:
    {Boss: rank1, Second: rank2, Rival: rank1, Aide: rank2, Agent: double_agent, Ann: citizen,
     Ben: citizen, Cat: citizen, Dan: citizen, Zed: citizen}
  clans: {red: [Boss, Second, Agent], black: [Rival, Aide, Agent]}
  phases:
    - night:
        - [Boss, "scare:red", Ann]
        - [Rival, "scare:black", Ben]
        - [Aide, "kill:black", Cat]
        - [Second, "scare:red", Dan]  # refused
      expect: {died: [Cat], silenced: [Ann], refused: [3]}

A clan has one kill, in its own name:
  players: {Boss: rank1, Rival: rank1, Agent: double_agent, Ann: citizen, Ben: citizen, Zed: citizen}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Boss, kill, Ann]  # refused
        - [Boss, "kill:black", Ann]  # refused
        - [Boss, "kill:red", Ann, Ben]  # refused
        - [Boss, "kill_scare:red", Ann, Ben]  # refused
        - [Boss, "kill:red", Boss]  # refused
      expect: {refused: [0, 1, 2, 3, 4]}

He wins only alone:
  players: {Boss: rank1, Rival: rank1, Agent: double_agent}
  clans: {red: [Boss, Agent], black: [Rival, Agent]}
  phases:
    - night:
        - [Boss, "kill:red", Rival]
      expect: {died: [Rival]}
    - day:
        - [Agent, red, Boss]
      expect: {died: [Boss]}
  winner: double_agent
