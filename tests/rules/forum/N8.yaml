Answers see the roles as they were at nightfall:
  players:
    {Boss: rank1, Reporter: reporter, Sheriff: sheriff, Werewolf: werewolf, Maniac: maniac, Fan: fan,
     Zed: citizen}
  phases:
    - night:
        - [Sheriff, kill, Maniac]
        - [Fan, search, Werewolf]
        - [Reporter, interview, Werewolf]
      expect: {died: [Maniac], answers: [{to: Fan, about: [Werewolf], answer: no}], interviews: [citizen]}
