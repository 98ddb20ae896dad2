"reanimator + dandelion: the save is accepted and fails":
  players: {Boss: rank1, Rean: reanimator, Dandelion: dandelion, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Dandelion]
        - [Rean, save, Dandelion]
      expect: {died: [Dandelion]}

The sergeant gets the commissar's no answer too:
  players: {Boss: rank1, Com: commissar, Sergeant: sergeant, Girl: girl, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Com, check, Boss]
        - [Girl, block, Com]
      expect:
        answers:
          - {to: Com, about: [Boss], answer: null}
          - {to: Sergeant, about: [Boss], answer: null}

A fan who is the last of his side wins for it:
  players: {Boss: rank1, Maniac: maniac, Fan: fan}
  phases:
    - night:
        - [Boss, kill, Maniac]
        - [Maniac, kill, Boss]
        - [Fan, pass]
      expect: {died: [Boss, Maniac]}
  winner: maniac

A detective who is the last of his side wins for it:
  players: {Boss: rank1, Com: commissar, Detective: detective}
  detective: {side: mafia}
  phases:
    - night:
        - [Boss, kill, Com]
        - [Com, kill, Boss]
        - [Detective, pass]
      expect: {died: [Boss, Com]}
  winner: mafia

"detective + double_agent: with two clans a detective for the mafia serves the first":
  players: {Boss: rank1, Rival: rank1, Agent: double_agent, Detective: detective}
  detective: {side: mafia}
  clans: {black: [Rival, Agent], red: [Boss, Agent]}
  phases:
    - night:
        - [Rival, "kill:black", Boss]
        - [Boss, "kill:red", Agent]
        - [Detective, pass]
      expect: {died: [Boss, Agent]}
  winner: "mafia:black"
