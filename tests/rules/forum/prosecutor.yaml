"prosecutor + lawyer: he takes the alibi away":
  players: {Boss: rank1, Second: rank2, Lawyer: lawyer, Prosecutor: prosecutor, Ann: citizen, Zed: citizen}
  phases:
    - night:
        - [Lawyer, alibi, Second]
        - [Prosecutor, prosecute, Second]
    - day:
        - [Ann, red, Second]
      expect: {died: [Second]}

"prosecutor + charmer: the alibi for killing the charmer stays":
  players: {Boss: rank1, Prosecutor: prosecutor, Charmer: charmer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Boss, kill, Charmer]
        - [Prosecutor, prosecute, Boss]
      expect: {died: [Charmer]}
    - day:
        - [Ann, red, Boss]
