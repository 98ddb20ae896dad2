# What a computer player says in the speaking queue. It never names its role, moves or answers (4.3).
# $a is the player whom it speaks of.

remark-hello-1 = Good evening. I say little, but I remember every vote.
remark-hello-2 = Hello, everyone. May we all live to see the morning.
remark-hello-3 = Glad to be at the table. Let's play.
remark-hello-4 = Evening, all. I came to listen first and judge later.
remark-hello-5 = Hello. I trust nobody yet, so take no offence.
remark-hello-6 = Good to see a full table. Let's keep it that way.
remark-hello-7 = Hi, everyone. I have a good feeling about tonight.
remark-hello-8 = Greetings. I sleep lightly, just so you know.
remark-hello-9 = Hello, neighbours. Let's be honest with each other while we can.
remark-hello-10 = Good evening. Quiet people worry me, so do speak up.
remark-hello-11 = Here I am. May the sharper side win.

remark-suspect-1 = Something about { $a } bothers me.
remark-suspect-2 = I would take a closer look at { $a }.
remark-suspect-3 = For now I lean towards { $a }.
remark-suspect-4 = I can't get { $a } out of my head.
remark-suspect-5 = { $a } is a little too calm for my taste.
remark-suspect-6 = I would like to hear more from { $a }.
remark-suspect-7 = Keep an eye on { $a } today.
remark-suspect-8 = It is only a hunch, but it points at { $a }.
remark-suspect-9 = Something does not add up with { $a }.
remark-suspect-10 = If I had to vote this minute, it would be { $a }.
remark-suspect-11 = I have my doubts about { $a }.

remark-accuse-1 = I don't believe { $a } at all.
remark-accuse-2 = My mind is made up: { $a }.
remark-accuse-3 = If anyone leaves today, it should be { $a }.
remark-accuse-4 = I have heard enough. It is { $a }.
remark-accuse-5 = Everything leads back to { $a }.
remark-accuse-6 = { $a } is not on our side.
remark-accuse-7 = We will regret keeping { $a } another night.
remark-accuse-8 = I am voting against { $a }, and so should you.
remark-accuse-9 = Don't let { $a } talk you round.
remark-accuse-10 = I would stake my seat on it: { $a }.
remark-accuse-11 = Enough guessing. { $a } has to go.

remark-trust-1 = I have no questions for { $a }.
remark-trust-2 = Let's not waste a day on { $a }.
remark-trust-3 = I am inclined to believe { $a }.
remark-trust-4 = { $a } sounds honest to me.
remark-trust-5 = I would leave { $a } alone today.
remark-trust-6 = So far { $a } has given me no cause to worry.
remark-trust-7 = I think { $a } is with us.
remark-trust-8 = Look elsewhere. It is not { $a }.
remark-trust-9 = I can follow the way { $a } thinks.
remark-trust-10 = Of everyone here, { $a } worries me least.
remark-trust-11 = I would be sorry to lose { $a }.

remark-unsure-1 = I have too little to go on. I'll listen.
remark-unsure-2 = Nobody stands out yet. The vote will tell us more.
remark-unsure-3 = Let's not rush. Watch who votes with whom.
remark-unsure-4 = I keep changing my mind. Give me a little longer.
remark-unsure-5 = Everyone sounds convincing, which is the trouble.
remark-unsure-6 = I will not name anyone just to fill the silence.
remark-unsure-7 = Too early for me to say. Carry on.
remark-unsure-8 = I have half a thought, and no more.
remark-unsure-9 = Let the others speak, and I will decide at the vote.
remark-unsure-10 = Somebody here is lying well.
remark-unsure-11 = A wrong guess costs us dearly, so I will wait.

remark-defend-1 = You are making a mistake. Look at how I have voted.
remark-defend-2 = Lose me, and you lose a day.
remark-defend-3 = Think again about who is so keen to see me go.
remark-defend-4 = You have the wrong player, and someone here knows it.
remark-defend-5 = Name one thing that I have done against this town.
remark-defend-6 = This is far too convenient for somebody.
remark-defend-7 = Give me one more day, and judge me then.
remark-defend-8 = A hunch is no reason to send me away.
remark-defend-9 = While you look at me, the real danger sits quietly.
remark-defend-10 = I have nothing to hide from this table.
remark-defend-11 = Don't follow the crowd. Think for yourselves.

remark-farewell-1 = So be it. Remember who voted for this.
remark-farewell-2 = That is all from me. Good luck to those who stay.
remark-farewell-3 = It was a good game. Choose well tomorrow.
remark-farewell-4 = Well, I tried. The rest is up to you.
remark-farewell-5 = No hard feelings. Play on.
remark-farewell-6 = I will be watching from the side.
remark-farewell-7 = Count today's votes again when I am gone.
remark-farewell-8 = It ends here for me. Stay sharp.
remark-farewell-9 = Too soon, if you ask me. Goodbye.
remark-farewell-10 = Thank you for the company.
remark-farewell-11 = Sleep well tonight, if you can.
