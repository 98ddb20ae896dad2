name: {en: Weeknight game, ru: Быстрая игра}
extends: nmnl
timers: quick             # shorter speeches and nights
options:
  voting: together        # one clock for the whole vote
  tie: nobody             # no runoff
  trial_below: 0          # and no trial
  mafia_wins: parity      # the last, hopeless day is not played
