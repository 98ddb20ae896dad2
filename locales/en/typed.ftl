### What players may type in DMs, commands and scripts, besides ids and labels. Nobody is shown these lists.
### Every language's lists are accepted in every game. Only add to them, since saved scripts use them.

## Verbs, in their dictionary form. A phrase's words may come in any order, and `@kill` is any word for that verb.
## `.loosely` counts only from a player who has no move that fits the words better.

typed-verb-pass = skip, passing, skipping, no move, do nothing
typed-verb-kill = killing, shoot, shooting, murder, attack, hit, whack, double kill, take out, eliminate, assassinate
typed-verb-check = checking, investigate, investigating, inspect
typed-verb-heal = healing, cure, treat
    .loosely = @save, protect, protecting
typed-verb-seduce = seducing, sleep with
typed-verb-hunt = hunting, track, stalk
    .loosely = @search, @kill, @check
typed-verb-poison = poisoning
    .loosely = @kill
typed-verb-guard = guarding, bodyguard
    .loosely = protect, protecting, defend, @save
typed-verb-block = blocking, roleblock
    .loosely = rob, steal from
typed-verb-revive = reviving, resurrect, bring back
    .loosely = @heal, @save
typed-verb-boom = kaboom, explode, blow up
    .loosely = @kill
typed-verb-compare = comparing
    .loosely = @check
typed-verb-vote = voting
    .loosely = against, vote against, hang, lynch
typed-verb-abstain = abstaining
    .loosely = @pass
typed-verb-acquit = innocent, not guilty
typed-verb-convict = guilty
typed-verb-red = hang, hanging, lynch, against, vote red, vote against
    .loosely = @vote
typed-verb-blue = defend, defending, vote blue
    .loosely = @vote
typed-verb-kill_scare = @kill @scare, kill and scare
typed-verb-scare = scaring, frighten, intimidate
typed-verb-bribe = bribing, bribe council
typed-verb-interview = interviewing
    .loosely = @check
typed-verb-alibi = give alibi, give an alibi, cover for
typed-verb-drink = drinking, drink with, get drunk
    .loosely = @block
typed-verb-heal_from = @heal from, @heal victims, heal from a role, protect from, protect victims, protect a role's victims
typed-verb-serum = give serum, truth serum
typed-verb-drug = drugging, poison
typed-verb-mark = marking, take with me
typed-verb-watch = watching, observe
    .loosely = @check
typed-verb-prosecute = prosecuting, remove alibi, lift alibi
typed-verb-hire = hiring, offer services, work for, hire @kill, work for @kill
typed-verb-save = saving, rescue
    .loosely = @heal, @revive
typed-verb-post = letter, mail, send letter, send a letter
    .loosely = @check, @send
typed-verb-butcher = butchering, bloody @kill
typed-verb-torture = torturing
typed-verb-seek = brief detective, brief the detective
    .loosely = @search
typed-verb-infect = infecting
typed-verb-copy = copying, copy a role, as
typed-verb-search = searching, search for, look for, looking for
    .loosely = @check
typed-verb-confess = confessing, take blame, take the blame
typed-verb-send = sending, send finding, send the finding
typed-verb-cheat = cheating, stack deck
    .loosely = @block
typed-verb-peek = peeking, spy
    .loosely = @check
typed-verb-find = finding, search for, look for
    .loosely = @check
typed-verb-silence = silencing, mute

## Roles and sides

typed-role-citizen = citizens, civilian, civilians, civ, villager, townie
typed-role-town = city, citizens, village
typed-role-mafia = mafioso, mafiosi, maf, mob
typed-role-don = boss, godfather
typed-role-commissar = commissioner, com
typed-role-doctor = doc, medic
typed-role-casanova = courtesan
typed-role-killer = maniac, serial killer
typed-role-jealous = jealous, jealous lover
typed-role-bodyguard = guard
typed-role-kamikaze = kami
typed-role-journalist = town journalist
typed-role-rank1 = rank 1, 1st rank, first rank
typed-role-rank2 = rank 2, 2nd rank, second rank
typed-role-rank3 = rank 3, 3rd rank, third rank
typed-role-reporter = mafia journalist
typed-role-lawyer = attorney
typed-role-alcoholic = drunk, drunkard
typed-role-blackmailer = blackmail
typed-role-sergeant = sarge
typed-role-girl = girl, escort
typed-role-cop = policeman
typed-role-bomber = suicide bomber
typed-role-rake = rake, playboy
typed-role-avenger = revenger
typed-role-tramp = tramp, drifter
typed-role-prosecutor = district attorney
typed-role-mercenary = merc
typed-role-reanimator = resuscitator
typed-role-dandelion = dandelion, frail granny, granny
typed-role-maniac = serial killer
typed-role-double_agent = agent
typed-role-cardsharp = cardsharper, card shark

## Other words of moves

typed-word-red = red, red clan
typed-word-black = black, black clan
typed-word-boss = boss
typed-word-commissar = commissar
typed-word-signed = sign, sign it, with signature, with a signature, with my name
typed-word-unsigned = anonymous, anonymously, without signature, without a signature, without my name

## A script's kinds of luck

typed-luck-exposed = exposure
typed-luck-silence = silenced
typed-luck-trace = clues
typed-luck-cheat = cheated

## Small words, in each form that counts

# One's own seat.
typed-oneself = me, myself, self, selfheal
# With a verb, a pass.
typed-nobody = nobody, noone, none
# These make a move into talk.
typed-negations = not, dont, wont, never, cant, cannot, shouldnt, didnt, stop, avoid, except, without
# So do these, which speak of another night.
typed-past = yesterday, last, did, was, were, had, already, tomorrow, later
# Harmless in an order, but from a player with a private line they may be meant for a partner.
typed-proposals = id, lets, let, us, ok, okay, yes, well, then, actually, no, instead
# Between two names.
typed-joiners = and, with, plus, vs
typed-list-joiners = then, else, otherwise, or, next
# These change nothing in an order.
typed-fillers = hi, hello, like, i, im, ill, we, will, am, are, going, gonna, want, wanna, to, the, a, an, on, for, at, in, of, my, our, is, move, order, target, choose, pick, visit, go, tonight, today, this, night, now, again, please, pls, plz, thanks
# Harmless beside a verb, but with a name alone they may be small talk.
typed-chat = hi, hello, thanks, no, im, am, is, like
# Before a seat's number.
typed-seat-words = seat, number, player, nr
typed-cardinals = 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen, 20 twenty, 30 thirty, 40 forty
typed-ordinals = 1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth, 11 eleventh, 12 twelfth, 13 thirteenth, 14 fourteenth, 15 fifteenth, 16 sixteenth, 17 seventeenth, 18 eighteenth, 19 nineteenth, 20 twentieth, 30 thirtieth, 40 fortieth
