His plain kill leaves no trace, and the bloody one shows the role:
  players: {Boss: rank1, Doc: doctor, Maniac: maniac, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, kill, Ann]
      luck: {trace: [Maniac]}
      expect: {died: [Ann], traces: {}, revealed: {}}
    - day: []
    - night:
        - [Maniac, butcher, Doc]
      expect: {died: [Doc], traces: {Doc: [maniac]}, revealed: {Doc: doctor}}

Torture takes two days' votes, and may leave a trace:
  players: {Boss: rank1, Maniac: maniac, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Maniac, torture, Ann]
      luck: {trace: [Maniac]}
      expect: {silenced: [Ann], traces: {Ann: [maniac]}, revealed: {}}
    - day: []
    - night:
        - [Maniac, torture, Ben]
      expect: {silenced: [Ann, Ben], traces: {}}
