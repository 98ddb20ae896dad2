His mark hangs with him, the next day only:
  players: {Boss: rank1, Rake: rake, Ann: citizen, Ben: citizen, Cat: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Ann]
    - day: []
    - night:
        - [Rake, mark, Ann]  # refused
      expect: {refused: [0]}
    - day:
        - [Ben, red, Rake]
        - [Boss, blue, Zed]
        - [Rake, blue, Zed]
        - [Ann, blue, Zed]
        - [Cat, blue, Zed]
        - [Zed, blue, Cat]
      expect: {died: [Rake]}

Defended, he takes nobody along:
  players: {Boss: rank1, Doc: doctor, Rake: rake, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Ann]
    - day:
        - [Ben, red, Rake]
        - [Doc, blue, Rake]
        - [Boss, blue, Zed]
        - [Rake, blue, Zed]
        - [Ann, blue, Zed]
        - [Zed, blue, Ben]

"rake + lawyer: his own alibi does not save the marked":
  players: {Boss: rank1, Lawyer: lawyer, Rake: rake, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Ann]
        - [Lawyer, alibi, Rake]
    - day:
        - [Ben, red, Rake]
      expect: {died: [Ann]}

The marked player's alibi does not save him:
  players: {Boss: rank1, Lawyer: lawyer, Rake: rake, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Ann]
        - [Lawyer, alibi, Ann]
    - day:
        - [Ben, red, Rake]
      expect: {died: [Rake]}

"rake + charmer: the charmer never hangs":
  players: {Boss: rank1, Rake: rake, Charmer: charmer, Ann: citizen, Ben: citizen, Zed: citizen}
  phases:
    - night:
        - [Rake, mark, Charmer]
    - day:
        - [Ben, red, Rake]
      expect: {died: [Rake]}
