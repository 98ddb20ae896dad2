# What a computer player says in the speaking queue. It never names its role, moves or answers (4.3).
# $a is the player whom it speaks of.

remark-hello-1 = Good evening. I say little, but I remember every vote.
remark-hello-2 = Hello, everyone. May we all live to see the morning.
remark-hello-3 = Glad to be at the table. Let's play.

remark-suspect-1 = Something about { $a } bothers me.
remark-suspect-2 = I would take a closer look at { $a }.
remark-suspect-3 = For now I lean towards { $a }.

remark-accuse-1 = I don't believe { $a } at all.
remark-accuse-2 = My mind is made up: { $a }.
remark-accuse-3 = If anyone leaves today, it should be { $a }.

remark-trust-1 = I have no questions for { $a }.
remark-trust-2 = Let's not waste a day on { $a }.
remark-trust-3 = I am inclined to believe { $a }.

remark-unsure-1 = I have too little to go on. I'll listen.
remark-unsure-2 = Nobody stands out yet. The vote will tell us more.
remark-unsure-3 = Let's not rush. Watch who votes with whom.

remark-defend-1 = You are making a mistake. Look at how I have voted.
remark-defend-2 = Lose me, and you lose a day.
remark-defend-3 = Think again about who is so keen to see me go.

remark-farewell-1 = So be it. Remember who voted for this.
remark-farewell-2 = That is all from me. Good luck to those who stay.
remark-farewell-3 = It was a good game. Choose well tomorrow.
