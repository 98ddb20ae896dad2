Every death shows its role:
  players: {Don: don, Kil: killer, Doc: doctor, Com: commissar, Thi: thief, Ann: citizen, Ben: citizen}
  phases:
    - night:
        - {remove: Thi}
      expect: {died: [Thi], revealed: {Thi: thief}}
    - day: []
    - night:
        - [Don, kill, Com]
        - [Kil, kill, Doc]
      expect: {died: [Doc, Com], revealed: {Doc: doctor, Com: commissar}}
