# Examples of each thing that people ask, between bars and line breaks. A model wrote and labelled them.
# NAME stands for any workload, somenode for a node, and someid for the id of a request or an order.
# To have a message understood, add it under its intent. A word that many of them use belongs in the synonyms of words.ts.

greeting: |
  hello | hello there | hello you | morning | are you there | you awake | you alive | anyone home | hello team | test | how are you | what can you do
  who are you | what are you for | how do you work | how do I use you | what do you help with | what can I ask you | introduce yourself
  what commands do you have | what are your features | what are you capable of | I am new here, how does this work | help me get started | what is this bot
  hi | hey | hey bot | hi there | good morning | good evening | yo | hey, anyone around? | hi, are you online? | ping | help | hi all
  hey, what do you do exactly? | what kind of questions can you answer? | how does this bot work? | first time on call, how can you help me?
  are you a bot? | is this thing on? | hello, nice to meet you | what are you able to do? | show me your commands | good afternoon team | hey hey
  knock knock | is this thing on | greetings robot | anybody listening | good day to you | nice to meet you | am i talking to a human
  first time using you | so what is your deal | teach me your tricks | show me the menu | give me some example questions | not sure how to talk to you
  do i have to tag you every time | are you an ai | what's your job around here | usage instructions please | hello dear assistant | evening all
  can you hear me | just checking that you respond | tell me about yourself | which topics do you understand | they told me to try this bot | got a minute
  long time no see | what should i call you | how's your day going | bonjour | testing one two three | give me the tour | in what ways can you assist me
  oi robot you around
  i am new here what can i ask | new to oncall what kind of stuff can i ask
  who r u | how do rollbacks work with you | how do approvals work here
  yo bot u up | sup, anybody in here | hey hey, u online rn | wtf is this bot anyway | btw what kinda stuff can u do
  first oncall shift, how do i talk to u | lemme see ur list of commands | r u an llm or just a script | do i gotta tag u every time
  how do approvals work with u in general | idk how this bot works, quick intro pls | do u ever change stuff on ur own btw
  heya, just checking ur listening | so how do u handle rollbacks, like generally | good day dear bot | hello, you are hearing me?
  you are robot or real person? | i am new in team, how to use you | which commands you are understanding? | please explain, what is your function here
  in general how is working your approval system? | what things i am allowed to ask from you? | good evening, bot is present here?
  sorry, who you are exactly? | for my learning, how rollbacks are working with this bot? | exists some manual about this bot?
  you can understand also my simple english? | hi there, i'm from support, first time using this
  good afternoon, is this the assistant everyone mentioned? | am i talking to a person or a machine? | i'm not technical, what can you help me with?
  do i need special wording to ask you things? | could you give me some example questions to try? | what is your role in this channel?
  hello, hope i'm in the right place | just for my understanding, how does your sign-off process normally work?
  what sort of things are you allowed to do? | can anyone use this assistant or only engineers? | i was just added here, what does this bot do?
  good morning, are you available for some questions?
  hey belay, first week on the rota, what are you good for | morning bot, you awake in there | yo is this thing on
  never used you before so how does this work exactly | hiya, my lead said to come say hi before my shift | what sorta stuff can i throw at you
  do i need special syntax or can i just talk normally | evening belay, looks like its you and me tonight
  so whats your deal, are you like a chatops thing | gimme a quick tour of your tricks, im new to this channel | hello hello, anybody home in this channel
  who added this bot and what does it actually do | got a cheat sheet of questions you understand | howdy, just checking you respond to mentions
  remind me how to drive you, its been months
  can you do rollbacks or do I have to use kubectl | are you able to restart things | can you scale things or only read
  which changes are you able to make

thanks: |
  thanks | ok | ok thanks | thanks a lot | many thanks | thanks you | thanks, that fixed it | that worked, thanks | ok that did it | nice work | good job
  good bot | well done | thanks for the help | ok will do | ok on it | all good now, thanks | we are good now | never mind | nvm | bye | good night
  going back to bed | phew | you are a lifesaver | legend | ok I will take it from here | brb | one sec | hold on | looking | thanks, very helpful
  that helps | that is all | sorted, thanks | I see | thank you | thx | ty | cheers | got it | got it, thanks | great, thank you | perfect | cool
  makes sense | understood | thanks, appreciate it | awesome, that's what i needed | noted | thank you very much for your support | nice one
  ok cool, thanks bot | that was quick, thanks | alright, i can handle the rest | thanks, signing off | good catch | great job, see you | much obliged
  you rock | i owe you a beer | just what i needed | saved my bacon | couldn't have done it without you | that answers my question | clear now | copy that
  right you are | spot on | nailed it | beautiful | sweet | neat | my hero | mvp of the night | hats off | props to you | so grateful for your support
  god bless you | thank you for the prompt reply | gracias | merci beaucoup | no further questions | nothing more from my side | that'll do for today
  see you later | ttyl | signing off | have a good one | take care | catch you tomorrow | over and out | gimme a moment | bear with me | back in five
  afk for a bit | reading it now | ah that explains it | oh right i get it | what a relief | crisis averted cheers | duly noted | ignore my last question
  no worries found it myself | super useful stuff | that was fast ty | you just saved me an hour | well spotted | top notch | works for me thx
  all sorted on our end | okey dokey
  thx man, lifesaver | ty, gonna go back to bed | kk got it | cheers bot, u rock | aight cool, thats all i needed | tysm, ill take it from here
  sweet, appreciate u | nvm found it, thx tho | thank you very much for the helping | many thanks, now is clear for me | ok i understood, thanks to you
  very good work dear bot | it was big help, i thank you | thanks, more questions i have not | i am grateful, have nice evening
  thank you, that's exactly what i needed | much appreciated, i'll pass that along | great, that answers my question | wonderful, thanks for being so quick
  understood, thank you for explaining | perfect, i can get back to the customer now | that's all from me, thanks for your patience
  cheers mate that saved me a ton of digging | ok cool, makes sense to me | ta, thats all i needed for now | gotcha, appreciate the quick turnaround
  nice one, wouldve taken me an hour in kibana | tyvm, youre a lifesaver at this hour | right ok, noted and understood | good bot, have a cookie
  alright fair enough, thx for spelling it out | roger that, all clear on my end | legend, owe you a beer | kk got it ty again
  much obliged, that was genuinely useful | ah perfect, exactly what i was after | yep read it, thanks for pulling that together
  big thanks from the whole payments crew | ack, seen your last message | sweet, that clears it up nicely | couldnt have done it without you buddy
  mhm ok that answers my question
  yeah that lines up with what I see in grafana | that matches the dashboard | that tracks with what I am seeing | agrees with what we see on our side

remark: |
  i hate this | ugh | not again | what a day | of course this happens on a friday | i need coffee | lol | yikes | well that's not great
  it's 3am and i'm so tired | interesting | fingers crossed | this is going to be a long night | i'm on the train, replies may be slow
  just following along | classic | oh no | i was in the middle of dinner | worst on-call week ever | hmm, weird | fyi i have a meeting in ten minutes
  glad i'm not on call today | that's annoying | i hate being on call | this is why we can't have nice things | i need more coffee
  of course it happens on a friday | i should have been a farmer | kubernetes was a mistake | i was having such a nice dream | my dinner is getting cold
  lmao | haha classic | this is fine dot gif | another day another outage | works on my machine | yaml will be the death of me | famous last words
  somebody owes me pizza | well that was fun | we really need better tests | this codebase is held together with tape | NAME has always been a pain
  we should rewrite NAME someday | microservices were oversold | i said this would bite us | tech debt always collects | our release process is a joke
  honestly not surprised | too many meetings and not enough sleep | i'll ring the database folks myself | i'm going to write a proper patch tomorrow
  i will file the ticket afterwards | grabbing my laptop | i'll keep an eye on it for an hour | i'm joining the bridge now | i'll let support know
  heading into the office | for the record we chose to wait | noting that we agreed to freeze releases | decision is to revisit this on monday
  action item for me add a test | fyi i'm incident commander today | the vendor has been informed | you take comms and i'll take the database
  great teamwork everyone | welcome to the thread folks | let's take this offline you two | agree with what she said | my colleague is on the way
  you are useless | stupid bot | worst assistant ever | a rubber duck would do better | nobody asked you | sorry for snapping | apologies i was muted
  oops wrong channel | my bad everyone | excuse the late reply
  we rolled back last week and it was a mess | for the record we decided to hold all deploys | we agreed to wait until morning | decision: we fix forward
  brb gotta grab coffee | ugh i was literally asleep | lol classic | im so done with this week | lemme get my laptop, one sec
  vpn is connecting, gimme a min | dude hop on the call when u can | welp there goes my evening | afk 5, kid woke up | on my phone rn so typing is slow
  smh third night in a row for me | hmm ok thats kinda weird tho | btw guys im in the war room | idk man, im running on fumes | i come back in five minutes
  today is really not my day | colleagues, i am joining now to the call | sorry for my english, i am much tired | here is already deep night
  one moment, i am reading still | my friend, i write you in private | i hope all will finish good | so much stress for one monday | i go take my charger
  guys, my screen i am sharing now | at home i am, internet is little slow | this job makes my hairs grey | i'm just following along for now
  stepping into another meeting, back at three | team, you're all doing great under pressure | this is terrible timing with the board visiting
  i'll stay out of the way and let engineering work | most of this goes over my head | folks, let's discuss that at tomorrow's standup
  adding my colleague here for visibility | i'll keep an eye on the inbox meanwhile | pizza is on me when this is over
  well, that was not how i planned my morning | just noting that i leave at five today | everyone take a breath, we'll get through it
  sorry wrong thread | oops wrong channel
  same, i am stuck too | me too | same tbh | same here honestly | i am also stuck
  this is not a sev1 | I would not call this a sev2 | prod is fine | staging is fine | I like prod
  of course this happens ten minutes before my shift ends | third page tonight and i havent even had dinner | brb kettle, back in two
  im on a train so replies might be patchy | fyi a colleague is reading through the diff right now | who needs sleep anyway lol
  my lead is joining the bridge in a sec | we really gotta stop shipping on friday afternoons
  for context this service was inherited from a team that no longer exists | the author is on a plane till tomorrow, great timing
  ugh my vpn just kicked me out again | just got here, scrolling up | i was literally about to close my laptop | heads up i have a dentist appointment at 3
  famous last words, it was a one line change | this is fine dot gif | shes writing a unit test for it as we speak
  support already knows, i told them in their channel | cat just walked across the keyboard sorry | i hate yaml with every fibre of my being
  retro is gonna be spicy this week | typing one handed, baby is asleep on the other arm | for the record i flagged this in code review
  coffee number four going down | marketing has a big campaign at noon so everyones a bit jumpy | weve been meaning to rewrite that thing since 2021
  ill take incident commander, a colleague is doing comms | one sec, hunting for my yubikey | and they said microservices would make life easier
  my phone is at 4 percent, might vanish | lol the commit message just says minor cleanup | im gonna go quit and raise goats
  dba is online now and poking around on her side | sorry wrong channel, ignore that | half the team is at the offsite so its just me
  note to self, never volunteer for holiday cover | the vp is lurking in here btw, look busy | i already opened a ticket with the vendor
  what a week and its only tuesday | code freeze starts tomorrow which is why everyone rushed their merges | still waking up, bear with me
  pizza has arrived in the war room | we only keep NAME around for two legacy contracts | hopping on zoom with the platform folks
  works on my machine, as is tradition | honestly i just want to go back to bed | someone from security is shadowing today, dont mind them
  my manager keeps dming me question marks | im taking notes in a doc as we go | that test has been skipped since march, embarrassing
  so much for a quiet sunday | its a public holiday here so folks are slow to answer | ok laptop is finally booted
  i owe the frontend team an apology, i blamed them first | kubernetes was a mistake and i will die on this hill
  just thinking out loud here, no need to respond | the intern feels awful, i told him weve all been there
  gonna step out for the school run, a colleague has the pager | days since last incident counter goes back to zero
  this pager sound is going to haunt my dreams | background: we split NAME out of the monolith last spring | hotel wifi is making this extra fun
  i bet a colleague five bucks wed get paged tonight | she says shes ten minutes from a keyboard | quarter end is always like this
  cant believe i skipped the gym for this | ive got grafana open on the other monitor | not my finest hour tbh
  were all in the big meeting room if anyone wants to join | my partner is thrilled about the 4am alarm
  product wanted it out before the conference, hence the hurry | welp there goes my afternoon
  currently standing in a supermarket with my laptop on a freezer | ill write the follow up tickets myself in the morning
  in fairness the reviewer had forty files to get through | our account manager is calming the client down | deep breaths everyone, nobody is dying
  adding this to my list of reasons for a raise | long story but that naming dates back to the acquisition | hmm hang on im rereading something
  fire alarm going off in the office too, you couldnt make it up | i swapped shifts to get this week, genius move | tech debt collecting its interest again
  the network guys are having their own chat about it | nobody tell the cto how this thing is held together | eyes are going square from staring at graphs
  oh good, macos picked now to install updates | qa signed off on it yesterday, for what its worth
  im mostly a frontend person so this is all new territory | lunch is getting cold next to me | its 2am in my timezone, excuse the typos
  we had a migration planned for next sprint anyway | one day ill have an uneventful on call week | a colleague is drafting the customer email already
  love how the docs just say todo | back now, sorry, that was the doorbell | the guy who understood this left in january
  plot twist of the century right there | ive muted the other channels so i can focus
  finance runs their close on thursday, just so you have the background | computers were a bad idea generally
  my standup update is going to be very short tomorrow | she paired with him on it so she knows the code well | just lurking, im not on call this week
  gonna need something stronger than tea after this | apparently the sales demo got moved, small mercies
  i swear this cluster knows when i sit down to eat | were a team of three supporting nineteen services, its a lot
  switching to my desktop, this screen is tiny | i have an interview to run in twenty minutes, ugh | sigh, and i had just fallen asleep
  the europe folks come online in an hour | this will make a great conference talk someday | haha the branch was called totally-safe-refactor
  my lead and i are going through the code line by line | in hindsight skipping the design review was bold | dog is staring at me like i ruined his walk
  fwiw we got budget for proper load testing next year | too many cooks on this call honestly | i told my boss and he just sent a skull emoji
  happy birthday to me i guess | the contractor is dialing in from his car | pretty sure ive aged five years since breakfast
  our sprint goal was literally improve reliability lmao | ive pinged the author, no answer yet | we call that box the haunted one internally
  sso made me log in three times, love it | not blaming anyone, the process let us down | moving to the kitchen so i dont wake the house
  tomorrow me is going to hate tonight me | legal is cc'd on the email chain now, joy | shoutout to the night crew for hanging in there
  the plan was always to retire it after black friday | i keep typing my password into the wrong window | at least its not my code for once
  btw im off next week so someone else gets the action items | everyone on the bridge has gone very quiet | i should have been a carpenter
  she already phoned the provider and is sitting on hold | popcorn out, watching from the sidelines | first real incident for me, hands are a bit shaky
  we use helm for some stuff and kustomize for the rest, historical reasons | aaand my headset just died on me | rain is hammering down here, very fitting
  the release captain is aware and following along | pour one out for my weekend plans | i did say we were tempting fate
  data team is just here to observe | running on three hours of sleep and a red bull | yeah that module is pure spaghetti, always has been
  ill be afk for five, need to move the car | if i had a dollar for every quick harmless tweak | the auditors are in the building today, naturally
  my toast burned while i was reading all that | a colleague is trying to reproduce it on her laptop
  we picked this framework because of one blog post, true story | going on mute, the neighbours have started drilling
  the standup got cancelled so thats one upside | fyi my lead is briefing the directors at half past | i miss when all this ran on one server under a desk
  ugh, third bad deploy this month | another bad release this week | this is why we need canaries | it passed all the tests lol
  the commit message says small cleanup lol | heads up I am load testing staging, ignore the noise
  brb, getting on the call with the devs | brb | back in 5 | afk for a minute | joining the call with the NAME team | omw to my laptop

offTopic: |
  what is the weather | tell me a joke | what should i have for lunch? | who won the game last night? | will it rain tomorrow? | write me a poem
  what's the capital of australia? | recommend a good movie | what's the meaning of life? | do you like pizza? | what's your favorite color?
  give me a pasta recipe | sing me a song | any plans for the weekend? | what's 17 times 23? | how do you say good luck in spanish? | cats or dogs?
  what's the price of bitcoin? | where should i go on vacation? | know any good books? | tell me a fun fact | what should i get my mom for her birthday?
  let's play a game | what's the weather like tomorrow | who won the match last night | recommend a good film | what should i have for lunch
  order me a pizza | how do i boil an egg | give me a recipe for pancakes | what's the capital of peru | how tall is the highest mountain
  write a poem about autumn | what's the meaning of life | do you dream | what's your favourite colour | cats or dogs | translate good luck into german
  what is 17 times 23 | convert ten miles to kilometres | how many ounces in a pound | book me a flight for june | where should i go on holiday
  find a cheap hotel near the beach | when is the next train home | is it going to snow this weekend | should i buy crypto
  how are the stock markets doing | help with my tax return | how do mortgages work | what's the euro exchange rate | write my cover letter
  how do i ask for a raise | how many vacation days do i have | when is payday | what's on the canteen menu | gift ideas for my mum
  plan a birthday party for a six year old | how do i get my baby to sleep | best cure for a headache | give me a workout routine | why is the sky blue
  explain black holes | who painted that famous smiling portrait | when did the roman empire fall | who will win the election | let's play chess
  flip a coin | give me a riddle | read my horoscope | put on some jazz | any good podcasts | which phone should i get | my car makes a funny noise
  how often should i water a cactus | help with my kid's homework | is a hot dog a sandwich | draw a unicorn | talk like a pirate
  suggest a name for my puppy | do aliens exist
  yo whats a good late night snack | btw who won the football | gimme a meme pls | any good shows on rn | u think aliens r real | cats or dogs tho
  idk what to cook, ideas? | should i buy crypto lol | how is weather tomorrow in my city? | you know some recipe for the soup?
  please tell to me one funny story | which music you are liking? | where is good to travel in summer? | how high is biggest mountain of world?
  what gift i can buy for my mother? | can you suggest a restaurant for friday? | what's a good book for a long flight? | help me write a birthday toast
  how many cups are in a litre? | any tips for keeping houseplants alive? | what's my horoscope for today? | do you know a good beginner workout?
  what time is it? | what day is it | who wants coffee? | when are you back? | who is getting lunch | are you at your desk
  any good ramen places still open at this hour | who won the match last night, i missed it for this | whats a decent birthday present for a six year old
  is it gonna rain in berlin tomorrow | know any good sci fi shows, ive run out | how long do you boil an egg for a runny yolk
  settle a bet, is a hotdog a sandwich | whats the capital of mongolia, pub quiz later | can you recommend a mechanical keyboard that isnt loud
  do you reckon aliens exist | how do you say good night in portuguese | should i get a cat or a dog
  whats the best way to get coffee out of a white shirt | where should i go on holiday in october | how many moons has jupiter got these days

cannot: |
  add more nodes | scale the node pool to 5 | reboot the node | raise the quota of the namespace
  page the team
  page the oncall | page someone | page the owner | page the database team | who is oncall | who is oncall for NAME | who is oncall overnight
  call someone | can you call my manager | escalate this | get a human | tell the team | create a ticket | file a ticket for this | open a ticket
  send an email | email the customers | text the manager | dm the author | start a zoom call | set up a bridge | create a channel | war room
  schedule a meeting | remind me later | set a reminder | publish to the status page | tweet about it | ssh into the node | exec into the pod
  open a shell | run a query on the database | take a heap dump | thread dump | port forward | show the traces | find the slow trace | flush the cache
  clear the queue | show the secret | what is the password | rotate the credentials | refund the customers | turn off the feature flag | disable the flag
  fail over the database | block that ip | purge the cdn | deploy a hotfix | deploy the new version | fix the code | write a patch | rerun the pipeline
  delete the namespace | delete the deployment | how much does this cost
  how much money are we losing | how much revenue | what is our cloud bill | link to the grafana dashboard | give me access
  can you page the on-call engineer? | please wake up the team lead | open a jira ticket for this | create a bug and assign it to me
  escalate to the platform team please | who's on call right now? | update the status page | send an email to the affected customers
  notify support about this | post this in the engineering channel | spin up a call for this | make an incident channel and invite the team
  remind me in 30 minutes | can you exec into the container and check? | ssh to somenode and clean up the disk | kill the long running queries
  run this sql on the prod db | clear the redis cache | purge the dead letter queue | switch the feature flag off
  increase the connection pool size | change the timeout to 30 seconds | set the env var back to the old value | open a pr with the fix
  merge my pull request | trigger a new build | deploy the latest main to prod | renew the certificate | rotate the api key
  what's the db password? | i need prod access, can you grant it? | grab a heap dump from one of the pods | pull up the trace for someid
  refund order someid | block the traffic from this ip | fail over to the other region | how much is this outage costing us?
  book a review meeting for tomorrow | wake up whoever is on the dba rota | who has the pager this week | swap my shift with someone
  get the secondary on the phone | we need a real person in here | raise a case with the cloud provider | log a bug against NAME
  put this in the backlog for monday | invite the network folks to this thread | book a room for the retro | spin up a video huddle
  nudge me in half an hour | mail this thread to the director | flip the public status banner to red | reply to the angry customer for me
  add an index on the orders table | restore last night's backup | promote the read replica to primary | run the pending migration
  truncate the sessions table | replay the dead letter messages | reset the consumer offsets | renew the tls cert for NAME | hand over the api key
  unlock my account | make me cluster admin | add me to the approvers group | revoke that leaked token | whitelist our office address
  open port 443 on the firewall | point dns at the standby region | put up a maintenance page | rate limit that tenant | toggle the kill switch
  cherry pick the fix onto main | open a pr for NAME | merge my branch | build a fresh image of NAME | freeze all releases until tomorrow
  set the log level to debug on NAME | edit the configmap and double the timeout
  upgrade the control plane | reimage somenode | capture packets with tcpdump for me | attach a profiler to NAME
  curl the endpoint from inside the container | wipe the temp files off the disk | cancel order someid and credit the buyer
  put a dollar figure on this outage | build me a dashboard for NAME | terraform apply the networking stack | launch a load test against staging | page sre
  page them | page infra | deploy NAME 2.0 to prod | deploy NAME to staging | release version 1.2 now | ping me when it is back | tell me when it recovers
  let me know once it is fixed | reset the consumer offset | skip the bad message | replay the dead letter queue | list the affected customers
  revert the commit on github | revert the pr | revert the migration | pls wake up the dba | yo revert that commit | can u merge the hotfix pr
  ssh into somenode n clear the disk | flush the redis cache rn | gotta rotate the db password, do that for me
  exec into the pod and grab a heap dump | flip the feature flag off pls | rerun the ci pipeline for me | ping secondary oncall, im dying here
  kill the long running queries on the db | revert the pr that broke it pls | lemme have prod admin access real quick | please make ticket for this problem
  you can telephone to the on duty engineer? | please the last pull request revert | change for me the environment variable in NAME
  certificate is expired, please you renew it | make please failover of the database | delete all messages from the queue please
  block this ip address in firewall please | i need that you restore backup from yesterday | write the code fix and push it please
  please the dns record change to other region | run for me this sql in prod database | please to delete the staging namespace
  please email all the affected customers | can you refund order someid? | set up a video call with the engineers
  please publish that on our public status page | could you text the director about this? | reset this customer's password for me please
  book a review meeting for tomorrow morning | put a maintenance banner on the website | please open a support case with our vendor
  assign this ticket to someone in engineering | give everyone affected a discount code | remind me in thirty minutes to follow up
  please create a separate channel and invite leadership | i need vpn access | can you add me to the vpn | give me access to the cluster
  add me to the group | grant me permissions | i need access, can you add me
  drop NAME from the summary | remove that from the postmortem | edit the summary | wake up the dba, this is above my pay grade
  whos holding the pager for payments tonight | can you ring my lead, shes not seeing slack | chuck a jira in the backlog for this
  flip the new checkout flag off in launchdarkly | turn on debug logging for NAME, info tells us nothing
  ship 2.14.1 to prod, the build just went green | run select count(*) from orders where status is pending
  exec into the pod and cat /etc/resolv.conf for me | just nuke everything in the dead letter queue
  nudge me in 20 mins to look at this again | keep an eye on it and holler if errors come back
  drop the grafana dashboard url in here, i can never find it | pull up the jaeger trace for someid | how much money are we bleeding per minute
  rotate the stripe key, it mightve leaked | email the affected merchants an apology | escalate to secondary, primary isnt picking up
  open a sev2 in servicenow and assign it to me | push a one liner that adds the null check | set the pool size to 50 in the configmap
  flush redis for me would you | kill that long running query on the primary
  im going to lie down, dm me once its recovered | whats this outage costing us in dollars, finance is asking | shoot the author a text saying we need him
  who takes over on call after me | revert the commit on github and merge it | make the liveness timeout 10s, 1s is silly
  can you ssh onto somenode and run dmesg | refund everyone who got charged twice | set a reminder for monday to clean this up
  where does the span waterfall show the time going | get someone from networking on the phone asap
  file a bug against the sdk team with all this attached | promote the staging build to prod for me | truncate the sessions table, its all junk anyway
  skip the kafka offset past the poison message | change LOG_LEVEL to warn, were drowning in noise | buzz me when the backlog hits zero
  send me the datadog board for NAME | renew the tls cert on the ingress | page sre, i need another pair of eyes
  is anybody from infra on the rota this weekend | add an index on customer_id real quick | rerun the failed ci job for me
  can u open a support case with aws | dial the rollout flag down to 5 percent | update the db password in vault
  heading into a meeting, tap me if anything changes | whats our cloud bill looking like this month | curl the health endpoint from inside the container
  reboot somenode | close out the linear ticket, were done with it | double the cpu request on the workers
  start a zoom and invite the platform team | block that ip range at the waf | purge the emails queue before it spams everybody
  check back in half an hour and let me know | find me a slow trace from tempo | deploy my hotfix branch, no time for the pipeline
  run the down migration against prod postgres | call the vendor hotline, their portal is useless | could you tweak the helm values so retries are 0
  put a figure on the lost revenue for me | hand my pager shift over to a colleague | create followup tasks in asana for each of these
  grab a heap dump off one of the pods | apply the terraform in the networking repo | invalidate the cdn cache, old js is still cached
  replay the failed webhooks from this morning | sms the duty manager, policy says we have to | point the dns record at the standby region
  babysit this overnight and wake me if it tanks | whos the escalation contact on shift right now | enable maintenance mode in the app settings
  mark those stuck rows as failed in the db | raise a pr that pins the old library | paste the url for the argo ui
  ping me at 6 so i dont forget the handover | comment out that validation in the handler | ack the pagerduty page for me, phones upstairs
  can you execute cleanup.sh on the bastion | keep an eye on it and tell me if it goes over 20% | lock deploys for the night
  nobody deploy anything to prod | deploy NAME 3.1.8 | turn on debug logging for NAME | write the fix yourself | rotate the db password
  get the author in here | get him in here, it is his release | bring the team lead into this thread | pull her in | invite the db team
  file a ticket for NAME being down so we do not forget | is it only EU or everywhere | which regions are affected | is it only on mobile
  save the logs somewhere before the pods go away
  can NAME handle 2x traffic tomorrow | will it cope with the sale | can you forecast the load

diagnose: |
  why is NAME broken | what is wrong with NAME | NAME is broken | NAME is slow | why is NAME slow | investigate NAME | what is going on with NAME
  what is up with NAME | what happened to NAME | NAME keeps restarting | why does NAME keep restarting | NAME is throwing errors | NAME is not starting
  help with NAME | something is wrong with NAME | any idea why NAME is broken | NAME timing out | investigate | investigate again | why is NAME not healthy
  customers are complaining about NAME | can you see what is wrong | what is causing errors in NAME | find the cause of NAME | NAME is down
  NAME is crashlooping | why is NAME failing? | NAME is returning 500s, can you take a look? | can you check what's wrong with NAME?
  look into NAME please | got paged for NAME, what's going on? | NAME pods keep crashing in prod | seeing lots of timeouts from NAME
  NAME is not working, please help | why does NAME keep getting oomkilled? | NAME is super slow today | users are reporting errors on NAME
  NAME won't come up in staging | NAME is stuck in pending | NAME is acting weird | debug NAME | NAME is on fire
  we have problem with NAME, it does not respond | latency on NAME just spiked, any idea why? | NAME is failing its readiness checks
  troubleshoot NAME in prod | NAME just fell over | NAME has gone belly up | getting connection refused from NAME | NAME won't come up
  NAME is crawling today | support says NAME hangs forever | what's eating NAME | NAME is toast | got paged for NAME no clue why | need eyes on NAME
  NAME pods stuck in pending | imagepullbackoff on NAME | NAME oomkilled yet again | something smells off in NAME
  NAME does not respond since morning please assist | users get a blank page from NAME | NAME keeps flapping | wtf is NAME doing
  get to the bottom of the NAME failures | NAME in prod is having a meltdown | half our calls to NAME never return | can't reach NAME at all
  NAME never passes readiness | work out what killed NAME | we are facing issue with NAME | NAME rollout is wedged in staging
  tickets pouring in about NAME | NAME stopped processing jobs | NAME spits out bad gateway | how come NAME takes ages to answer
  poke around NAME it's being weird | NAME exits right after boot | looks like NAME ate dirt | do your thing on NAME
  heads up NAME is dropping connections
  the site feels slow | the app is slow for everyone
  wtf is up with NAME | NAME crashlooping again, take a look pls | yo NAME is spitting 500s in prod | just got paged, NAME is toast
  idk why NAME keeps dying, dig in pls | NAME super laggy rn, whats the deal | NAME wont come up in staging, y tho | ugh NAME getting oomkilled nonstop
  NAME is not working, please to check | why NAME all the time is crashing? | we have big problem with NAME in prod
  NAME gives only timeout, what is reason? | from morning NAME answers very slow, investigate please | NAME does not want to start, help
  for what reason NAME is falling down? | customers say NAME won't load, can you look into it? | we're getting lots of complaints about NAME
  why are people seeing an error page on NAME? | NAME seems to be down, please find out why | i have three callers saying NAME just spins
  something is off with NAME, nothing goes through | sales can't use NAME, it keeps freezing
  NAME is throwing 502s all over the place, whats going on | customers cant check out, the spinner just hangs forever
  nobody has had a password reset email since lunch, find out why | got paged for NAME latency, can you dig in
  somethings off with search, every query comes back empty | NAME keeps crashlooping in staging and i have no clue why
  support is getting hammered about failed card payments, take a look | orders are piling up in pending and nothing is picking them up
  can you take another run at this from scratch | why is login taking like 20 seconds all of a sudden | NAME just fell over, help
  invoices didnt generate this morning, accounting is not happy | seeing a wall of upstream connect errors from the gateway
  uploads die at 99 percent for loads of people | pods for NAME getting oomkilled every few mins, work out whats eating them
  mobile app shows something went wrong on every screen | redo the diagnosis, a lot has moved since you looked
  our webhooks stopped going out and partners have noticed | half asleep here, NAME is alerting, figure it out for me
  consumer lag on NAME went through the roof, whats up with that | signups flatlined about ten minutes ago, that cant be right
  e2e suite is getting 503s off NAME in staging, pls investigate | site is crawling, even the homepage takes ages
  NAME wont come up after the release, sits at 0/3 forever | people are getting logged out at random, any idea why
  big client says their exports have been stuck for an hour | uh oh NAME p99 just jumped to 9 seconds | can you poke at NAME, its acting really weird
  carts are emptying themselves apparently, twitter is on it | drivers arent receiving jobs, dispatch is losing it
  have a fresh look, the symptoms are different now | getting connection refused whenever i hit NAME, was fine earlier
  push notifications are arriving 40 minutes late, whats holding them up | the nightly sync died again and i cant see why
  NAME is spewing deadline exceeded, need a root cause | product images are all broken on the storefront
  ceo just tried to buy something and got a 500. pls look | worker looks alive but it hasnt processed a thing since 2
  synthetic checks on the api are failing from every region | triage NAME for me, error rate just shot up
  refunds are bouncing with some generic failure, get to the bottom of it | whats killing NAME, it dies every time it takes traffic
  warehouse says labels arent printing, smells like our side | one in five requests to NAME times out, no idea where to start
  rerun your checks please, that analysis is half an hour old | admin panel is a white page for the whole ops team
  2fa codes never turn up so nobody can get in | NAME is pegged at 100% cpu outta nowhere, whyyy | prices showing as zero on the site, kind of urgent
  we have a problem, bookings are erroring at the last step | hey sorry to bother, NAME is flapping and i cant explain it
  video transcodes are just sitting there queued | sentry is blowing up with errors from NAME, do your thing
  stock counts stopped updating, were overselling | new problem, NAME is now returning 429 to everyone | go over it once more from the top with fresh data
  graphql calls hang and then 504, track it down | my deploy to staging is stuck in imagepullbackoff, whats wrong
  users are reporting double charges since this morning | chat messages send but never show up on the other end | NAME is toast, tell me who killed it
  reports page has been serving yesterdays numbers all day, somethings stuck | dunno which service but checkout conversion just fell off a cliff
  disk alert going off on NAME and writes are failing | tills in the stores cant reach the backend | qa is blocked, NAME 500s on every post in staging
  readiness keeps failing on NAME though nobody touched it, investigate | start the investigation over, i want a second pass
  websockets drop every thirty seconds, its driving users nuts | payouts batch is hung halfway, can you suss out why
  redo the diagnosis | conversion dropped off a cliff, can you see anything
  customers say they cannot complete their purchase, what is going on | got paged for this alert, what is it
  staging is acting weird | prod is acting strange | NAME is being weird

health: |
  is NAME ok | is NAME healthy | is NAME broken | is NAME up | how is NAME | how is NAME looking | what about NAME | how about NAME | and NAME | NAME
  status of NAME | NAME status | is NAME affected too | is NAME broken too | is NAME slow | is NAME running | any problems with NAME | does it affect NAME
  NAME too | is NAME seeing errors too | is NAME ok in prod | is NAME restarting | is it still broken | still broken | is it still happening
  still seeing errors | is it healthy now | how is it now | how does it look now | is it back | is it back up | is it over | any update | any news
  check again | recheck | refresh | what is the status now | are we ok now | where are we now | has it recovered | is it fixed | is it resolved
  it is broken again | all clear | is NAME down? | is NAME working? | how's NAME doing? | NAME ok? | is NAME alright now?
  can you check if NAME is healthy? | what's the current state of NAME? | is NAME up and running? | NAME health | is NAME fine in prod?
  quick check on NAME please | does NAME look normal? | is NAME back online? | is NAME still down? | has NAME recovered yet? | all good with NAME?
  is NAME having issues right now? | is NAME stable? | is NAME alive? | NAME is working now or not? | a customer is asking, is NAME available?
  is it still down? | is it still failing? | is it working now? | are we back? | back to normal? | how's it looking? | current status? | status?
  can you check it one more time? | is it still crashing? | are we good now? | is the issue still ongoing? | is it up again? | did it come back?
  still red? | is it green yet? | is the problem solved now? | i was away for a bit, is it ok now? | is the service responding again? | NAME doing alright
  how's NAME holding up | NAME still standing | pulse check on NAME | is NAME behaving itself | NAME good or nah | all quiet on NAME | did NAME survive
  is NAME serving at the moment | quick sanity check of NAME please | what shape is NAME in | NAME green yet | kindly confirm NAME is operational
  does NAME work for you | is NAME reachable | just making sure NAME is fine | NAME up or down | did NAME get caught in this as well
  what state is NAME in on prod | hope NAME is not suffering too | are we out of the woods | back to normal yet | still on fire | has the dust settled
  is the coast clear | can i stand down | is it still crashing | take another look at how it's doing | fresh reading please | how's the patient
  any sign of life | has it come good | is the bleeding over | are we back in business | still red | did it come back online | is the problem still there
  is it working now or not yet | can i tell them it's recovered | is it holding | latest state please | is it steady on its feet again
  has it stopped flapping | we good yet | still dead i assume | does it continue to fail | is service restored | has that cleared up
  how are we looking at this point | poll it once more | is the fire out | same story as ten minutes ago or recovered
  can i go to sleep or is it still down | is it usable again | and right this second how is it
  NAME good rn? | yo is NAME alive | hows NAME holding up | quick check on NAME pls | NAME still dead or nah | btw NAME ok in prod?
  gotta sleep, is NAME fine | lemme know if NAME is green | is NAME borked too | whats NAME looking like atm | NAME happy? | sanity check, NAME up?
  idk abt NAME, is it healthy | hows NAME doin tho | NAME is working now normal? | how is feeling NAME at this moment? | please tell, NAME is alive or no?
  with NAME all is in order? | in which state is NAME now? | NAME in prod, it is good? | i want know if NAME is healthy | is having NAME some problem now?
  check please the status from NAME | NAME it works or not works? | sorry for disturb, NAME is up? | also NAME is fine, yes?
  how it is going with NAME currently? | is NAME working at the moment? | a customer is asking, is NAME available?
  can you confirm NAME is operating normally? | i have a demo soon, is NAME all right? | is NAME online right now? | how is NAME doing today?
  before i reply to them, is NAME okay? | is NAME in good shape? | would you say NAME is red, amber or green?
  just checking whether NAME is up and running | is NAME still down at this point? | anything wrong with NAME currently?
  could i get the current status of NAME please?
  so is it fixed | is it fixed now | is it fixed yet | fixed?
  thanks but it's still broken | thanks, but it is still failing | ok but it is still down | cheers but that has not gone away
  is NAME back on its feet yet | hows it looking now, i stepped away for a bit | we good or still on fire | quick pulse check on NAME please
  can i go back to bed or is it still broken | is NAME behaving itself this morning | has the thing recovered at all | NAME alive? about to demo it
  is it still borked or nah | are we out of the woods with NAME | hows the patient doing right now | just landed, is NAME still down
  is it back to normal, support wants to know | anything wrong with NAME atm or is it happy | give NAME a quick once over, just being paranoid
  did it sort itself out while i was at lunch | NAME all green on your side? | is it still throwing a fit | whats the state of NAME as of this minute
  would you call it healthy at this point | before i log off, NAME is fine right | is NAME in staging up and serving | so is the bleeding over
  hows NAME holding up, sale just kicked off | pager went quiet, does that mean its ok again | is that service still sick
  check if NAME is doing alright for me | has NAME settled down since earlier | is it stable now or still wobbly | any signs of life from NAME
  tell me NAME is ok, i need some good news | sanity check, prod NAME running normally? | are we still degraded on this one | NAME still having a bad day?
  is it working again, i cant test from my phone | no complaints so far but is NAME actually fine | how is our problem child doing at the moment
  has it come back up or is it still dead | just wanna confirm NAME is in good shape | thumbs up or thumbs down on NAME right now
  are we recovered? | are we back | is it safe to ship NAME now or is something on fire

everything: |
  what is broken | is anything broken | is everything ok | is everything healthy | how is the cluster | any problems | what is broken in prod | is prod ok
  how is prod looking | is prod healthy | prod status | health check | what else is broken | is anything else affected | are other services affected
  any other services broken | is it only NAME | is it just this service | anything I should worry about | what needs attention | which services are broken
  any pods broken in staging | overview of everything | how are things | is the site down | what is going on in prod | is this everywhere
  anything down right now? | is everything running fine? | how's prod doing? | cluster status | all services healthy? | any issues in prod?
  what's failing right now? | give me an overall health check | is anything else down? | are the other services ok? | anything else having problems?
  show me everything that's unhealthy | is the whole platform down? | all green? | how does staging look overall? | is the rest of the cluster fine?
  anything on fire? | are there any problems with the system today? | is NAME the only one failing? | check all services please
  about to release, is everything stable? | which workloads are unhealthy? | all systems go | anything on fire | is the whole platform alright
  how's the fleet | green across the board | any red anywhere | give me the lay of the land | sweep the cluster for trouble | who else is hurting
  any collateral damage | are the neighbours ok | is the rest of the stack holding | is this the only casualty | did it take anything else down with it
  any other fires | big picture health please | all quiet in prod | is staging in decent shape overall | list whatever is unhealthy
  anything crashlooping anywhere | are all our apps working normally | state of the union | scan every namespace for failures
  something feels off but no idea which service | is the entire system down | bird's eye view of prod | any workloads not ready
  is it isolated or are more services failing | nothing else smoking i hope | how is the general situation of the platform
  do a full checkup of the estate | what's not green | anything weird out there | demo in ten minutes is everything up
  are there more victims besides NAME
  are any certs about to expire | any certificates expiring soon | any disks filling up | any jobs failing
  anything else on fire rn | yo hows prod overall | is it all green or nah | wtf else is down | gimme a quick sweep of the whole cluster
  rest of the stack ok tho? | b4 i log off, anything busted anywhere | other svcs good? | all the services are working normal?
  what else is not working now? | in prod everything is in order? | please check whole system, something is broken?
  other applications also have the problem? | how is general situation of cluster? | exists anything unhealthy in staging?
  are all our systems working right now? | is anything else down that i should know about? | can i get an overall picture of platform health?
  is the rest of the product fine? | big launch today, is everything running smoothly? | which of our systems are having trouble?
  are there problems anywhere else at the moment?
  anything on fire in prod right now | just starting my shift, hows the cluster looking | is staging usable today or should i not bother
  whats red across the board at the moment | give me the lay of the land in prod | is there anything not running that should be
  all quiet everywhere? want to go get lunch | hows the whole estate doing this morning | any services unhappy right now, doesnt matter whose
  qa wants to start regression, is staging in one piece | do a sweep of prod and tell me whats busted | is anything else broken anywhere in the cluster
  big picture, are our systems ok | whats currently down, if anything | launch is in an hour, is prod all green | vibe check on the cluster please
  anything crashlooping in any namespace | is staging a dumpster fire again | run your eye over everything before i sign off
  which services are sick at the moment | overall hows production holding up | got any dead or pending workloads lying around
  is the platform as a whole healthy, boss is asking | can i trust staging for a demo this afternoon | what needs attention across prod right now
  is all of our stuff up | any smoke coming from anywhere | back from holiday, is anything broken at the moment
  show me whatever isnt healthy cluster wide | how are things in staging generally | whats the weather like in prod today, any storms
  full health roundup please, every service | nothing is melting anywhere, right | is the test env in a fit state to use
  anything limping along that i should know about | upgrade just finished, did everything in the cluster come back | so what all is busted in staging
  is prod behaving tonight overall | top level status of all the things pls | are there any casualties across the namespaces
  list anything in staging that is not running | how is prod | quick health check on prod | is staging usable right now

move: |
  about NAME | switch to NAME | let us focus on NAME | let us look at NAME instead | forget that, look at NAME | I meant NAME
  sorry, wrong service, I meant NAME | the real problem is NAME | back to NAME | let us talk about NAME now | change the subject to NAME
  this thread is about NAME | never mind that, NAME instead | leave it, switch to NAME | new topic: NAME | let's switch over to NAME
  focus on NAME instead | actually i mean NAME | wrong one, i wanted NAME | no, i'm talking about NAME | let's move on to NAME | ok now let's look at NAME
  go back to NAME | forget this one, focus on NAME | sorry, i was asking about NAME | can we switch to NAME? | change to NAME please
  not that service, NAME | oops, meant NAME | moving on to NAME | from now on we're talking about NAME | drop this and look at NAME instead
  let's get back to NAME | switch context to NAME | my mistake, the service is NAME | make this thread about NAME | park that, let's do NAME first
  actually i care about NAME | scratch that it's NAME we want | oops i was talking about NAME | over to NAME | park this and take NAME
  drop that one and pick up NAME | not that one i mean NAME | NAME is the one i was asking about | point yourself at NAME | from here on we discuss NAME
  make NAME the subject | my bad should have said NAME | shift your attention to NAME | enough of this one let's do NAME | next up NAME
  you have the wrong workload it's NAME | retarget to NAME | can we jump over to NAME | return to NAME please | set the context to NAME
  changing gears to NAME | typo i wanted NAME | stick with NAME from now on | put that aside NAME matters more | zoom in on NAME instead
  let's circle back to NAME | different topic now NAME | please consider NAME rather than this one | correction the service is NAME
  we're barking up the wrong tree go to NAME | follow NAME in this thread | swap over to NAME in staging | leave the database and stay on NAME
  on second thought NAME first
  nah wrong one, i meant NAME | oops typo, its NAME | lemme switch to NAME | scratch that, focus on NAME pls | ok forget this one, NAME now
  my bad, talking abt NAME | gotta pivot to NAME | jump back to NAME pls | sorry, i wanted to say NAME | now we speak about NAME please
  not this service, my question was for NAME | please change topic on NAME | i did mistake, correct one is NAME | let us return again to NAME
  leave this one, we concentrate on NAME | apologies, i gave you the wrong name, it's NAME | can we turn our attention to NAME? | let's move on to NAME now
  i was actually referring to NAME | park that for now and focus on NAME | i'm told the one we should discuss is NAME
  from here on let's make this about NAME
  ok forget that one, lets talk about NAME | switch over to NAME for a sec | parking this, NAME is the one i care about now
  actually i meant NAME, wrong service sorry | lets turn our attention to NAME instead | change of subject, onto NAME
  from here on this thread is about NAME | enough about the worker, focus on NAME | can we pivot to NAME please | done with that, next up is NAME

cause: |
  why | what is the cause | what caused this | what caused it | why is it broken | why did it break | what is wrong | what is the problem | what happened
  what broke | explain | explain the error | what does that mean | why is this happening | what does the error mean | what is going on
  I do not understand | explain more | more details | what exactly is broken | what is the bug | what's the root cause? | root cause? | why is it failing?
  why is it crashing? | so what went wrong? | what's causing the errors? | do we know why? | any idea what's behind this? | what is the reason?
  why did this happen? | what's the actual issue here? | how come it keeps restarting? | what triggered it? | why are the pods dying? | why is it so slow?
  have you found the cause yet? | can you explain what is failing and why? | what's your diagnosis? | where are these 500s coming from?
  why it is not working? | ok but why though | what made it fall over? | what gives | so what's the story with this crash | what's killing it
  where is this coming from | what set it off | why though | what's the underlying fault | walk me through the failure | what made it fall over
  any clue what's behind it | what is the reason of this behaviour | what's your diagnosis | so what's the verdict | why does it keep dying
  what's it choking on | help me understand this failure | what tripped it | how did we end up like this | wtf happened here
  what does exit code 137 mean here | why won't it come up | i'm lost as to why it fails | break down what went wrong | what is it unhappy about
  got a root cause yet | elaborate on the failure please | what's at the bottom of this | due to what is it failing | which part actually gave way
  unpack that error for me | why are these pods getting killed | what's the smoking gun | go deeper on the why | where does the fault lie
  it was fine and now it's not how come
  ok but y tho | wtf happened here | so whats actually killing it | root cause pls | idk what im looking at, why is it dying
  whats making it crash like that | any clue why its borked | just woke up, why's it failing | what is reason of this problem? | why it is not working?
  from what comes this error? | i not understand, why it crashes? | please explain me what went bad | because of what it is falling?
  this failure, what is the origin? | do we know why this is happening? | what actually went wrong? | my boss will ask, what's the reason?
  what is behind all these failures? | have you worked out what triggered it? | why did it stop working? | can you tell me what the underlying issue is?
  wait so why is it actually failing | run the theory by me again, i zoned out | so the new build leaks memory and gets killed, have i got that right
  what exactly is wrong with it though | i dont get how that release leads to 500s | walk me through how one thing led to the other
  remind me what you landed on as root cause | so basically the worker is hung and not pulling jobs, yeah? | whats the actual mechanism here
  sorry, long night. what broke again | am i reading this right that youre blaming the deploy | explain why the pods keep dying, i didnt follow
  what did you say the culprit was | in other words it runs out of connections and then stalls? | help me understand why that would make it slow
  whats the underlying problem as opposed to the symptom | so its our own code thats at fault, is that what youre saying
  unpack the oom bit for me some more | how come it falls over like that | whats your working theory again, my lead is asking
  let me say it back, bad config shipped so startup fails | why does that make the queue back up though
  i read your message twice and still dont see the why | so what do you reckon is behind all this | go deeper on what went wrong inside the service
  if i understand you the probe fails so kube keeps killing it? | what do you mean when you say its stuck
  connect the dots for me between the release and the timeouts | and the reason its crashing is what exactly
  just so im clear, the limit is too low for the new version? | whats it choking on according to you | can you elaborate on the root cause part
  so the story is one bad release and everything else is fallout? | why though, why would it just stop consuming
  spell out your diagnosis again, i need to explain it properly | what is this boiling down to, cause wise | ok but what made it go bang
  your point being that the cache grows until it hits the cap, correct | tell me again why its unhappy
  im missing a step, how does a missing env var take it down
  what is holding all the connections | so the theory is new version bad, old one good, yes?
  so the theory is the new one is bad and nothing else is wrong. yes?
  why did the pool run out in the first place | why did that happen in the first place | what made it run out

onset: |
  since when | when did this start | when did it break | how long has this been going on | how long has it been broken | what time did it start
  start time | how long | when did the errors start | when was the first error | since when is NAME broken | how long has NAME been slow
  when did NAME start failing | how long ago did it start | duration so far | how old is this | when did it happen | how many minutes has it been down
  from what time | when did it start? | when did this begin? | how long has it been down? | since when is it failing? | what time did the errors begin?
  how long has this been happening? | when did it go down? | when did NAME go down? | how long has NAME been failing? | when did the problem first appear?
  when was the first failure? | when did the crashes start? | how long have we been down? | when did latency start going up?
  what time did things go wrong? | when exactly did it begin? | did this just start? | has it been like this for long? | how long has it been crashlooping?
  since what time do we have this problem? | from when is this happening? | started when? | how long so far? | what's the outage duration?
  when did the incident begin? | i need the start time for the ticket | when was it last healthy? | when did the 500s first show up?
  how many hours has this been going on? | has this been broken all night? | did it start this morning or earlier? | when did the spike begin?
  how long have customers been seeing errors? | when did NAME start acting up? | what time did it start in utc? | when did this kick off?
  how long was it down in total? | when did the first pod crash? | how much time it is down already? | support is asking when this started
  when did things go south | how long have we been bleeding | what's the timestamp of the first failure | at what point did it tip over
  been like this long | from when is this problem | when did NAME go sideways | how many hours has NAME been out | did this begin before midnight
  was it already failing at noon | need the start time for the ticket | when was it last healthy | how far back does this go | how long are we into this
  what's the clock on this outage | when did the wheels come off | earliest sign of trouble was when | did it only just start | has it been down all night
  total downtime so far | when did the graph first jump | NAME has been flapping for how long | time of first crash in utc | minutes or hours so far
  since how much time is it failing | when did NAME stop responding | pin down the moment it broke | what's t zero | how long did it go unnoticed
  elapsed time since it fell over | when did symptoms first appear | how long have users been stuck | starting when | how long has NAME been in this state
  what hour did the slowdown set in
  how many minutes of impact so far | has it been going all morning or is it recent | how long is the impact so far
  when did this kick off | how longs it been down tho | since when is it dying | wtf when did that start | first error at what time
  gimme the start time pls | was asleep, how long has it been like this | when did NAME go sideways | how many mins we been down
  btw when did latency first spike | been broken all night or just now? | idk when it began, u know? | need a timestamp for when it tanked
  when'd the crashes start | since when it is not working? | how much time already it is broken? | at which hour began the problem?
  from when NAME has these errors? | when was appearing the first failure? | it started today or already yesterday? | how many minutes lasts this already?
  please tell exact moment when it began | since how long is NAME slow? | when it was last time still working good? | the problem, when it has started?
  for report i need time of beginning | is long time it is like this? | what time did the trouble begin? | how long have customers been dealing with this?
  when did things first go wrong? | has this been going on since this morning? | i need the outage start time for the ticket
  how long has NAME been unavailable? | roughly how far back does this go? | first complaint was at nine, did it start earlier?
  how long has the outage lasted so far? | when did it stop working exactly? | have we been down more than an hour? | at what point did the slowness begin?
  when were the first signs of this?
  when did it last process anything | when did it last work | when was the last good request
  when did this all kick off | how long has it been like this | what time did the first errors show up, need it for the timeline
  did it go bad right when the deploy landed | has this been going on all night | was it already broken before the release went out
  how many minutes are we into this now | whens the last time it looked normal | pin down the moment it went sideways
  since when has it been failing, support wants a time | did the trouble begin before or after 14:00 | how long were we broken before anybody noticed
  roughly when did latency take off | is this fresh or has it been simmering for hours | gimme the start time in utc
  does the start line up with the rollout | at what point did the worker stop picking things up | i left at six, was it already happening then
  how far back does this go | when did the wheels come off exactly | how soon after the deploy did the errors begin | whats t zero for this incident
  a customer claims its been down since morning, is that when it began | when did the graph first bend | how long has NAME been misbehaving
  did this only just start | what time did the crashing begin | which came first, the errors or the release
  have we passed the one hour mark on this outage | earliest sign of trouble was when | need the duration so far, sla clock is ticking
  how long ago did it tip over | did the 500s start the same minute as the rollout | was it fine at midnight or had it started by then
  so weve been bleeding since when | when did memory first start creeping | did this begin today or over the weekend
  what timestamp do i put for start of impact | how old is this problem | just woke up, how longs this been going

sure: |
  are you sure | how sure are you | sure about that | what is the evidence | how do you know | why do you think that
  what makes you think it is the deploy | are you sure it is the deploy | show your evidence | is it really the deploy | I do not believe it
  I do not buy it | I doubt that | that seems wrong | convince me | could it be a coincidence | how did you conclude that | could you be wrong
  why do you blame the deploy | is that a guess | what did you check | double check that | are you certain? | how confident are you? | you sure?
  what's that based on? | do you have proof? | what evidence do you have for that? | really? | how can you tell? | is that confirmed or just a theory?
  i'm not convinced | what's your confidence level? | how did you figure that out? | that doesn't sound right | are you 100% sure about the cause?
  can you back that up? | what points to the deploy? | walk me through your reasoning | are you just guessing? | couldn't the timing be a coincidence?
  can i trust this diagnosis? | i think you're wrong | how sure are we that this is the root cause? | really | you certain about this one
  sounds like a stretch | how solid is that | would you bet on it | says who | show your work | what are you going on | correlation is not causation
  i'm sceptical of that diagnosis | that doesn't add up | are you making this up | is that a fact or a hunch | back that claim up
  what are the odds you're right | put a percentage on your certainty | where did you get that from | receipts please | how did you land on that
  what points to the release | i think you've got this wrong | is this confirmed or only suspected | can i quote you on that
  you're not hallucinating are you | seems too convenient an answer | which data supports this conclusion | how much should i rely on that
  the timing alone proves nothing | hmm not sold on it | did you actually verify it | any holes in that theory | what ties NAME to it exactly
  justify your answer | on a scale of ten how confident | no way that's the reason
  u sure tho | how confident r u | is that a guess or do u actually know | got any proof | idk man, sounds sus, back it up | rly? whats that based on
  lemme see the receipts | u aint making this up right | you are sure of this? | from where you know it? | which proofs you have?
  how many percent you are certain? | i have doubt, why you think so? | it is fact or only your supposition? | on what is based this conclusion?
  how confident are you in that answer? | is that confirmed or just a theory? | before i tell leadership, are you certain? | what are you basing that on?
  can i quote that as definite? | how did you reach that conclusion? | is there any chance you've got this wrong?
  how confident are you on that, honestly | what are you basing this on | hmm i dont buy it | where did that 38 percent come from
  is that a guess or do you have proof | show your working please, my lead will ask | sounds like correlation to me, convince me
  would you bet money on that diagnosis | got any receipts for that claim | that number looks way off, how did you get it | are you making this up
  on a scale of one to ten how certain | im skeptical, that change was tiny | what actually points at the release | how do you know its really stuck
  you sure? last bot we had was wrong constantly | whats the smoking gun here | how solid is this theory | which query gave you that latency figure
  nah that doesnt sound right to me | what are the odds youve got this wrong | back that up with something, im not waking people on a hunch
  is the evidence strong or kinda circumstantial | did you measure that or infer it | why should i believe you on this one
  seems a bit too convenient as an explanation tbh | how much weight should i put on your conclusion | whats your source for the baseline you quoted
  the author swears youre wrong, how sure are you | can you prove its memory | not convinced, feels like youre jumping to conclusions
  what data did you look at to decide that | is this a definite or a probably | my dashboard disagrees with your figure, where is yours from
  you positive about that root cause | what makes you so certain | i have my doubts about this whole analysis | how did you arrive at that exactly
  is high confidence actually high or just a label | could you be hallucinating this, no offence
  the dashboard shows more like 9%, where is the 12 coming from | grafana shows a different number
  12% of what, all requests or just some | where did you get that figure from, what is the query

others: |
  what else could it be | other causes | any other theories | could it be something else | other possible cause | what if it is not the deploy
  second theory | what did you rule out | anything else that could cause it | what other explanations are there | did you consider anything else
  what is your next best theory | if not that, then what | any other possible causes? | what else might explain this? | any other ideas?
  is there another explanation? | what are the other suspects? | alternative theories? | what else did you look at? | what have you ruled out so far?
  could something else be going on? | if it's not the release, what is it? | what's the second most likely cause? | any other hypotheses?
  what else could cause these errors? | maybe there is another reason? | is that the only possible cause? | list the other possibilities
  anything besides the deploy? | what other causes did you consider? | suppose you're wrong, what else would it be? | got any other leads?
  which causes can we exclude? | are there other candidates? | what's the runner up | any competing explanations
  suppose you're wrong what then is the cause | who else is in the lineup | got a different angle | what has been eliminated
  list all the possible reasons | is that the only explanation | what else fits these symptoms | give me your top three suspects
  assume the release is innocent what's left | any less obvious causes | what are we overlooking | could there be a second factor
  play devil's advocate with another cause | which leads did you drop | anything else on your shortlist | besides that what might explain it
  are there more probable reasons | what's your fallback hypothesis | throw me some long shots | differential diagnosis please | what haven't we ruled out
  other ways this could have happened | maybe there is some different reason | what else would produce this error | rank the remaining candidates
  which causes did you discard | any rival theory | is something else in play | brainstorm a few more causes | what came second in your analysis
  apart from the deploy what could do this | where else might the fault be hiding | might we be missing another culprit
  any other ideas tho | ok what else u got | if its not that then wtf is it | gimme ur next best guess | other suspects? | what did u already rule out btw
  say its not the deploy, then what | lemme hear the alt theories | what other reason it can be? | exists some different explanation?
  you have also second hypothesis? | if not this, then what else? | which other causes you have checked?
  maybe is something different, what more is possible? | which possibilities you excluded already? | are there any other possible explanations?
  what else might be behind it? | have you looked at alternative causes? | if that turns out wrong, what's the next suspect?
  is that the only theory we have? | what has been ruled out so far? | could we be overlooking some other reason?
  what else could be doing this | anything you looked at and threw out | if its not the deploy then what | whats your second best guess
  which other theories did you consider, just for completeness | give me the runner up explanations | what have you already eliminated
  any other suspects on the list | dont want tunnel vision, what are the alternative causes | is there another way to explain these symptoms
  what did you check that came back clean | suppose youre wrong, whats the next likeliest cause | were there competing hypotheses at any point
  what can i cross off, dont wanna duplicate your work | play devils advocate, what else fits | any other angles on why its failing
  what possibilities are still open | list the stuff you ruled out and why | could something else entirely be behind it
  which causes havent you been able to exclude | besides the leak what might explain it | whats the differential diagnosis here doc
  did anything else look fishy while you were digging | what dead ends did you hit | is that the only explanation youve got
  rank the other candidates for me | my lead will ask what else we considered, what do i say | any long shot causes worth knowing about
  what were the red herrings | aside from the obvious, what might be at play | could there be a second cause were missing
  what other root causes usually look like this | who else is in the lineup of culprits | which ideas did you discard along the way
  humor me, name a couple different explanations | what didnt make the cut as a cause | assuming the release is innocent, whats left
  are there rival theories or just the one | tell me what it definitely isnt | before we commit, what other causes got a look

suspicion: |
  could it be the database | is it the database | could it be NAME | is NAME the cause | is it because of NAME | could it be the network | is it dns
  could it be traffic | is it a traffic spike | is it a memory leak | could it be a bad node | is this caused by the database | is it related to NAME
  I think it is the database | I bet it is dns | did you check the database | is it a config problem | could NAME be causing this | is it a node problem
  is it the deploy | is it a ddos | is the database the problem | what about the database | is it out of memory | is it cpu throttling
  could it be the certificate | is it an aws problem | is it NAME's fault | are they related | is it infra or code | is this a db issue?
  could it be redis? | maybe it's dns? | is it a network issue? | could this be a memory leak? | is the last deploy to blame?
  could it be the config change? | is this because of high load? | i suspect NAME | is NAME causing this? | maybe the problem comes from NAME?
  could postgres be the bottleneck? | is the connection pool exhausted? | did a cert expire? | might be a bad node | is somenode the culprit?
  are we being rate limited? | could it be a third party outage? | is the cloud provider having issues? | is it kafka? | smells like a db problem
  my guess is the new release | could the migration have caused it? | is it getting oomkilled because the limit is too low?
  any chance it's the load balancer? | is this an attack? | could it be bots hammering us? | is it due to a missing env var? | i wonder if it's the cache
  could a full disk be causing this? | is this related to the NAME outage? | have you ruled out the network? | could it be an expired token?
  is the ingress the problem? | probably the database again, right? | could slow queries explain it? | is it the feature flag we turned on?
  it can be because of the cluster upgrade? | we sent a promo email earlier, could that be it? | is the liveness probe killing it? | smells like dns
  my money is on the database | gut says connection pool exhaustion | noisy neighbour maybe | looks like a leak to me | is NAME dragging it down
  i blame NAME | NAME to blame perhaps | could this be fallout from NAME | does this trace back to NAME | betting NAME is behind it | is NAME hammering it
  i have a doubt that NAME is causing this | wonder if NAME is starving it | knock on effect of NAME right | did a cert expire | expired credentials maybe
  any chance the disk filled up | are we being rate limited by the provider | is the cloud having a bad day | feels like a retry storm
  thundering herd perhaps | could bots be scraping us to death | are we under attack | did the marketing campaign flood us | is the nightly cron doing this
  might be garbage collection pauses | deadlock possibly | what if it's the load balancer | suspect the ingress | is the service mesh messing with us
  could a network policy be blocking it | packet loss between zones maybe | is somenode the culprit | were spot instances reclaimed under it
  probably that feature flag | has to be the migration no | is a missing env var behind this | reckon the liveness probe is killing it
  could the secret rotation explain it | is a slow query at fault | cold cache you think | is this down to clock skew | maybe a poison message
  can it be due to the third party api | have you ruled out the sidecar | is it on our side or the vendor's | anything to do with the cluster upgrade
  ran out of file descriptors i guess | sounds like a race condition | is the registry outage why it won't start | my hunch is replication lag
  could one big tenant be causing it | isn't this just overload | is the oom killer doing this
  not oom or something | not the database then | so not a network thing
  bet its dns | smells like a mem leak tbh | is NAME dragging it down tho | idk maybe the db is choking? | could b the cert expired | u think its redis?
  NAME is flaky too, related? | prob a bad node no? | r we just getting ddosed | my money's on the connection pool | wait is this cuz of the migration
  noisy neighbor maybe? | gotta be that config push right | btw NAME died earlier, same root cause? | maybe is guilty the database?
  i think problem comes from network | can be that NAME is the reason? | it is because too much traffic, no? | NAME also has errors, it is connected?
  possible that disk is full and this causes it? | i have suspicion on the cache | maybe some password is expired, can be? | is not the fault of somenode?
  has this relation with the problem of NAME? | in my opinion the new version makes this | perhaps memory is not enough and so it crashes?
  the load balancer can be cause of this? | could this be because of our big sale today? | is it possible we've been hacked?
  might the payment provider be to blame? | is this connected to the NAME trouble earlier? | someone mentioned the database, could that be it?
  we sent a marketing email, did that cause it? | is it just too many people using it at once? | i wonder if last night's maintenance did this
  could it be our hosting company's fault? | NAME is acting up too, are the two linked? | does this have anything to do with the new feature?
  my hunch is that NAME is behind this | could an unpaid licence be the reason?
  could this just be postgres being slow | its dns isnt it, its always dns | any chance somenode is the real problem
  i changed a configmap earlier, was this me | might be a traffic spike, marketing sent a blast at 9 | is NAME dragging it down maybe
  does that disk alert have anything to do with this | smells like redis to me, thoughts | are we just getting ddosed | what if its the cert that expired
  wonder if the cluster upgrade last night did this | could my backfill be hammering it, i kicked it off an hour ago
  is stripe having a moment and were just downstream | noisy neighbour on the same box maybe? | did you consider connection pool exhaustion
  is the kafka rebalance connected to this at all | a colleague thinks its the network, is she onto something | might the secret rotation have broken it
  could it be cpu throttling rather than the code | is this tied to the NAME incident from earlier | my money is on the load balancer, am i close
  please tell me it wasnt my migration | maybe a bot is scraping us to death? | any link between this and the spot nodes getting reclaimed
  is it possible one bad message is jamming the consumer | the backup runs at 2, coincidence? | could the istio sidecar be to blame
  are we being rate limited by the provider perhaps | i flipped a flag around then, related? | is aws having issues and thats what were seeing
  gut says lock contention in the db, plausible? | couldnt this be a retry storm from the mobile app | NAME deployed around the same time, could that be it
  is replica lag a factor here | what about gc pauses, would that explain it | have you ruled out the ingress
  think the clocks changing has something to do with it? | could a cold cache be causing all this
  were running a load test in staging, could that be leaking over | is the latency alert on NAME part of the same thing
  sure its not just a full disk on the node? | does this trace back to the auth service by any chance | was it the network policy i applied, be honest
  is one huge tenant causing this, they onboarded today | hunch: the autoscaler scaled down too hard. possible? | might this be an az problem
  i deleted some old pods earlier, did i set this off | could the new base image be the culprit | is the db failover what triggered it
  any reason to suspect the cdn | are those two things related, the queue alert and this | what if were just out of file descriptors
  could month end volume alone account for it | isnt this just elasticsearch being flaky | did the terraform apply this morning cause it
  someone mentioned packet loss, could that be our issue | is it the cron job stepping on it | maybe the iam change is biting us?
  reckon rabbit is the one at fault | would an expired api token be behind these 401s
  is that alert anything to do with this | could this be a node thing? somenode was flaky | she thinks it is a missing index, does that fit

advice: |
  what should we do | what do I do now | how do we fix it | what is the fix | what do you recommend | next steps | what next | what now
  what are our options | how do I fix NAME | what would you do | what is the plan | fix it | fastest way to fix this | what is the best fix
  what is plan b | what if the rollback does not work | what should I do first | what do you suggest? | how do i fix this? | what's the next step?
  what should i do? | any recommendations? | how can we mitigate this? | what's the quickest way to recover? | how do we stop the bleeding?
  so what do we do about it? | what's the best course of action? | is there a workaround? | how to solve this problem? | please advise
  i'm new to on-call, where do i start? | what options do i have? | how do we get NAME back up? | what action do you propose? | what's the move here?
  tell me what to do | any suggestions on how to resolve it? | what else can we try? | what's our fallback if that fails? | what's the move
  how do we get out of this | your call what's best | where do i even begin | what's the play here | i'm stuck and need direction
  how to resolve this please guide | quickest path back to green | what would a senior sre do | give me an action plan | how do we make it stop
  any bright ideas for getting it back | what's the way forward | lay out my choices | so now what | how do i unbreak NAME | best course of action for NAME
  what needs doing to get NAME running | first time on call what do i try | which lever do i pull | got a band aid for this | what can be done about it
  need a stopgap until morning | and if that fails what do we try | what's the long term cure | how do we keep this from coming back | point me at a fix
  what action is expected from my side | how should we handle this | just make it work again | what's the least painful way out | steps to recover NAME
  i'm out of ideas what's left to try | how would you tackle it
  ok so wtf do i do | whats the move here | brain is fried, tell me what to do | quickest way to stop the bleeding? | how do we unbreak this
  what would u do rn | gimme options pls | gotta fix this fast, ideas? | what i must do now? | how we can repair this?
  which solution you are recommending? | please advise, what is next step? | i am alone on duty, how to solve it? | what is best to do in this situation?
  which ways we have for fix NAME? | what's the best course of action? | how do we get this working again? | what should i ask the engineers to do?
  what do you suggest we do first? | customers are waiting, what's the quickest remedy? | what choices do we have here?
  is there a plan to put this right?
  when will it be fixed? | when will this be over | when will it be back up
  ok so what do we do now | whats the play here then | what would you do in my shoes, im new to this | lay out my options please
  if the rollback doesnt work whats next | got a plan b up your sleeve | what should i keep an eye on afterwards | how long till were fixed, roughly
  whats the quickest way to stop the bleeding | im out of ideas, suggestions welcome | tell me what to do, brain is mush
  whats your recommendation at this point | any eta on recovery, support keeps asking | where do we go from here | how do we get out of this mess
  what are the next steps on our side | which graphs should i watch once its done | best move right now in your opinion
  anything we can do to mitigate in the meantime | whats the fallback if that fails too | what would a senior sre do here
  when can we expect this to be sorted | give me a game plan, ive got ten minutes before the exec call | what should i tackle first
  is there a workaround we could use till morning | how would you handle this one | what levers do we have
  after the fix what signs would tell me its coming back | so whats the smart thing to do | need a ballpark for time to resolution
  what do you suggest, im the only one online | how do we make it stop | any other ways to fix it besides that card
  whats the sensible course of action given its friday | say it breaks again overnight, what do i do then | point me in a direction here
  what ought we be checking in the hour after | realistically how soon are we back to normal | whats our least bad option | right, how do we fix this thing
  alright what would you do | is ten minutes realistic | what should I be watching afterwards
  I told support 10 minutes, is that realistic
  what should I watch after the rollback to know it worked | how will we know that it worked | how long to clear the queue once it is back

wouldItHelp: |
  should we drain | should we drain the node | should i cordon somenode | would draining somenode help | should we abort the canary | should we give it more memory
  should we raise the hpa max | would a bigger disk help | should we rerun the job | is it worth running the job again
  why not scale | why not just restart | would scaling help | would a restart help | should we restart | should we scale | should we rollback
  should I restart NAME | can we not just restart | will a rollback fix it | would more memory help | do we need to scale | is a restart enough
  why rollback | why rollback instead of restart | what about a restart | what about scaling | maybe restart | restart or rollback | is it worth restarting
  do we have to rollback | can we fix forward instead | can we wait | can it wait until morning | what if we do nothing | will it fix itself
  we should restart | I think we should rollback | thinking about restarting NAME | is rollback the right call | any point in scaling
  would a rollback help? | should i roll back? | will restarting fix it? | should i just restart it? | would more replicas help? | should we scale up?
  do you think a rollback will solve this? | is a rollback really necessary? | do we need a restart? | would bouncing the pods help?
  can't we just scale it up? | wouldn't a restart be enough? | is it better to roll back or restart? | should we revert the deploy?
  would reverting fix the errors? | does it make sense to restart NAME? | should we roll back NAME? | would scaling NAME make a difference?
  will adding pods bring the latency down? | would raising the memory limit fix it? | is there any point restarting? | worth trying a restart first?
  why do we need to roll back? | why a restart and not a rollback? | should we wait and see? | will it recover on its own? | can this wait till tomorrow?
  should we hotfix instead of rolling back? | would evicting that pod help? | would moving it to another node fix it? | do you recommend a rollback?
  is restarting a good idea here? | will this actually fix the problem? | if we roll back, will the errors stop? | restart can solve this?
  maybe we should add more replicas? | would turning it off and on again work? | is scaling going to do anything? | would clearing the cache help?
  last time a restart fixed it, would that work now? | would bouncing it do any good | reckon a rollback sorts it | is scaling going to buy us anything
  can't we just throw hardware at it | would turning it off and on again cure it | any use in kicking NAME | would NAME recover with more replicas
  does NAME need a restart | is reverting NAME the answer | will NAME calm down if we scale it | tempted to just bounce NAME
  leaning towards rolling NAME back | is it advisable to restart NAME | wouldn't a bigger limit solve it for NAME | do you think NAME needs more pods
  is a rollback overkill | is a restart pointless here | would a revert even make a difference | does scaling make sense in this case
  what good would a restart do | would that actually cure it or just mask it | won't it just crash again after a restart
  is the proposed fix going to work | what are the chances the rollback fixes it | why is that better than scaling | roll back or ride it out
  hotfix versus revert which is smarter | scale or bounce what's your pick | better to patch forward | should i just let it be | can we sit tight and see
  does this self heal | could this hold until monday | do i really need to act tonight | will it blow over on its own | would evicting the bad pod help
  is moving it off somenode worth a shot | would doubling the replicas be enough | would a longer timeout get us through | might clearing the cache help
  would a failover get us anywhere | is extra cpu going to change anything | should we silence it and move on | is it time to pull the release
  are we at the point of rolling back | do we gain anything by restarting | surely a restart would clear it | i feel like scaling is the way
  is the rollback still necessary | is there any benefit to revert | how about we try a bounce first | would fewer replicas ease the database
  is it too late for a rollback to help | would the old version fare better | worth a try to recycle the pods
  should i just bounce it | would a rollback even help tho | cant we just throw more pods at it | worth restarting or nah | u think scaling up fixes it
  idk, rollback or restart, which is better | any point kicking the pods | y not just roll back | would bumping the mem limit do anything
  do we rly need to roll back | restart gonna fix it or just hide it | shud we scale NAME up rn | would evicting that pod help at all
  is going back to 1.2.3 gonna fix this | restart will help or no? | it has sense to make rollback? | if we add more replicas, it solves?
  is good idea to restart NAME? | we should return to old version, what you think? | why we not simply restart it? | more memory can fix this problem?
  is necessary the rollback really? | only restart will be enough? | you think scaling is useful here? | is better to restart or better to wait?
  with rollback the errors will go away? | it would help moving pod to other node? | would turning it off and on again help?
  should we go back to the previous version? | will undoing the update solve the problem? | would adding more servers make a difference?
  is a restart worth trying? | do you think the rollback is the right call? | couldn't we simply reboot it? | will that actually fix things for customers?
  would more capacity get us through this? | is there any point in restarting it again? | should we be undoing today's release?
  how likely is the proposed fix to work? | is rolling back even necessary at this stage?
  would a restart even do anything here | should we just throw more pods at it | why rollback and not just bounce it
  is it worth waiting to see if it clears up | what if we do nothing till morning | could we fix forward instead, the patch is tiny
  would scaling to 10 buy us some time | is rolling back really gonna solve it | any point kicking the pods | wouldnt more memory make this go away
  do we actually need to roll back or is that overkill | why a restart, wont it just hang again | think turning it off and on again would work
  should i let it ride, traffic drops in an hour anyway | would extra workers chew through the backlog faster | is a hotfix smarter than reverting here
  how come youre not suggesting a scale up | will it heal on its own if we leave it | would killing just the one bad pod be enough
  does going back a version fix the oom or only delay it | my lead wants to restart, would that do any good | is scaling out pointless in this case
  should we revert or ride it out | can we get away with ignoring it over the weekend | what makes rollback the better call than a restart
  would failing over to the replica help at all | reckon a rolling restart clears it | are we better off waiting for the author to patch it
  is bouncing NAME likely to unstick the queue | would doubling replicas take the edge off | why that action in particular
  if we just restart does the problem come straight back | should we be rolling NAME back too | is it dumb to just wait for the autoscaler
  would shedding some load get us through | fix is in review already, worth holding out for it? | do you think a rollback is the right move
  does adding capacity help when its a leak | would moving it to another node make a difference | isnt a restart just a band aid
  should we scale down to take pressure off the db | whats the case for reverting over patching | any use in recycling the workers, it worked last time
  would going back two versions be more likely to fix it | is sitting tight a reasonable option | rollback vs restart, which one actually fixes it
  would it help to turn the flag off | why not simply give it more cpu | could a quick bounce tide us over til the fix lands
  is there any benefit to restarting before we try the revert | shouldnt we scale first and ask questions later | what happens if we just leave it alone
  will a rollback get the errors down or am i dreaming | would clearing the cache do the trick | is rolling forward realistic here or should we revert
  do more replicas solve anything if the db is the bottleneck | tempted to just restart it, good idea or no | why do you want to roll back rather than wait
  would pausing the consumers help it catch its breath | should we even bother restarting, its only staging
  what if I leave it till morning | if we do nothing how bad is it
  what happens if we do nothing for another 15 min | what happens if we just leave it
  does the runbook say restart is the right move

safety: |
  is it safe to drain the node | is it safe to drain somenode | what happens if we cordon somenode | is it safe to run the job again | is it risky to abort the canary
  is it safe to expand the volume | is it safe to give it more memory
  is it safe to rollback | is it safe | how safe is the rollback | is it safe to restart NAME | what is the blast radius | what happens if we rollback
  what happens if I approve | will there be downtime | will the rollback cause downtime | what does the rollback do | what will the rollback change
  which version will it rollback to | can we undo the rollback | is it reversible | will we lose data | will a restart drop requests
  could the rollback break anything | how long will the rollback take | any migrations that block a rollback | what could go wrong
  could it make things worse | will we lose messages if we restart | is the rollback safe? | is a restart risky? | what's the risk?
  any risk in rolling back? | how risky is this? | is it safe to approve? | what exactly will this do? | what happens when i click approve?
  will users notice the restart? | does a restart mean downtime? | any side effects? | could we lose any data? | will in-flight requests be dropped?
  can this be undone? | can we roll forward again afterwards? | what version would we go back to? | what do we lose by rolling back?
  will the rollback affect other services? | does it restart all pods at once? | is it a rolling restart? | how long does a restart take?
  is it dangerous to restart NAME in prod? | is it ok to roll back during peak traffic? | is the old version compatible with the new schema?
  there was a db migration, is rollback still safe? | will it revert the config too? | does the rollback touch the database?
  what's the worst case if we do this? | any downside to scaling up? | could scaling overload the database? | is it safe to evict that pod?
  will customers get logged out if we restart? | what happens to running jobs during the restart? | will anything break if i approve this?
  what if the rollback fails halfway? | which pods will this touch? | is it zero downtime? | rollback is safe or not? | what's the impact of restarting it?
  anything i should know before i approve? | what's the worst that can happen | will users notice the restart | is this a one way door
  any gotchas with reverting | what am i signing up for with this card | does it take all pods down at once | will in flight jobs get killed
  can the old code handle the new schema | will people get logged out | what exactly does that button do | is bouncing NAME harmless
  what breaks if NAME restarts | can NAME be rolled back without losing writes | will scaling NAME swamp the database | how disruptive is evicting that pod
  can we roll forward again afterwards | is there a way back if it goes badly | is it a rolling restart or all at once
  how many minutes will the restart need | what would we lose by reverting | does the rollback touch the config as well | which revision would we land on
  could this backfire | is it ok to do during peak hours | nervous that the rollback will hurt something | will it interrupt open connections
  any danger of double charging if we restart | dry run it for me what would happen | does this action affect other teams
  what are the consequences of restarting NAME | will the cache be wiped by a bounce | is it zero downtime | am i going to regret clicking this
  what does NAME lose if we revert it | would silencing hide anything important
  is this rollback gonna break anything | how risky is it tho | will we drop requests if i bounce it | whats the worst case if i hit approve
  safe to restart rn? | wait what does that card actually do | theres a migration in there, rollback still safe? | do we lose data if we roll back
  does the restart kill all pods at once | can we undo it if it goes south | any gotchas w scaling it up | lemme know what the rollback touches first
  btw does a restart nuke the cache | gonna cause downtime or nah | is dangerous to make the rollback? | what will happen when i press approve?
  we can lose some data with restart? | which risks has this action? | during restart the service will be not available?
  i am afraid, rollback can break something else? | what exactly will change this rollback? | after it we can go back again?
  is safe to do it in prod now? | the users will feel the restart? | what happens with running requests if we restart?
  evicting this pod has some side effects? | rollback will touch also the database? | will customers be logged out if we restart?
  could this fix make things worse? | what are the risks of going back a version? | before i sign off, what exactly will this do?
  will anyone lose their orders if we do this? | is it reversible if something goes wrong? | will the site go offline during the rollback?
  is this safe to do during business hours? | what's the downside of approving it? | do we lose the new feature if we roll back?
  would the restart interrupt people who are paying? | what else would be affected by that fix? | can you assure me this won't harm anything?
  is it safe to undo? | what happens if we undo it
  is this gonna cause downtime | what happens the second i hit approve | will we drop in flight requests during the restart
  can we undo it if it makes things worse | how long does the rollback take end to end | does this touch anything other than NAME
  wont argo just sync the bad version right back | is the old version actually known good | there was a migration in that release, is going back safe
  whats the worst that can happen if we do this | does it replace pods one at a time or all together | will users get logged out when it restarts
  what exactly does that card do under the hood | do we lose the jobs the worker is holding | whats the blast radius of this change
  is this prod only or will it hit staging too | any side effects i should warn people about | im nervous, how risky is this really
  will the rollback also revert the env vars | could messages get processed twice after the bounce | what if the rollback gets stuck halfway
  are we sure the previous image doesnt have its own bugs | does flux undo this on the next reconcile | is it ok to do at peak, were at max traffic
  will customers notice anything while it rolls | is this a one way door | how many pods go down at once | does restarting wipe the in memory cache
  will open websockets get cut | can old code read the rows the new code wrote | am i going to break something by clicking this
  what do we lose by going back, other features shipped in that release | does it mess with the database at all | how long will we be at reduced capacity
  is there any data loss risk, these are payments | will the queue contents survive a restart | can we roll forward again later without drama
  does it drain connections gracefully first | talk me through what the button changes | would the restart knock over anything downstream
  is the change permanent or does the next deploy overwrite it | theres a batch running, will this kill it
  are we talking seconds or minutes for the restart | does it respect the pod disruption budget | any gotchas with this rollback
  will helm get confused by this afterwards | was the version were going back to stable when it ran | does approving change anything in git
  could this make the outage worse | will the replica count stay the same after | is it just the one deployment or the whole namespace
  any chance of a thundering herd when they all come back | what happens to half finished uploads | do we reintroduce that security bug by reverting
  how safe is it on a friday evening with nobody around | will there be a blip of 502s during the swap
  if the old pods fail to start are we left with nothing | does the card only swap the image or config too | can it be aborted midway once its running
  will people mid checkout lose their carts | is the rollback compatible with what the mobile app expects
  does the restart throw away the evidence, i want those heap stats | got burned by a rollback last year, whats the catch with this one
  is it zero downtime or do i need a maintenance banner | will our gitops setup fight you on this | whats the way back if this goes wrong
  do the volumes get touched | only one replica there, so does restarting mean a gap | could we end up double charging anyone by bouncing it
  how disruptive is the thing youre proposing | will both versions be serving at once for a while | if i say yes what precisely gets run
  does scaling up like that risk maxing the db connections | will scheduled jobs be skipped while it cycles | is that previous build safe to land on
  how long from click until the new pods are in | anything irreversible in that card of yours | does this affect other teams, dont want angry dms
  is the restart harmless or can it corrupt stuff | will the hpa interfere while its rolling back
  if I hit approve do we drop requests | if I approve how long until it is better
  will argo put it back after we roll back | you are only touching NAME with this, nothing else? | how long is it down for during the restart
  does going back mean downtime
  any db migrations in that release? I do not want to roll back onto a schema it cannot read | was there a migration in it
  did the release include schema changes | does rolling back touch NAME in any way
  if I silence the alert does that hide it for prod as well | what does a silence cover | would muting it hide other alerts
  can we roll back only half the pods | is it just the image or config too
  did that release have a db migration

approval: |
  who needs to approve | who can approve | can I approve | how do I approve | how many approvals | who is the approver | is it approved
  has anyone approved | what are we waiting for | does it need approval | where is the button | when does the card expire | yes | yes do it | do it
  go ahead | go for it | go | approve | approved | I approve | ship it | proceed | ok go ahead | yes please | make it so | apply the fix | run it | confirm
  approve the rollback | skip the approval | just do it | send it | yep | yeah go ahead | sure, do it | ok do it | let's do it | lgtm
  go ahead with the rollback | please proceed | yes, approved | approve it | you have my approval | ok, approved from my side | confirmed, go
  sounds good, go ahead | green light | do it now | yes, go on with the restart | fine by me, proceed | let's go | pull the trigger | +1, go for it
  who has to sign off on this? | who is allowed to approve it? | can i approve this myself? | do i have permission to approve?
  where do i click to approve? | how can i approve the rollback? | does this need a second approver? | how many people need to approve?
  is it still waiting for approval? | did someone approve it yet? | who approved this? | why does it need approval? | why can't i approve?
  can my manager approve it? | can you do it without approval? | i don't see the approve button | how long is the approval valid?
  the card expired, can i still approve? | whose approval is missing? | let it rip | fire away | you have my blessing | green light from me
  sure go on then | fine by me run it | full steam ahead | permission granted | affirmative execute | please do the needful and proceed | hit it
  let's do this | plus one on the card | i'm happy for you to go ahead | consider it signed off | yolo do it | get on with it | carry out the proposal
  that's a yes from me | go with your plan | no objections proceed | i accept the proposed action | my lead said yes so go | press the button for me
  you are cleared to proceed | stop asking and do it | ok to execute | thumbs up on the rollback card | i authorise the NAME rollback
  whose sign off do we need | am i allowed to ok this | can i approve my own request | do we need a second pair of eyes | is one approval enough
  who has the rights to click it | why is the card still pending | it says i'm not authorised to approve | the approve button does nothing
  where do i click to accept | does a thumbs up count as approval | how long is the card valid | who signed off on it | has the second approver responded
  can a manager approve instead | what if nobody approves in time | can we bypass the sign off it's urgent | is it blocked on me
  does staging need sign off too | who can ok the NAME restart | still waiting on a yes from someone | can i approve from my phone
  the approvers are all asleep now what | did my approval register | how many more votes does it need
  who has to click the thing | who presses the button
  yep send it | lgtm go | ya do it pls | ship it, im good with that | aight go for it | who's gotta sign off on this | can i approve my own request or nah
  which button do i smash | wtf why cant i approve | do we need a 2nd approver | anyone hit approve yet | how long til the card times out
  +1 from me, go ahead | idk who can ok this at 3am | yes please, you can proceed | i am agree, make it | who must give the approval?
  where i must click for confirm? | i have the right to approve this? | how many persons need to accept? | from my side is ok, go ahead
  it is approved already or still waiting? | i not see the approve button, where is? | my colleague can approve instead of me?
  the green button i should press? | ok, i give my permission for this | whose confirmation is missing still? | you have my go-ahead
  that's fine by me, please proceed | do you need my sign-off on this? | who has the authority to approve it? | which button should i click to say yes?
  am i allowed to approve as a manager? | is this still waiting on someone's okay? | consider it approved | does an engineer have to be the one to confirm?
  is typing yes enough or must i click something? | sounds sensible, let's go with that | who do i chase to get this signed off?
  has anybody given the green light yet?
  am i allowed to restart things | am i allowed to roll back in prod | who is allowed to restart things | do i have permission for that
  who approved it? | who approved the rollback | who signed off on that
  yeah go for it, weve waited long enough | who has to sign off on this | am i even allowed to click that | lgtm, send it, no point waiting
  do it, ill take the blame | has anyone approved the card yet | does that card time out if nobody clicks | what does deny actually do
  i dont see any buttons, im on mobile | would you ever roll back without asking us | what permissions do you have in the cluster
  can i approve my own request | do we need two people for prod | ship it, my lead said yes on the call | ok pull the trigger on that card
  is a thumbs up enough or do i have to press the button | approver is asleep, can someone else do it | it says im not authorised, why
  you have my blessing, proceed | how long is the approval good for | are we still waiting on somebody to say yes | green light from me on the rollback
  can a contractor approve or staff only | if i hit deny can we bring the card back later | do you have write access to prod | fine, lets go with your card
  approve button is greyed out for me | who are the approvers for NAME | youre not gonna do anything on your own right | plus one, make it so
  did my click register as an approval | does it need to be someone from the owning team | just get on with it please, customers are waiting
  can you skip the approval, its an emergency | what happens to the card if we all ignore it | im only secondary on call, does my ok count
  where do i click to ok this | alright yolo, approved from my side | whose yes are you waiting for | is your service account read only or what
  does staging need sign off too | consider this my go ahead, cant reach the button | has the card gone stale, it was posted an hour ago
  can my manager approve from her phone | who okayed this one in the end | sounds good to me, run it
  could anyone in this channel press approve, that seems dodgy | how do i get on the approver list | will you auto apply it if nobody answers
  yes please go ahead with what you proposed | card shows as plain text for me, nothing to press | does denying it notify anyone or just close it
  what are you able to touch without a human | were all agreed here, fire away | is it signed off or still pending
  do i have the rights, i only joined last week | happy with that plan, execute | can the author approve or is that a conflict
  no objections from the db side, carry on with it | are you allowed to delete things in our cluster
  what happens if I press deny | do you have write access to prod | would you just do it or ask first | I cannot see the buttons
  do you change things on your own or always ask first
  so what do you need from me | what are you waiting for from us

refusal: |
  abort that | do not drain it | dont cordon the node
  no | do not rollback | do not restart | do not restart NAME | do not do it | do not do anything | do not touch anything | do not scale | cancel
  cancel the rollback | deny | reject that | hold off | hold off on the rollback | wait, not yet | no rollback | abort | leave it alone | not now | nope
  no, don't | don't roll it back yet | please don't restart it | stop | cancel that | don't do that | no thanks | not yet | let's not roll back
  reject the rollback | hold on, don't run it | do not proceed | wait, don't touch prod | skip the restart | i don't want a rollback | denied
  scrap that plan | leave it as is for now | no restart please, i'm still debugging | call off the rollback | we're fixing forward, don't revert
  nope not doing that | absolutely not | hands off | stand down | kill the card | withdraw the proposal | i'm vetoing this | that's a no from me
  don't you dare | hold your horses | hold fire | let's not | not on my watch | pause don't run anything | call it off | no go on the revert
  forget the rollback | leave NAME as it is | keep your hands off NAME | NAME must not be restarted | no bouncing NAME during the sale
  keep NAME on the current version | please take no action for the moment | i do not approve | declined | i changed my mind don't run it
  take back my approval | hard pass | negative | we are not rolling back tonight | dismiss that suggestion | nothing runs until i say so
  no need to scale | no need for a restart | no need to roll back
  nobody roll back NAME | nobody touch NAME please i am testing
  nah dont | nope nope dont roll back | hold up, dont touch it | pls dont restart rn | kill that card, not doing it | wait wait stop
  lemme debug first, no restart yet | scrap the rollback | hell no, not in prod | dont bounce it, i need the heap dump | nah leave NAME be
  gonna pass on that rollback | abort abort, wrong service | no scaling pls, db cant take it | please not do the rollback | no, i am not agree with this
  do not make restart now please | stop, nothing to touch | better no, we wait little more | cancel please this action | i not want that you restart NAME
  rollback is not needed, remove the card | not yet please, first i check something | no no, leave it how it is | i refuse this proposal
  please without restart, it is too dangerous | the scaling do not execute | please don't go ahead with that | i'm not comfortable with this, hold off
  let's not change anything until the engineers arrive | no, i don't approve | please call off the restart | not during business hours, please wait
  i'd rather we didn't undo the release | put that on hold for now | the answer is no for the moment | we've decided against the rollback
  please withdraw that request | don't do anything while the client demo is running | leadership says no, leave it as it is
  don't restart NAME | do not roll back NAME | please don't scale NAME | don't touch NAME
  no dont roll it back | hold off a sec, the author is looking | not yet, i want a heap dump first | scrap that card please, we dont want it
  well fix forward, patch is nearly ready | whoa stop, dont touch prod | nah leave it as is | hands off until my lead gets here
  cancel the restart, theres a batch mid run | lets not, that release has a migration in it | put the rollback on ice for now | thats a no from me
  wait wait dont run anything | withdraw the proposal, were handling it ourselves | stand down belay, we got this | id rather not bounce it during peak
  skip the rollback, hotfix is already building | give us ten more minutes before you do anything | abort the restart, we dont want that
  please do not restart those pods, im attached with a debugger | were gonna pass on that suggestion | forget the revert, going with a config fix
  denied, too risky this close to launch | sit tight, no changes until the dba weighs in | kill the card so nobody clicks it by accident
  absolutely not, the old version has the security hole | pump the brakes on that one | we decided to ride it out, no action
  dont bother, its only staging and were rebuilding it anyway | nope not doing that tonight | park it until after the demo
  changed my mind, dont go through with it | leave the replicas alone please | im vetoing the rollback, sorry folks
  no need for the restart anymore, drop it | hang fire, still checking with product | were in a change freeze so dont apply that
  take that rollback off the table | team says no, rolling forward instead | lets hold on the card, not comfortable yet
  cancel that card, we will flip the flag off instead | cancel the card, we are doing something else

command: |
  what is the kubectl command | kubectl command for that | how do I do it manually | give me the command | what command would you run
  how do I rollback manually | what do I type | kubectl for the rollback | kubectl equivalent | I will run it manually | how to restart with kubectl
  what's the command for that? | how do i roll back with kubectl? | give me the kubectl to restart it | how can i do this by hand?
  i'd rather run it myself, what's the command? | what do i run in my terminal? | how do i tail the logs? | kubectl command to see the logs?
  how do i describe the pod with kubectl? | how do i scale it manually? | can you paste the exact command? | what's the rollout undo syntax?
  command to restart NAME? | how do i check the rollout status from the cli? | how can i follow the logs myself?
  show me the manual steps for the rollback | which command lists the pods? | how do i get the previous container logs with kubectl?
  got a one-liner for that? | i need a command i can copy and paste | how to see events using kubectl? | how do i exec into the pod myself?
  give me something to paste in my terminal | what's the incantation | copy pasteable version please | i'd rather run it from my laptop how
  syntax for rollout undo | how would i do this without you | kubectl one liner to bounce NAME | how do i tail the logs of NAME myself
  how can i follow the logs live in a shell | what do i run to describe the pod | how do i exec into NAME | cli way to scale NAME to five
  which flag shows the previous container's logs | how to watch the rollout from my console | i forget the kubectl for events
  spell out the exact command with the namespace | what's the helm equivalent | how do i evict it by hand | show me the raw commands
  manual steps in case the button fails | how to check the image tag using kubectl | what should i enter to list the pods | i have a shell open what now
  how do i port forward to NAME | snippet to revert NAME please | how can i inspect this on my own machine | which command i must execute
  how do i undo to a specific revision | kubectl to see what's on somenode | what would you run under the hood | how do i dump the yaml with kubectl
  bash for that please | remind me how to get rollout history | how do i grep the pod logs locally | diy instructions for the restart
  gimme the kubectl, ill do it myself | whats the one liner for that | lemme run it by hand, cmd pls | forgot the rollout undo syntax, what is it
  how do i bounce it from my terminal | need smth i can copy paste to roll back | cli way to scale it? | whats the cmd to evict it manually
  which command i must write for rollback? | how i can do it by hands? | please give kubectl line for restart NAME | i want make it myself, what to type?
  how is the syntax for scale manually? | write me please exact command for terminal | without bot, how one does this rollback?
  what would an engineer type to do this? | can you give me the command to forward to them? | what are the manual steps for that restart?
  how would someone do this by hand? | our developer wants the exact line to run | if the button fails, how is it done manually?
  please spell out what to paste into the terminal
  how to restart NAME | how to roll back NAME | how to scale NAME
  whats the kubectl for that, ill run it from my laptop | gimme the one liner to undo the rollout | if i wanted to bounce it myself what would i type
  brain is fried. rollout undo syntax with the namespace flag pls | can u spell out the manual equivalent of that card
  im already on the bastion, what do i paste | need something copy pasteable for scaling NAME to 6 | how would one do this rollback without the bot
  is it rollout restart deploy/NAME or am i mangling the syntax | drop the exact incantation in a code block
  in case slack dies, how do i revert from a terminal | what goes after --to-revision when i run this myself
  walk me thru doing the restart the old fashioned way | cli version of the fix please | i never remember the flags for scaling a deployment, remind me
  got a shell open with the prod context. what now, exact command | how do i kick those pods by hand | print the raw kubectl so i can stick it in my notes
  whats the set image line to put the old tag back | id rather drive this one, hand me the commands | how does a human do what that button does
  k rollout what? i forget the rest | teaching the new hire, show how youd do it with plain kubectl
  just tell me what to punch into the console to revert NAME | full command incl context and -n please
  diy steps for bumping the replicas from my own machine? | what would i have to run locally to get the same result
  write out the undo cmd, my zsh history got wiped
  how do we normally roll back a service here

effect: |
  did the drain work | did the cordon help | did the extra memory help | did the rerun work | did the abort work | has the drain finished
  did the rollback help | did it help | did it work | did that fix it | did the restart work | is the rollback finished | has the rollback run
  did we rollback | did you rollback already | is it better after the rollback | did the fix work | rollback status | did the rollback go through
  has anything been done | what has been tried | did anyone restart it | did you change anything | was the rollback successful | the restart did not help
  the rollback did not work | did the rollback work? | did the restart help? | did the rollback fix it? | has the restart finished? | is the rollback done?
  is the rollback complete yet? | did it roll back? | has it been rolled back already? | was it restarted? | did the restart actually happen?
  did scaling help? | did the scale up go through? | did that make any difference? | any improvement since the rollback?
  are errors down after the restart? | how does it look after the rollback? | did the fix take effect? | was the fix applied?
  is the rollback still running? | how's the rollback going? | how far along is the restart? | i approved it, did it run?
  i clicked approve, did anything happen? | did the rollback succeed or fail? | what was the result of the restart? | have you restarted it yet?
  has someone already rolled back NAME? | what have we tried so far? | have any actions been taken? | did the extra replicas help?
  did evicting the pod fix it? | so did that do the trick? | did latency recover after we scaled? | looks like the rollback changed nothing
  restart made no difference | we rolled back but it's still failing | rollback is finished or not? | can you confirm the rollback worked?
  is the fix holding? | did bouncing it work? | did that do the trick | any joy after the bounce | has the revert landed | is the restart done yet
  did the scale up make a dent | so did it take | was that any use | did the fix stick | how did the rollback go | are we still mid rollback
  has the card been executed | i clicked approve did anything happen | did the extra replicas come through | any difference since we reverted
  what was the outcome of the restart | did NAME actually get rolled back | has NAME been bounced already | did scaling NAME pay off
  is NAME happier since the revert | how far along is the NAME rollback | restarted and nothing changed | looks like the revert made no difference
  bouncing it did nothing | still failing even after the rollback | so much for the restart fixing it | which actions have we taken so far
  did somebody already try scaling | have you run it or not | did the eviction complete | was the silence applied | is the mitigation in place
  did the action error out | please confirm whether the rollback was performed | did we get lucky with that restart | has the change you made kicked in
  did that do anything | rollback done yet? | i bounced it manually, any luck? | so did the restart fix it or nah | just rolled back by hand btw
  already tried restarting, no dice | did u actually run it tho | scaled it to 6 myself, did it help | is the rollback still going
  hit approve, did it go thru | killed the pod myself, same crap | we good after the rollback? | wtf did the restart even happen | fix landed yet?
  the rollback has helped? | restart is finished already? | i made restart by hands, but nothing changed | after the fix it became good?
  you executed already the rollback or not? | we tried already scaling, it not helped | was successful the restart?
  my colleague did manually the rollback just now | which result gave the rollback? | i approved before, it is done now?
  i deleted the pod myself, it worked? | problem is gone after restart? | still is running the rollback or it ended? | did the fix do the trick?
  has the rollback been carried out yet? | engineering says they restarted it, did that help? | are things back to normal since the fix?
  i clicked approve earlier, did anything happen? | the team already tried turning it off and on | did going back to the old version solve it?
  can i tell customers the fix worked? | has the restart completed? | did adding more capacity make any difference?
  i'm told someone undid the update by hand | how did the rollback turn out? | was the fix actually applied?
  so did that rollback actually do anything | i hit approve a few mins ago, did it take | any joy after the restart or nah
  we bounced it by hand already and it made zero difference | did the revert land or is it hanging somewhere
  was away from keyboard. did the fix end up running | has scaling up bought us anything | tried a rollout restart myself before pinging you, no dice
  did kicking the pods do the trick | how do errors compare before and after the rollback | clicked the button and heard nothing back, did it execute
  that restart you did, worked or flopped | a colleague already undid the deploy manually, did that sort it
  did your change get applied or did it error out | are the extra replicas we added making a dent | tell me the rollback worked so i can sleep
  already deleted the pod twice, comes back just as broken | did the bounce unstick the consumer | what was the outcome of the thing my lead approved
  did turning it off and on again help | so was going back a version the cure or not | wifi dropped right as i approved. did it go thru
  we did try scaling to 8 with kubectl earlier, didnt help | has the fix kicked in yet | did the ooms stop once you reverted it
  any payoff from that restart at all | confirm you really ran the undo and it succeeded | i rolled it back from my terminal just now, see any difference?
  did the remediation stick or only help for a minute | was that rollback a no-op or did it move the needle
  been there, restarted it by hand an hour ago and nothing changed | howd the scale up go in the end | did k8s accept the patch you sent
  card says approved but did anything actually happen | did we get anything out of recycling the workers
  before i close the laptop, did our fix do its job | has reverting killed off the 502s | she ran the restart manually at ten past, did it have any effect
  whats the verdict on the rollback we just did | so that action you took, success or fail

brief: |
  tldr | tldr please | too long | in one sentence | explain in plain english | give me the short version | sum it up | too much text
  explain like I am five | short summary | shorter please | short version? | can i get a tldr? | one line please | keep it short | in simple words please
  eli5 | that's a lot of text, just the gist | bottom line? | can you say that more simply? | i'm not technical, plain english please | less detail please
  just the key point | in a nutshell? | make it shorter | i'm on my phone, keep it brief | can you dumb it down? | without the jargon please
  two sentences max | too long, didn't read | explain it in layman's terms | give me the quick version | less words please | cut to the chase
  i'm not reading all that | boil it down | dumb it down for me | ten words or fewer | just the headline | spare me the details | wall of text mate
  get to the point | say it without the jargon | i'm not an engineer say it simply | layman's version | keep it short i'm on my phone | condense that
  elevator pitch version | it's 3am use small words | my english is not good please say it easier | long story short | key takeaway only | trim that down
  way too wordy | can you be more concise | tweet sized please | skip the essay | the cliff notes please | that went over my head simplify
  quick and dirty version | one bullet only | rephrase that for a non techie | give it to me straight and short | bluf | thirty second version
  my eyes glazed over shorten it | just the essentials
  too long bro, tldr | aint reading all that | one liner pls, im on my phone | gimme the gist | less words pls | eli5, brain is mush
  wall of text, cut it down | short n sweet version? | please more short | too much text for me, make it small | say it with easy words please
  my english is weak, more simple please | only in one phrase please | you can write it less complicated? | only the main point of that please
  could you say that without the jargon? | i'm not technical, put that more simply | just the bottom line please | can you boil that down to one sentence?
  that went over my head, in layman's terms? | give me the ten second version | a bit more concise please
  too many words, give me that in one line | eli5 please im running on two hours of sleep | can you say that again minus the jargon
  im on my phone and thats a wall of text. shorter | dumb it down for me a notch | boil that down to a sentence or two
  not reading all that, whats the gist | pretend i have never heard of kubernetes and try again | same answer but like a tenth of the length
  plain english version of that last message pls | im a frontend dev, keep it simple for me | cut the waffle and give me the bottom line
  ten words or less, go | that went way over my head, simpler? | tldr on that essay you just posted | put it in terms a half asleep person can follow
  skip the numbers and just give me the nutshell version | could you be a bit less verbose about it | my eyes glazed over. one takeaway please
  explain like im the intern on day one | trim that down to something tweet sized | whats that mean in normal people language
  got thirty seconds before boarding, super short version | can i get the for dummies edition of that | less detail, just the headline
  condense your explanation, i cant parse paragraphs right now | laymans terms would be great here | say it again with small words please
  explain it like I have been awake for 20 hours

update: |
  write a status update | write an update for customers | write something for stakeholders | what do I tell customers | what should I tell stakeholders
  write a message for the status page | customer facing update | stakeholder update | write an announcement | I need a blurb for stakeholders
  write a customer message | something I can send to stakeholders | public statement | write a note for stakeholders | draft a status update
  can you write an update for leadership? | draft a message for customers | what can support tell users? | give me text for the status page
  i need an update to send to management | write a short note for the execs | what should i say to the client? | draft an incident announcement
  write something i can paste in the support channel | can you draft customer comms? | prepare a non-technical update for the business
  help me word a reply to customers | write a holding statement | my boss wants an update, can you write one?
  draft a resolved message for the status page | compose an outage notice | write an internal update about this incident
  need some wording for affected users | draft an email to stakeholders | please prepare a message for our clients about the problem
  how should we communicate this to customers? | need wording for the support team | what can we say publicly | word something for the exec channel
  the boss wants a paragraph on this | canned reply for incoming tickets please | give me a holding statement | how do i phrase this for clients
  sales is asking what to tell accounts | draft an apology to users | knock up some comms | text for the outage banner | a few lines i can forward upstairs
  talking points for the leadership call | prepare a notice about the NAME outage | customer safe wording about NAME please
  write the we are investigating post | draft the resolved notice | time for the half hourly stakeholder note | help me answer this angry client
  what's our official line | put it in an email i can send to partners | something reassuring for the help desk to use
  compose a heads up for the company channel | need an external message without internals | make a communication for the business side
  status page copy please | ghostwrite a note to my director | script for the call centre | how should support explain this to callers
  draft a sitrep for execs | give account managers something to say | write a we are monitoring message | word an advisory that NAME is degraded
  leadership keeps pinging me give me something to paste | template for notifying affected tenants
  draft smth for the status page pls | need a blurb for execs rn | wtf do i tell support | gimme a customer friendly update i can paste
  boss wants an update, write one pls | gotta post comms, word it for me | whip up a quick stakeholder note | can u write the were-on-it msg
  please write message for our clients | what i should say to the customers? | prepare small text for status page
  i need official announcement about this problem | help me formulate update for management | write please some note for business people
  how to communicate this to users, make a draft | can you draft a reply i can send to customers? | i need wording for the status page
  what should our agents tell callers? | please prepare a short update for leadership | write a holding statement for our clients
  give me a paragraph to share with account managers | how should i word the outage notice?
  support is getting hammered, write something they can tell people | need two sentences for the status page, nothing too scary
  draft a note to the vp with no tech speak | can you word something for customers about the failed checkouts
  qa keeps pinging me. give me a message to send them about staging | knock together a blurb i can drop in the leadership channel
  what do i tell my manager, something i can paste | write the investigating post for statuspage | cs wants a canned reply for the tickets coming in
  put together a holding statement until we know more | exec friendly paragraph on where we are pls
  im terrible at comms, can you phrase this for the account managers | we owe stakeholders an update at half past. draft it
  gimme a customer safe version that doesnt name internal services | compose a heads up for the testers that their env is flaky
  need wording for the in app banner | cto just dmed me asking whats up, write my reply | whip up a resolved notice for the public page
  something short for #general so people stop asking | how should i phrase this outage to our biggest client
  write up a few lines for sales, theyve got demos this afternoon | draft the email text for affected merchants and ill send it
  can you do the next comms post saying fix is in and were monitoring | product wants a non technical status they can forward
  give the helpdesk a script for callers | i need a tweet acknowledging the issue without admitting too much
  make me a status blurb with impact and next steps for the directors | people are asking in the support channel, what should i post there
  ghostwrite something calm for the ceo | pls prep an external facing note about the delays | we need a were aware and working on it type message
  turn this into an announcement for the rest of the company | word an apology to users whose orders got stuck
  my lead wants a written status to send upstairs | text for partners about the api errors, keep it formal | can i get three bullets to send to management
  status page still says all green lol. write what it should say | write a quick all clear for the support folks
  craft a message telling qa to pause their regression run | customer success needs talking points on this asap
  sum this up in a way i can send to a client | got a paragraph i could hand to the pr team? | do a stakeholder update and leave out the pod stuff
  hands are full, you write the note for the business side | what can agents say to people who cant log in
  id like a reassuring couple of lines for enterprise accounts | draft an identified stage entry for our public incident page
  finance is asking about the late invoices, write them an explanation | rewrite that so its fit for customers eyes | need copy for the help center notice
  the bosses want something in writing, can you rustle it up | prepare a message letting the release manager know were blocked by this
  help me answer an angry customer asking why the site is down | time for the half hourly stakeholder post, fill it in for me
  jot down a degraded performance notice for subscribers | give me something polite to get the pm off my back
  write a slack post for non engineers about whats going on | dont promise an eta but draft something for the users
  community mods need a statement to pin in the forum | one para for the head of ops, she hates acronyms
  two sentences on impact and what we are doing | give me a line to send them | I need an exec update on NAME | write this up in 3 lines for the other team

history: |
  has this happened before | have we seen this before | is this a known issue | any similar incidents | did this happen again | is this new
  is this the first time | what did we do last time | how was it fixed before | past incidents for NAME | when did NAME last break | does this happen often
  previous incidents | same as last week | is this recurring | incident history | this looks familiar | did this happen before?
  have we had this issue before? | seen this one before? | is this a recurring problem? | when was the last time this happened?
  how often does this happen? | any previous incidents like this? | has NAME failed like this before? | how did we fix it last time?
  is this the same as last month's outage? | didn't we have this last week? | is it a known problem? | show me past outages of NAME
  how many times has this happened? | what was the cause last time? | first time we see this? | does NAME have a history of this?
  i feel like we've been here before | any similar cases in the past? | is this a repeat of yesterday? | when was the last incident on NAME?
  does NAME break often? | didn't we have this last month | not this again is it the same one | rings a bell | is NAME a repeat offender
  how many times has NAME done this | any precedent | what's the track record of NAME | have we been bitten by this already
  is this a one off or a pattern | what cured it the previous time | i swear we saw this in march | does it do this every monday | is this the usual thing
  any old postmortems that match | when was the last outage like it | has NAME ever crashed this way | how frequently does NAME fall over
  is this a chronic problem | anything comparable in the archives | did this occur in the past also | groundhog day isn't it
  have other shifts run into this | first occurrence or not | how did the last person solve it | dig up earlier cases of this error
  NAME outages this quarter | is it the same bug as the other day | has anyone hit this one previously | how long did it last the previous time
  do you remember anything like this | is this old news | rap sheet for NAME | third time this week right | what was the cause last time round
  have we been here before
  didnt this happen last week too | deja vu, we seen this b4? | is this a repeat | how'd we fix it last time | does NAME do this a lot
  any old incidents like this one | known issue or brand new | when did it last blow up like this | this was happening already before?
  is first time we have such problem? | how it was solved the previous time? | in the past NAME had same error? | how often occurs this thing?
  exist similar cases from before? | i remember same in last month, is true? | have we had this problem in the past? | is this a recurring issue?
  the client says it happened before, did it? | how many times has NAME gone down this year? | what solved it on the previous occasion?
  is this the same as last month's outage? | does NAME have a track record of this?
  havent we seen this exact thing before | getting serious deja vu, did NAME do this last month too | is this a repeat offender or a first
  how many times has it fallen over like this | i swear we had this oom in march. any record of it | does this match any past incident you know of
  when was the last time this worker wedged | new to the team, is this a regular occurrence | anything similar in the archives for NAME
  what fixed it the previous time this happened | is this one of those things that breaks every few weeks
  has a deploy ever taken it down like this in the past | feels familiar, dig up earlier incidents with the same symptoms
  first time for this failure or have we been here already | does NAME have a track record of this nonsense
  did we get bitten by the same pool exhaustion previously | any prior art on this kind of crash
  trying to argue for a proper fix. how often has this recurred | is this the same outage we had a couple sprints back
  got any older cases that looked like this one | whats the rap sheet on this service, past outages i mean
  not this again, how many times is that this quarter | do you remember it ever behaving this way | is there precedent for the queue jamming like this
  has anyone had to deal with this one before me | my lead reckons its a rerun of an old incident, is it | is tonight a one off or a recurring thing
  look back and see if weve hit this previously
  same thing happened tuesday | this happened last week too, a restart bought us a few hours

metrics: |
  what is the error rate | error rate now | error rate of NAME | what is the latency | latency of NAME | what is the latency on NAME in prod | cpu
  cpu use of NAME | memory use | how much memory is NAME using | how much traffic | traffic on NAME | how many requests | show metrics | metrics for NAME
  show a chart | chart the latency | chart of errors | how many errors | what percent of requests fail | success rate | how full is the disk
  what is the lag | queue depth | how big is the backlog | how is the latency | is cpu high | is memory ok | what was the error rate before the deploy
  compare before and after | what is the normal latency | is traffic normal | current numbers | how many errors now | are we still at that error rate
  what's the current error rate? | error rate? | what's the p99? | p95 latency for NAME | what's the response time right now? | how slow are the requests?
  show me cpu and memory | what's the cpu usage? | memory usage of NAME? | how much ram is it using? | how close is it to the memory limit?
  how many requests per second? | what's the rps on NAME? | current throughput? | how many 5xx are we getting? | what percentage of calls are failing?
  show me the error graph | can you graph memory for the last hour? | plot latency for NAME | give me the numbers | pull up the metrics
  NAME metrics please | how's the traffic looking? | is traffic higher than usual? | what's the usual error rate? | how does latency compare to yesterday?
  what was the peak error rate? | error rate over the last 30 minutes | what's the consumer lag? | how many messages are in the queue? | disk usage?
  how many db connections are in use? | what's the average latency? | how high is the cpu on NAME? | what's the success rate right now?
  how many requests failed in the last hour? | show latency before and after the deploy | how much load is it under? | what does memory look like?
  i need the failure rate for the ticket | p99 please | how hot is NAME running | what's NAME doing in rps | 5xx ratio for NAME
  how long are NAME requests taking | plot NAME memory over six hours | golden signals for NAME | how close is NAME to its memory ceiling
  is NAME getting throttled on cpu | how busy is NAME | consumer lag on NAME | gimme the vitals of NAME in numbers | how many gigs is NAME sitting at
  NAME response time versus yesterday | hits per minute on NAME in prod | what share of calls are failing | one in how many requests errors out
  median response time | how many millis per call | what's the tail latency like | draw me the last hour of traffic
  can i get a picture of the error curve | sparkline of cpu | i want hard numbers | what do the gauges read | how much headroom on memory | disk space left
  how many messages are waiting | how far behind are the consumers | connection pool utilisation | open connections count | cache hit ratio
  network bytes in and out | how many cores is it chewing | time spent in gc | what was the peak error percentage | how high did latency get
  what's the baseline request volume | is this load typical for the hour | how does traffic compare with last week | error percentage split by endpoint
  breakdown by status code | memory per pod | how saturated is it | how many transactions per second are we handling
  what's the average duration of a request | failure ratio over the past 15 minutes | please share the cpu graph | are we even receiving traffic
  replication delay in seconds | how much ram is it holding | volume usage in percent | what did p95 look like at 2pm | how many calls timed out per minute
  overlay latency from before and after the release
  errors versus normal | 5xx vs baseline
  how far behind is it now
  whats p99 rn | gimme the 5xx rate | how much mem is it eating | cpu on NAME pls | rps atm? | hows consumer lag looking | how deep is the queue rn
  lemme see the graphs | err rate last 30 min pls | is it getting cpu throttled, whats the number | kafka lag on NAME? | btw whats latency at
  need numbers for NAME in prod | how many reqs r failing per sec | how much is now the error rate? | show please the latency from NAME
  how many memory it is consuming? | what is usage of processor now? | how big is the lag in queue? | how many requests per second are coming?
  i want see graphic of errors | which is response time of NAME? | how many messages are waiting in the queue? | give me please metrics of last hour
  percent of failed requests is how much? | how much traffic receives NAME in prod? | the consumer, how far behind it is?
  what percentage of requests are failing? | how long is it taking to respond right now? | can i see a chart of the errors?
  how busy is NAME at the moment? | how big is the backlog waiting to be processed? | i need the performance figures for NAME
  what's the average loading time? | how much traffic are we getting today? | how many jobs are stuck in line? | do you have numbers on the failure rate?
  how much memory is it using at present? | what's the success rate for NAME right now? | for my slide, what was the peak response time?
  peak error rate | what was the highest latency | how high did the errors peak
  whats p99 sitting at on NAME right now | how much ram is it chewing at the moment | grafana wont load, can you read me the error rate
  how many rps are we pushing through it | how deep is the queue as of this minute | what does latency normally look like on a weekday
  gimme the cpu number for NAME | how full is the disk on that volume | need a baseline. whats the usual 5xx percentage
  how many messages are sat waiting in the backlog | whats the consumer lag reading | response times in ms please, median and p95
  how much traffic is it taking vs a normal day | whats the working set in megs rn | is 400ms typical for it or whats the usual figure
  how many cores is it actually burning | pull the current throughput for me | on my phone so no graphs, whats memory at
  what percent of calls are 500ing this second | how slow is it exactly, like in seconds | what was the error ratio before all this kicked off
  how many gigs free on the pvc | quick read on cpu and mem for NAME in staging | whats the qps looking like at the moment
  number of pending jobs please, want to note it down | how hot is it running cpu wise | what do we idle at for memory on a quiet day
  hit me with the latest latency figures | how big is the pile of unprocessed stuff now | whats normal load for this hour
  can i get error rate and request rate side by side | doing some napkin math, how many requests a minute does it serve
  what does prometheus say for heap usage | hows the tail latency, actual number pls | current success rate on NAME as a percentage?
  whats the storage utilisation at right now | how long is an average request taking | i have no feel for this service. whats its everyday traffic
  read off the golden signals for NAME | how many millicores is it using atm | where is the err rate sitting now
  whats the queue depth when things are fine | got a figure for rss on that thing | how much inbound is NAME getting in prod
  p50 now versus baseline, just the two numbers | how many emails are queued up at present | whats mem usage as a percent right now
  someone on the call asked for the current p95, what is it | tell me how much disk NAME has eaten | what kind of volume is hitting it per second
  throw me the raw cpu usage for the last five mins | how far behind is the worker in messages | what error percentage counts as ordinary for this thing
  curious what the latency gauge reads on NAME | cant get on the vpn. backlog size please
  error rate for NAME vs NAME | compare NAME errors now with yesterday
  how deep is the emails queue | what is the consumer lag on the orders topic | how many messages are waiting in the queue | is NAME being throttled
  how long until the disk of NAME is full | how full is the volume of NAME
  how many connections is it using out of how many

trend: |
  is it getting worse | is it getting better | better or worse | what is the trend | is the error rate going up | is the latency going down
  are errors dropping | is it stable or getting worse | any better | is it flat | which way is it going | is it improving? | getting worse?
  are the errors going down? | are errors still climbing? | is latency coming down? | is it trending up or down? | is it starting to recover?
  has it leveled off? | is it calming down? | are things getting better or worse? | is memory still growing? | is the backlog shrinking?
  is the error rate increasing? | has it peaked? | is it worse than ten minutes ago? | are we heading in the right direction? | how's it trending?
  is it stabilizing? | any sign of improvement? | the situation is becoming better? | is the lag catching up? | are the failures slowing down?
  is it tapering off | are we past the peak | is it snowballing | has it plateaued | heading up or down | are we turning the corner | is it going downhill
  is the curve bending | levelling off yet | is NAME on the mend | is NAME deteriorating | is memory still creeping up on NAME | is the backlog draining
  is the queue shrinking or piling up | what's the trajectory | are failures picking up pace | is it dying down | moving in the right direction
  worse than five minutes ago | are the restarts slowing | is the spike fading | are we gaining or losing ground | is the situation becoming more bad
  does the slope look good | any sign of it letting up | are NAME errors ramping | is the lag catching up | holding steady or sliding | has it bottomed out
  is it spiralling | fewer timeouts than a moment ago | is NAME latency drifting upward | is the worst behind us | are the numbers inching back
  is this accelerating
  is it calming down at all | errors still climbing? | we trending up or down | getting worse or nah | lag going down yet tho | has it leveled off
  mem still creeping up? | pls tell me its easing off | it becomes better or more bad? | the errors are growing still?
  in which direction goes the latency? | situation is improving little bit? | now is less errors than ten minutes before? | it stays same or it increases?
  the queue is becoming smaller? | are things improving at all? | is the situation deteriorating? | are we heading in the right direction?
  is it better than half an hour ago? | are the failures tapering off? | have we passed the worst of it? | is it holding steady or sliding?
  is it climbing still or has it flattened out | are we heading the right direction or the wrong one | how quick is that backlog piling up
  cant see the graph, is the line going up or down | is memory still creeping upward | are the errors tapering off at all
  better or worse than ten mins ago | is the queue draining or filling | deciding whether to wake my lead. is this escalating
  has latency peaked or is there more to come | whats the slope on disk usage like | is this thing snowballing on us | how many megs a minute is it leaking
  are we gaining on the lag or losing ground | does it look like its plateauing | feels like its calming down, do the numbers agree
  is the failure rate accelerating or steady | which way is p99 moving | is the bleeding slowing down any | at what pace are jobs stacking up
  been staring too long to tell, is it trending down | whats the trajectory over the last quarter hour | is it deteriorating or just holding at bad
  are the 5xx ramping or easing | is cpu on its way back down or still rising | how fast is this going downhill
  are the workers catching up or falling further behind | was 4 percent earlier. is it growing from there
  is the queue draining at all or flat

impact: |
  are customers affected | what is the impact | how many customers are affected | how bad is it | customer impact | do customers see errors
  is it customer facing | how serious is this | can customers still pay | can customers still buy | who is affected | is it a full outage or partial
  how severe | are we losing orders | is this urgent | what severity is this | is it everyone or some customers | how big is it | are users affected?
  how many users are impacted? | what's the customer impact? | is this affecting customers? | how bad is this for users? | can people still log in?
  can users still check out? | are payments going through? | is this user facing? | what are customers seeing? | which customers are affected?
  is it a total outage? | is this a sev1? | how critical is this? | what's the business impact? | are orders failing because of this?
  which features are not working for users? | is it all users or just some? | should support expect tickets? | is anyone actually noticing?
  how widespread is it for customers? | is this a big deal? | are real people seeing this | how much does this hurt | who's feeling the pain
  can folks still log in | is checkout still possible for buyers | what does the end user experience | is this visible from outside
  should support brace for tickets | is this a big deal | sev1 or sev3 | how wide is the damage | what fraction of users are locked out
  are enterprise accounts hit | which features are unusable | is it internal only | are payments being dropped | is any customer data being lost
  do i need to panic | how worried should i be | total blackout or just degraded | who suffers when NAME is down like this
  what does the NAME outage mean for the business | do clients notice NAME being slow | how many orders have failed because of NAME
  is anyone actually inconvenienced | are mobile users affected as well | what's the scope | is it cosmetic or critical | what can users not do right now
  how many tenants does this touch | is this worth waking people for | what's the damage | are signups getting through
  will our clients face any difficulty | minor blip or disaster
  do all requests fail or only some | is every request failing | are only some requests failing
  r users seeing this | how bad is it rly | are we losing orders rn | is anyone actually affected tho | full outage or just degraded
  how many ppl r hitting this | can folks still check out | user facing or just internal | the clients are feeling this problem?
  how many users are touched? | it is very serious or not so much? | people can still make the payment? | all customers suffer or only some part?
  what is damage for the business? | for end user what is not working? | what are customers experiencing right now? | are we losing sales because of this?
  how widespread is this? | are our enterprise accounts affected? | should support expect a flood of calls? | can people still log in and order?
  how severe is this from a business standpoint?
  list the customers who got errors
  should we open a sev1? | is this a sev2? | do we need to declare an incident?
  are real users feeling this or is it just noise | how many requests have we dropped on the floor so far | is this a sev1 or can i finish dinner
  whats the blast radius of this outage customer wise | please tell me this is only staging | roughly how many people got an error page
  support is asking, can customers still check out | how bad are we talking here | would anyone outside the company even notice
  what sev would you slap on this | need a count of failed calls since it began | is this hitting paying folks or just internal tools
  ballpark the damage for me | what share of our users are having a bad time | is it a full outage or just degraded for some people
  trying to decide if i declare. how serious is it | are orders actually failing for people because of this | does this touch live customers at all
  how many checkouts bombed in total | is this worth getting out of bed for | whos actually hurting from this | p1 or p2, the form makes me pick
  are end users seeing the 500s or do retries hide it | is the pain limited to test traffic | tally up the requests that errored during the incident
  how big a deal is this really | is anybody locked out of their account over this | my lead will ask, how many customers got burned
  is it user visible or purely backend | on a scale of meh to catastrophe where are we | what does this mean for someone using the app right now
  did we lose many requests in that window | are shoppers getting their confirmations late because of it | no complaints yet. is anyone even affected
  does this qualify as a major incident | is it a handful of users or basically everyone | whats the fallout been on the customer side
  so no real traffic harmed, just the staging env? | how many transactions didnt make it through | give me a severity call based on what you see
  are clients getting timeouts on their end from this | how much of the user base is caught up in it | i have it as sev3, should that be higher
  is the public site suffering from this or are we lucky | total number of 5xx served to people so far? | how widespread is this for customers
  can folks still pay or are we turning them away | is this cosmetic or is it properly hurting people
  need it for the incident form, extent of user harm so far | are we talking dozens of failed requests or thousands
  how many requests have failed so far | this is only staging right?
  is the NAME problem something I need to care about tonight | does NAME need me now | is this urgent | how urgent is it

slo: |
  are we within slo | how is the slo | how much slo is left | are we breaching the slo | slo of NAME | what is the slo | how fast are we using the slo
  how much error budget is left? | what's the burn rate? | are we burning error budget? | did we breach the slo? | are we still meeting our slo?
  slo status | error budget for NAME? | is the slo at risk? | how long until the error budget runs out? | how much budget did this incident burn?
  what's the slo target for NAME? | are we going to miss the slo this month? | have we blown the budget? | is NAME within its slo? | show me the slos
  are we violating the sla? | what does this do to our slo? | are we still above our availability target? | how's the error budget looking?
  is the latency slo ok? | how close are we to breaching? | do we still have three nines this month? | how much budget have we torched
  are we still at three nines | will we miss the monthly target | is the sla in danger | when does the error budget run out | burn rate on NAME
  is NAME meeting its objective | what availability do we promise for NAME | how many bad minutes can we still afford | have we blown the budget
  did this cost us our nines | uptime against target this month | are we in violation of the agreement | is NAME out of budget | fast burn or slow burn
  what's our reliability target | how are the slis tracking | any allowance left for downtime | does NAME even have an slo defined
  thirty day compliance figure | how big a bite did this take from the budget | are we inside the latency objective
  is the quarter's availability goal still reachable | how close to a breach are we | remaining error budget in percent
  are we honouring our service levels | at this pace when do we breach | slo attainment for NAME in prod | which window is the objective measured over
  is the budget in the red | do we have budget to spare | are we keeping the uptime commitment | does this count against the sla
  how many nines is NAME at | service level report for NAME
  hows the error budget lookin | did we blow the slo yet | burn rate rn? | how much budget we got left tho | r we still at three nines | slo for NAME pls
  how long til the budget's gone | is this gonna tank our slo | how much remains from error budget? | we are violating the slo already?
  how fast is burning the budget? | which slo has NAME? | we are still inside of availability objective? | slo of this month is still ok?
  show please state of the slo | are we still meeting our uptime target? | have we broken our service level commitment?
  how much downtime allowance is left this month? | will this make us miss our reliability goal? | where do we stand against the availability target?
  what is the uptime objective for NAME? | for the quarterly review, are we within our service levels?
  how much error budget has this chewed through | are we still inside three nines for the month | whats the burn rate looking like on NAME
  planning is tomorrow, have we blown the slo | any budget left or are we in freeze territory | what availability target is this thing even held to
  how long til the budget hits zero at this pace | did tonight push us out of our objective | where do we stand on the 30 day slo window
  my lead will ask. percent of error budget remaining? | is the latency objective breached yet | does NAME have an slo defined at all
  how many bad minutes can we still afford this quarter | are we gonna miss our uptime target over this
  so much for 99.95, how far under the objective are we

pods: |
  how many pods are broken | how many pods | how many pods are healthy | how many pods are ready | how many pods does NAME have | show pods
  show the pods of NAME | pod status | which pods are broken | are all pods affected | are the pods up | is it all pods or one | how many restarts
  are the pods restarting | restart count | pod names | how old are the pods | are pods broken | how many pods are running now | pods in staging
  list the pods | show me the pods for NAME | how many replicas are up? | how many replicas does it have? | are all the pods running?
  which pods are failing? | how many pods are crashing? | is it just one pod? | are all replicas ready? | what state are the pods in? | any pods pending?
  how many times has it restarted? | what's the name of the failing pod? | get pods | pods? | are the new pods ready yet? | how many pods are down?
  which pod is in crashloop? | what's the pod uptime? | do we have any healthy pods left? | ready vs desired replicas? | when did the pods last restart?
  how many replicas are actually up | ready versus desired | is it just one bad pod | any of them stuck pending | which instance is the sick one
  roll call of NAME pods | get po for NAME | how many copies of NAME are alive | are any NAME pods terminating | NAME replica count
  did the new pods come up | are the old pods gone yet | how many are in crashloopbackoff | what phase is each pod in | how often has each container died
  when did the pods last restart | uptime of the containers | is every replica passing readiness | do we have any survivors among the pods
  are we at full strength on replicas | name of the crashing pod | per pod breakdown of state | how many out of how many are serving
  any evicted pods for NAME | are some still in containercreating | is at least one instance standing | which replica is the youngest
  how many times did NAME containers bounce | are we short of replicas | table of pods please | is it zero of three ready
  anything stuck on init containers | are both replicas dead | please tell the quantity of running pods | which ones are not ready
  how many workers are up | how many consumers are alive
  how many pods r up rn | which pods r crashlooping | all pods dead or just one | lemme see the pod list | restart count on those pods?
  any pods stuck pending | NAME replicas all ready? | get pods pls | how many pods are alive now? | show to me the pods from NAME
  which pod is the broken one? | all replicas are in ready state? | how many times restarted each pod? | in what status are the pods?
  only one pod fails or all of them? | how many copies of it are running? | are all the instances down or only some?
  how many of its copies are still working? | can you list each instance and its state? | engineers keep saying pods, how many are failing?
  which copy is the faulty one? | how many times have the instances restarted?
  how many replicas are actually up right now | are the pods still crashlooping or have they settled | whats the restart count at on NAME
  no kubectl on this laptop, whats ready vs desired | has the rollout finished or is it stuck halfway | any of its pods sat in pending
  are all the new pods passing readiness yet | how many copies of this thing are we running | did the old replicaset fully scale down
  last i looked it was 2/5. what is it now | give me a get pods for NAME | how many times have the containers died so far
  is anything of its stuck terminating | are the instances staying up or flapping | do we have even one ready pod | how old are the current pods
  want to be sure before i leave, all replicas running? | whats the headcount on NAME pods in staging | did the replacement pod come up ok
  is it still cycling through containers or is the roll done | any imagepullbackoff on its replicas | list its pods with status and restarts pls
  are we at full strength replica wise | i saw one go 0/1 a sec ago, is it back | how many are alive and how many are dead
  has that pod restarted again since we last looked | what state are the worker pods in atm | should be six of them. are there six
  has the new version finished rolling out | did the rollout finish

spread: |
  is it all pods or just one | are all the pods failing or just one | is it one replica or all of them | is it only one bad pod
  do all pods have the errors | which pod is throwing the errors | are the errors on every pod | errors per pod
  is it every pod throwing these or just one bad apple | are the errors evenly spread across replicas
  could save us a rollback, is only one instance erroring | break the 500s down by pod for me | is one replica doing all the failing
  do all of them have it or are some clean | which pod are the errors actually coming from | is there an outlier or are they all equally sick
  every third request fails. are the errors all on one pod | are the timeouts concentrated on a single instance
  is this fleet wide within NAME or a lone pod | per replica error split please | are any of its pods serving without errors
  same failure rate on each copy or lopsided | is it just that one container spewing exceptions | before i kill it, are its siblings erroring too
  how are the failures distributed between the pods | one rotten pod or the whole batch | do the other replicas show the same errors
  are the 502s isolated to a couple of instances | is the badness uniform across the deployment | i only tailed one pod, do the rest throw this as well
  does one of them stand out on error count | are both replicas failing requests or only the first | how many of the pods are actually producing errors
  is it a single dud or are they all at it | compare the pods against each other on 5xx | are just the new pods erroring or the old ones too
  does it matter which pod you land on or do all fail | looks patchy from here. errors on some pods or all | any one instance hogging the failures
  is the whole replica set returning 500s or a subset | whats each pods share of the errors | are the exceptions pinned to one replica or everywhere
  can you tell if its localised to one pod | so all four are misbehaving, not just one? | is there a problem child among the replicas
  do the failures cluster on particular pods | wondering about skew, does each instance fail about equally
  is that error coming out of all the workers or a single one | errors across the board or one pod dragging the average
  are the healthy looking pods also throwing it | point me at the bad replica if theres only one | is it the same pod failing the requests each time
  quick sanity check, every pod affected or not

nodes: |
  which nodes are they on | what node is it on | where are the pods running | where does NAME run | are they on the same node | which node
  are the pods spread over nodes | which zone | which node is the pod on? | what nodes is NAME running on? | are the failing pods all on one node?
  where is it scheduled? | which host is it on? | same node or different nodes? | what node is the crashing pod on? | which az are the pods in?
  are they spread across zones? | show the nodes for these pods | on which machine does it run? | how are the pods distributed across nodes?
  do the bad pods share a node? | is NAME running on somenode? | node names for NAME please | are they all in the same zone? | where did the new pods land?
  how many nodes is NAME spread over? | which node pool does it run in? | show pod placement | which server hosts this pod?
  are the healthy pods on a different node? | what box is NAME sitting on | where did the scheduler put them | are the bad pods all on one host
  which machines host NAME | pod placement please | are they bunched together on a single vm | what az is the failing pod in | is NAME spread across zones
  do the crashing ones share a node | where does that pod live | which node pool is NAME in | map the pods to their hosts
  is any of its replicas on somenode | where did the new pod land | hostname under the broken replica | are all our eggs on one node
  how many hosts is it spread over | on which server is it running | are the replicas colocated | did it move to a different node
  which worker has the sick pod | is NAME on spot nodes | node names for these pods | what hardware is it scheduled onto
  are the healthy ones on different machines | zone distribution of NAME | where is it physically running | which host do i look at for this pod
  is it pinned to one machine | whereabouts in the cluster are its pods | does NAME sit on somenode | what's the underlying node
  all in one availability zone or not | which nodes carry this workload | where was it rescheduled to
  what node's it on | r the bad pods all on one box | which az are they in | where'd the pods get scheduled | same host or spread out?
  lemme see which nodes NAME landed on | crashing pod is on which node tho | whats hosting NAME rn, which nodes | on which node it is running?
  the pods are sitting on same node? | where are placed the pods of NAME? | in which zone stays the broken pod? | tell please node name for this pod
  they are distributed on different machines? | which nodes is using NAME? | which server is it running on?
  are the failing copies all on the same machine? | where is NAME actually hosted? | is it spread across several servers?
  which data centre zone is it in? | the vendor asks which machine it lives on | what machines does NAME sit on?
  which boxes are its pods sitting on | where did the scheduler put NAME | are all the replicas crammed onto the same node
  infra is asking, what hosts does it run on | gimme the node name for each of its pods | what machine is the crashing pod living on
  is any NAME pod on somenode | where did the new pods land | how many different nodes is it spread over | i want to ssh in. which host has that pod
  pod to node mapping for NAME please | are its replicas colocated or on separate machines | what vm is this thing running on
  need the node column from -o wide for it | which k8s workers are hosting NAME right now | did it get rescheduled onto a different node
  whereabouts in the cluster do these pods physically live | checking anti affinity, do any two of its pods share a host
  whats the placement look like for this deployment | name the servers underneath NAME in prod | is it still parked on somenode or did it move
  which node did that restarted pod end up on | tell me where each replica is scheduled | theyre patching hosts later, which ones carry NAME
  on what hardware do its pods sit, node names are fine | does the staging copy run on one node or several | whats the host behind the pod that keeps dying
  all its eggs in one basket node wise?

version: |
  what version is running | what version is NAME | what version of NAME is in prod | which version is deployed | NAME version | what version was before
  what was the previous version | what is the last good version | version now | what is deployed in prod for NAME | which version is live?
  what version are we on? | current version of NAME? | what image is it running? | what's the image tag? | which build is in prod?
  what release is deployed right now? | version? | what was it running before? | what's the previous image tag? | last known good version?
  which revision is it on? | is NAME on the latest version? | are we on the old or the new version? | are all pods on the same version?
  what sha is running? | tell me the version of NAME please | which tag is NAME using in prod? | what version did we come from? | is the new version live?
  what's the last stable release? | which version is the broken one? | what tag is live | which build are we on | what's NAME running these days
  which sha is serving traffic | are we on 2.4.1 | is NAME on the latest release | current image of NAME | what revision number is this
  old build or new build right now | are the pods on mixed versions | what were we on before this one | last known good tag | which release preceded it
  image digest please | what release is out for NAME | is the hotfix build the one that's live | tell me the release number
  which edition of the software is installed | is it still on the bad tag | what's the container image called | NAME is at which revision
  do all replicas run the same image | what build does the canary have | what chart version is installed | which tag did it have yesterday
  need the version string for the bug report | is v3 live yet for NAME | what code is actually running | are we on an outdated image
  exact artifact in use | which image does NAME pull | what's n minus one | prior revision of NAME | semver of the running app
  remind me what build this is
  is NAME on 1.2.3 already | is prod NAME on 1.2.3 yet
  what ver is NAME on | which tag is live rn | is NAME on 1.2.3 yet | whats the image tag in prod | did 1.2.3 make it to prod yet | what were we on b4 this
  last good version? | lemme know which build is running | r we still on 1.2.3 | wtf version is this even | which sha is deployed
  btw is NAME on the new build yet | prev tag pls | idk whats live, 1.2.3? | which version has NAME now? | NAME is already on 1.2.3?
  what version was there before this one? | in prod which image is running? | tell me please number of version | 1.2.3 is arrived already to prod?
  it runs still the old version? | which was last working version? | what release stays now in staging for NAME? | i need to know actual version of NAME
  is deployed the 1.2.3 or not yet? | the current build, which one it is? | NAME uses which tag at this moment? | which release are customers on right now?
  is version 1.2.3 live yet? | what version number should i put on the ticket? | has NAME been upgraded to 1.2.3?
  are we on the new version or the old one? | what was the release before this one? | a client is asking which version of NAME we run
  can you confirm we're on 1.2.3? | what's the current release of NAME? | which version was the last one that worked?
  has the 1.2.3 update reached NAME yet? | what edition of the software is live? | is NAME still on the earlier release?
  what tag is NAME on right now | which build was running before this one | when did the current image go live
  lost track of releases, whats actually deployed | are we on 2.14 or still 2.13 | whats the sha of the thing thats running
  what time did this release hit prod | remind me what the previous tag was | need it for the bug report. exact image string please
  which revision is the deployment at | how long has this build been out | is it running latest or a pinned tag
  what did we upgrade from, just the version number | what release is serving traffic atm | can you check the image on the NAME container
  ci says 1.8.3 but i dont trust it, whats live | what version came right before the bad one | did this version ship today or yesterday
  current and prior image tags side by side pls | which build number are the pods carrying | whats NAME at in staging version wise
  how old is the release were running | is the hotfix tag the one thats live now | filling in the form, timestamp for when v42 rolled out?
  got the digest for the running image | what were we on this morning before the bump | tell me which rc is currently deployed
  so which version is it on, old or new

elsewhere: |
  is staging on the same version | does this happen in prod too | is staging affected too | same in staging | what about staging | is it only prod
  does staging have the same problem | is prod affected | and in staging | do we see this in staging | was it broken in staging too
  is this version in staging | what version is staging on | other environments | other regions affected | is it in other clusters too
  can you reproduce in staging | is it happening in staging too? | is staging broken as well? | how about in prod? | does it work in staging?
  is it fine in staging? | same issue in prod? | is this only in staging? | is this prod only? | can you check staging too?
  check the same service in prod | and prod? | is NAME also failing in staging? | does NAME have the same errors in prod?
  did this show up in staging first? | did it fail in staging as well? | does staging run the same build? | is prod on this version too?
  has this release reached prod yet? | which version does staging have? | compare it with staging | how does it differ between prod and staging?
  is it ok in the other environments? | any other envs affected? | is dev seeing this too? | what about the other region? | is it failing in all regions?
  is it just this cluster? | same thing on the other cluster? | is it limited to one region? | does it repro in staging? | is the staging one healthy?
  are the staging pods crashing too? | is prod hit as well? | in staging we have the same problem? | do both environments have this?
  how is the same app doing in staging? | is it broken in every environment? | this is staging, right? is prod ok too?
  was this version working in staging? | is it happening in other namespaces too? | is staging showing it as well | how's the same service doing in staging
  does the staging copy crash too | prod only or everywhere it's deployed | did staging catch this | does dev have the same symptoms
  is the eu cluster seeing it as well | how does it behave in the other region | is its twin in staging ok | does it repro outside prod
  did this build run fine in staging | is prod on this build too | has this reached prod | is prod safe from this bug
  any difference between prod and staging for it | what about the lower envs | is NAME also sick in staging | does NAME fail in every environment
  how is NAME over in the other cluster | same deal in qa | is it limited to this one region | is the dr site's copy healthy | and over on prod
  now check the staging one | which environments have this problem | is staging ahead of prod | does preprod run the same tag
  is it happening on the test environment also | are the other clusters running it fine | staging too or no | is the sandbox copy misbehaving as well
  does NAME in staging match this | is this unique to staging | what's it like in the us region
  staging borked too? | is it just prod tho | same crap in staging? | hows it look in staging | does it repro in staging | btw is prod hit too
  other envs ok for this one? | lemme see the same for staging | wait did staging do this too | pls tell me its not in prod too | is it dying in every env
  and over in prod? | staging on the same build or nah | idk if its staging only, check prod | in staging is same problem? | and in prod how it is?
  this happens only in prod or also staging? | same service in staging is working? | check please it also in other environment
  staging has the same version like prod? | also in prod it is crashing? | in other cluster this service is fine? | how it behaves on staging side?
  you can compare it with staging? | in the other region it fails too? | this error exists in all environments? | for staging is the situation equal?
  is the test environment having the same trouble? | is this only on the live site? | does it work in staging, by comparison?
  is the live version affected as well? | did the same thing show up in testing? | what about the same service in prod?
  is it broken in our other regions too? | we demo from staging, is it affected there too? | is this limited to the test system?
  does the problem appear in both environments? | how is the staging copy of it doing? | is the test site on the same release as live?
  are we seeing this in the sandbox as well?
  is staging doing the same thing | does prod have this build too or only staging | do we see these errors in the other env as well
  would be handy for a repro, is it broken in staging too | is the staging copy on the same tag as prod | did this also blow up in staging
  hows the same service behaving over in the other environment | please tell me prod isnt running this same image | are both envs on matching versions
  it passed qa apparently. does staging show the same ooms | is its prod twin crashing the same way | compare NAME across staging and prod for me
  does the leak show up in both environments | same symptoms on the staging side or clean there | has this bad version made it to prod as well
  is staging ahead of prod on this service or level | before we promote anything, does prod NAME have this issue already
  is the worker stuck in the other env too | any sign of this on its staging counterpart | do the two environments differ on which image NAME runs
  can you peek at whether it reproduces in staging | if its the code staging should be failing too, is it | what about the prod one, same errors?
  is that release also sitting in staging and is it fine there | does the latency spike appear in the other environment
  are prod and staging in sync for this one | check the other env for the same crashloop | were seeing it in staging. is the prod instance showing it too

owner: |
  who owns this | who owns NAME | which team owns it | whose service is this | who should I contact | who do I talk to about NAME | owner
  which team is it | who should I ask | who knows about NAME | who do I page | who's the owner of NAME? | which team is responsible for this?
  who maintains NAME? | whose is this? | what team owns NAME? | who looks after this service? | who should i reach out to?
  who's the point of contact for NAME? | is this ours? | does the platform team own this? | who do i escalate to? | which team should i ping?
  what's the owning team's channel? | who is in charge of NAME? | NAME owner? | who's responsible for this app? | which squad does NAME belong to?
  who can i ask about this service? | which team should get the ticket? | who supports NAME? | do you know who runs this thing? | who are the maintainers?
  whose baby is this | who looks after NAME | which squad is on the hook for NAME | is this ours or theirs | whose problem is this
  who's the point of contact | which channel do the NAME people hang out in | who maintains this thing | whose turf is NAME
  is NAME a platform team service | who do i bug about it | which department is responsible | who's the resident expert on NAME
  where should i route this ticket | does anybody own this | who is the concerned team | whose door do i knock on | who's the dri for NAME
  codeowners for this service | whose name is on this workload | is this even my team's | who do i hand this to | which group runs NAME
  who's accountable for it | who are the keepers of this app | is NAME orphaned | what does the team label say | to whom does it belong
  best person to speak with about it | who's the tech lead for this service | whose plate does this land on | which folks support NAME
  ownership info please | who inherited this service | what team should be looped in
  whose svc is this even | who owns NAME btw | which team do i bug abt this | not mine, whos is it | who maintains this thing
  whats the owning team's channel | idk who looks after NAME, u know? | which squad has NAME | who is responsible of this service?
  to which team belongs NAME? | with whom i should speak about it? | this application is from which team? | who is the maintainer for NAME please?
  whose is this service? | which people take care about NAME? | which department is responsible for this? | who's the right contact for NAME?
  whose area does this fall under? | which team should i send the ticket to? | who is in charge of NAME? | i'm new, who looks after this system?
  who is accountable for this product?
  whose service is this anyway | which team is on the hook for NAME | never heard of this thing, who looks after it | who maintains NAME these days
  is this ours or does it belong to platform | what squad does this worker fall under | after the reorg i have no clue. who owns it now
  whose baby is NAME exactly | is there a team label on that deployment | which group should be taking responsibility for this service
  who are the custodians of this pile | need the owning team for the incident form | does anybody actually own this or is it orphaned
  whats the catalog say about who its maintainers are | whose turf is NAME, i dont want to step on toes

author: |
  who deployed it | who deployed NAME | who deployed this version | who made the change | whose deploy was it | who did this | who broke it
  who is the author | who triggered the deploy | whose commit | who changed it | was it a person or the pipeline that deployed | who last changed NAME
  who pushed this? | who shipped it? | who did the last deploy? | who released this version? | whose change was this? | who merged it?
  who wrote that commit? | who rolled this out? | who changed the config? | who touched NAME last? | who pushed the bad release?
  who made this deployment? | deployed by whom? | who's behind this change? | do we know who deployed? | which developer made the change?
  who kicked off the rollout? | was it deployed manually or by ci? | whose pr was that? | who updated the image? | who lowered the memory limit?
  was that my deploy? | who pushed that | whose fingerprints are on this | git blame says who | who hit the deploy button | who shipped on a friday
  which engineer released NAME | who touched NAME last | whose pr was it | who merged it | name behind the last rollout | was that a human or automation
  did ci do this or someone by hand | who fiddled with the config | who bumped the image | who do we have to thank for this release
  by whom was it deployed | who ran kubectl apply on NAME | which account made the edit | who lowered the memory limit | who scaled NAME down
  was it me who deployed that | whodunit | who's the committer | who wrote the offending change | who sent this build to prod
  which user kicked off the rollout | whose handiwork is this | did somebody from our team push it | who snuck that in | who flipped that setting
  who promoted NAME to prod | which dev is behind this revision | i need the person who released it | whose change are we reverting | who cut this release
  who do i blame | who is to blame | any name on the deploy
  who tf shipped this | who pushed 1.2.3 | whose commit was it tho | who touched NAME last | was that a human or ci | who deployed on a friday lol
  lemme guess, who merged it | who messed w the config | who has made this deploy? | from whom is this change? | which person released the 1.2.3?
  who was changing NAME last time? | it was deployed by human or automatic? | who is author from this commit? | the config, who modified it?
  who put out this update? | not to blame anyone, but who made the change? | which engineer released it? | do we know who pushed this live?
  whose update was that? | who was the last person to alter NAME? | did a person make that change or was it automated?
  is there a change cause on it | what is the change-cause | does the revision have a change cause | what does the change cause annotation say
  who pushed this one out | not blaming anyone, who shipped that release | whose deploy was that at 2pm | who hit the button on the last rollout
  was it a person or ci that deployed it | got a name attached to that revision | who do i have to thank for this lovely release
  i need to ask them something. who rolled it out | which of us sent this build to prod | was that my deploy or somebody elses
  whos behind the latest NAME release | who yolod this on a friday afternoon | does the annotation say who triggered the rollout
  whose fingerprints are on that deploy | can you see which account applied it | they might have context, who released v2.3
  who was the last person to deploy NAME | did a colleague ship this or was it the pipeline bot | tell me who promoted that image
  who kicked off the rollout that broke it | any idea which dev put this version live | want to loop in whoever deployed, who was it
  whos the author of the bad release | which engineer is listed on the most recent deploy | who pulled the trigger on this version
  what username shows up as the deployer | someone shipped during the freeze. who | who sent that to staging this morning

changes: |
  what changed | what changed in NAME | any changes | recent changes | recent deploys | what was deployed | when was the last deploy
  when was NAME deployed | deploy history | what is in the deploy | what changed between the versions | was there a deploy | any config changes
  did anyone deploy today | what changed in the last hour anywhere | any deploys today | what was deployed in prod today | show changes
  did anything change | which commit | what is new in this version | what time was the deploy | did someone change the config | who deployed today
  what changed recently? | anything deployed recently? | was there a release today? | any recent deployments? | what was the last change?
  what went out today? | what got shipped? | what's in the latest release? | show me the diff | what's different from the previous version?
  did something change right before this? | was anything deployed before the errors began? | when did NAME last get deployed? | last deploy?
  show the rollout history | list recent deployments for NAME | has the config changed? | were any env vars changed? | did the image change?
  did the resource limits change? | any changes in prod in the last 24 hours? | what commits went in? | is there a changelog?
  which prs were in this deploy? | did we push anything this morning? | has NAME been updated lately? | what exactly did the deploy change?
  when did the release go out? | any rollouts in the past hour? | did anyone touch anything? | what was modified? | any infra changes today?
  there was some deployment yesterday? | it worked an hour ago, what changed? | anything new go live? | was the configmap updated?
  how many deploys went out today? | what else was deployed around that time? | diff the last two revisions | what's changed since yesterday?
  anything go out lately | what's different since this morning | did something ship just before this | any fresh releases
  what landed right before it broke | changelog for NAME | has NAME been touched this week | diff the last two revisions of NAME | rollout history of NAME
  when did NAME last ship | did NAME get a new image today | what went into the latest NAME release | any edits to NAME since friday
  how recently was NAME updated | did the env vars on NAME get altered | was anything fiddled with | what moved | it worked yesterday so what's different
  they swear nothing changed is that true | any rollouts around 3pm | release notes for this build | which prs were included | what commits are in it
  what did that release contain | were the limits adjusted recently | did the configmap get updated | was a secret rotated lately | any flags flipped today
  has the replica count been altered | any infra tweaks in the past day | list today's releases across the cluster | what hit prod this afternoon
  anything new in staging since lunch | did other teams ship anything | how many deploys went out today | how long since the last rollout
  how fresh is this release | was there any modification recently | is a rollout in progress | did a helm upgrade happen
  anything sneak in over the weekend | audit trail for this deployment | old spec versus new spec | what's the delta from the previous revision
  was a library bumped | did a migration go out with it | any manual edits on the deployment | has it drifted since the last sync
  did we release during the freeze | was it a code change or a config change | what got rolled out around that time | latest updates applied to it
  was there some upgrade yesterday | timestamps of the last few releases
  anything ship today? | wtf changed | whats in 1.2.3 | any deploys in the last hr | lemme see the diff | did smth go out recently
  config get touched lately? | when was NAME last pushed | gimme the rollout history | what commits went in | btw any env var changes
  it was fine at lunch, whats different | whats new vs the prev build | any recent prs land on NAME | what was changed in last time?
  there was some deploy today? | which difference is between the two versions? | when happened the last deployment?
  something was modified in configuration? | show please list of recent changes | what contains the new release? | yesterday it worked, what is changed?
  which commits are inside of 1.2.3? | in NAME was some update this week? | i want see history of deploys | what they deployed in prod this morning?
  the image or settings were changed recently? | did we release anything today? | what was in the latest update? | has anything been changed recently?
  when did the last update go out? | what's different from yesterday? | were any settings altered this morning?
  can you list this week's releases for NAME? | was there an update just before the complaints began? | what did version 1.2.3 include?
  did anything new go live overnight? | i need a list of recent changes for the review | how is the new version different from the old?
  has NAME had any updates lately?
  did someone push to prod just now | did anybody ship to prod a moment ago
  what actually went out in that release | did anybody touch anything in the last hour | show me the diff between the two revisions
  is someone in the middle of a deploy right now | it was fine at lunch, what got shipped since | any rollouts anywhere in prod this afternoon
  whats different about the new version | did any env vars get altered in that deploy | list the last few deploys of NAME
  about to push my own thing. anyone else mid rollout | was it just an image bump or did other stuff change | what landed in the cluster recently
  has anything been released today across all services | gimme the rollout history for this deployment | did someone fiddle with the spec lately
  everyone swears they changed nothing, what do the records say | what moved between old and new manifests | any deploys in flight at the moment
  run me through todays releases | whats the delta from the last good revision | did any config tweaks sneak in with it
  has NAME been redeployed much this week | what got modified right before things went south
  theres supposed to be a freeze, has anything shipped regardless | anything new pushed to staging since this morning | what did that rollout touch exactly
  is the coast clear or are other deploys running | can i see a before and after of the pod template | which services got a new build in the past two hours
  were the limits edited in the latest revision | got a changelog for what just shipped | i was off yesterday. what deploys did i miss on NAME
  whats been going out the door lately | any fresh releases on other services around then | diff it against whatever was there before
  has someone been messing with this deployment today | whats the most recent thing that changed in prod | what was in the 14:05 push
  are there any rollouts underway elsewhere in the cluster | commit message just says misc fixes, what really changed
  recent change activity on NAME please | did anything ship around three oclock | what all did they swap out in this revision
  so whats new in this build compared to yesterdays | looking for a smoking gun, list every deploy since noon
  did someone rotate the db password? | did someone change the config | did somebody touch staging
  was anything scaled in prod | did anyone scale NAME | has NAME been scaled today | did argo sync anything | any argo or flux syncs | any node changes
  were any nodes cordoned or added | what did belay change | what have you changed today | any helm upgrades today | was any configmap edited
  what changed since 02:50 | did anything get edited in staging

logs: |
  show logs | logs | logs of NAME | show the logs for NAME | what do the logs say | anything in the logs | last lines of the log | more logs
  only the errors | only error logs | just errors | show the errors | errors only, no noise | what errors is it throwing | show the stack trace
  any logs for that request | search the logs | search logs for timeout | search for that id | logs from the last 10 minutes | any warnings in the logs
  what is the error message | most common error | NAME errors in the log | logs without info lines | what did the old pods log
  logs from before the rollback | logs of the previous version | logs before it crashed | previous container logs | logs of the broken pods
  what did the version pods log before the rollback | show me the logs | can i see the logs? | logs please | get the logs for NAME | pull the latest logs
  NAME logs in prod | what's in the logs? | any errors in the logs? | check the logs | show recent error logs | give me the last 50 lines | tail the logs
  paste the stack trace | any exceptions? | what exception is it throwing? | what's the exact error? | show me the actual error lines
  what did it log before crashing? | logs from the crashed container | show logs from the previous pod | grep the logs for connection refused
  search the logs for someid | find someid in the logs | any log lines for order someid? | what do the logs show for request someid?
  look for out of memory in the logs | do the logs mention the database? | any timeouts in the logs? | logs for the last 5 minutes
  show logs from when it started | filter out the info logs | warnings and errors only | show more lines | what are the top errors in the logs?
  startup logs please | anything weird in NAME logs? | can you share a sample of the errors? | logs from the failing pod only
  please send me the log of NAME | what is it logging right now? | what's it printing | what is NAME spewing | tail NAME for me | last 50 lines from NAME
  anything juicy in the NAME output | grep NAME for connection refused | does NAME log anything about someid | NAME stderr since 2pm
  what did NAME say before it died | fatal lines from NAME in prod | any panics logged by NAME | startup output of NAME | is NAME complaining in its logs
  pull the NAME access log | sample of failing requests from the NAME log | find someid | what happened to request someid
  any trace of order someid in the logs | every line mentioning someid | customer gave me reference someid look it up | follow someid through the logs
  does someid show up anywhere | what were its last words | dying output of the crashed container | what did it write just before the oom
  give me the raw lines | paste the actual exception | full traceback please | i want the exact error text | what's the first error it logged
  drop the health check spam | hide the debug chatter | warn level and above | filter out the info noise | same thing but only fatals | scroll back further
  a few more lines please | what comes after that line | lines around that exception | next page of output | does the word deadlock appear
  any mention of tls handshake | look for permission denied | is there a null pointer in there | any lines with out of memory
  group the messages by pattern | which exception repeats the most | any new kinds of messages since the release | what does the sidecar log
  init container output | what was it logging at 3am | output from the pod that got killed | kindly share the log file | is it logging anything at all
  what were the old replicas writing before the revert
  what does it say on startup | what does the new version print
  logs pls, last 5 min | tail NAME for me | lemme see the stacktrace | grep logs for someid | wtf do the logs say | just the error lines pls
  anything juicy in the logs | logs from the crashed container? | gimme last 100 lines | any timeouts in the logs tho | whats it printing b4 it dies
  can u pull trace someid from the logs | dump the exceptions pls | need NAME prod logs rn | show to me the logs please | what is written in the log?
  i want see last lines from NAME | search please someid in logs | only errors from log, without info lines | which exception it is writing?
  give logs of the previous pod | in logs there is something about connection refused? | more lines of log please | what it logged before the crash?
  you can find request someid in the log? | full stack trace i need please | logs of NAME from staging bring please | what error messages is it recording?
  can you look up order someid in the logs? | a customer gave me reference someid, any log entries? | engineering asked me to get the logs
  could you show the exact error text? | what does the system's log say happened? | is there any record of request someid?
  please paste the most recent error messages | can i see what it wrote just before failing? | do the logs mention declined payments?
  i need a log excerpt for the vendor | what messages were recorded for someid? | show me the logs from around ten o'clock
  do we still have the logs of the release before
  show me what it is throwing
  whats it actually spitting out in the logs | paste me the stack trace pls | grep for someid and tell me what you find
  kibana is crawling, can you tail NAME for me | whats the literal error message | which routes are throwing the 500s
  what did the container print right before it died | any connection refused lines in there | last 50 lines from the crashing pod
  customer sent order someid. anything logged for it | what flavour of errors are we getting, timeouts or exceptions
  can you search the output for deadlock | show me a few sample failures verbatim | is it one endpoint failing or all of them
  whats the most common exception in the past ten mins | dump stderr from the previous container | i want to see the raw lines, not your interpretation
  does it log anything useful on startup | which urls are blowing up | are they 502s or 503s or what | fish out anything at warn or above
  whats the worker complaining about in its output | got a traceback i can look at | look up request someid in NAME
  need the exact text to google it, what does the error say | any mention of out of memory in the app log | group the error lines by message for me
  what file and line is the panic on | is it logging anything at all or totally silent | pull up NAME logs from around 3:10
  what are the failing requests dying with | the author wants the full exception, can you grab it | see if theres any tls handshake stuff being logged
  which api paths show up in the errors | filter out the healthcheck spam and show me the rest | what was the last thing the consumer wrote
  do the logs say which query timed out | lemme see the actual npe | find every line with someid from the past hour
  no loki access on this machine. recent errors please | is it the same error over and over or a mix | whats it screaming about in stdout
  show the first error line that appeared | is /checkout the only path erroring | scan the logs for permission denied
  what status codes is it handing back on the failures | can i get the caused by part of that stack | anything juicy in the staging logs for NAME
  what happened to someid according to the logs | how many times does pool exhausted appear in there | give me a taste of the error output
  support gave me someid, can you dig up its log lines | what exception class is being thrown | check if it printed anything about a missing key
  are the failing calls gets or posts, and on what paths | read me the crash message word for word | spit out whatever it logged in the last couple minutes
  any rate limit messages turning up in its output | what sort of failures are these exactly, error text wise
  too tired to write logql. just show me the errors
  which endpoints are throwing | are those 500s or timeouts | do the logs mention redis | grab the logs from NAME, just the errors
  what is actually failing, like which call | which call is failing | which request breaks
  find someid in prod | which services log timeout | search all logs for connection refused | who is logging this error | grep staging for timeout
  follow someid across services | trace request someid | where is this error message coming from | search the prod logs for someid
  find NullPointerException in prod | grep NullPointerException in prod | search for someid | search logs for someid | search prod logs for timeout
  any errors in the prod logs

events: |
  show events | any events | kubernetes events | events for NAME | any warning events | what do the events say | k8s events | recent events
  show me the k8s events | get events | events? | any events on the pods? | what do the kubernetes events show? | pod events please
  list the latest events for NAME | anything in the events? | check the events | any warnings in the events? | events in prod
  show events from the last hour | any oomkilled events? | any scheduling events? | are there probe failure events? | any image pull events?
  cluster events please | what events does the deployment have? | were there any eviction events? | can i see the events for the failing pod?
  anything unusual in k8s events? | only warning events please | what is kubernetes complaining about | anything from the kubelet | get ev
  what does the scheduler say | any failedscheduling messages | event stream for NAME | has k8s recorded anything on NAME | any backoff events
  probe failure events for NAME | any failedmount notices | bottom part of describe with the events | cluster events in the last hour
  latest happenings according to kube | non normal events only | did kubernetes report any kills | any image pull events | what has the control plane noted
  event feed for prod | are there eviction events | events sorted by time | what did the controller report | anything in the event list
  kube warnings for this deployment | pod lifecycle events please | has the autoscaler emitted any events | were any oomkilling events recorded
  namespace events for staging | what's k8s saying about NAME | check if the api server has events on it | any unhealthy events on those pods
  need to see the event history of the pod | what reasons do the events give | did kube flag anything during the rollout | any preemption notices
  fresh events since the restart
  k8s events pls | any warnings in events | lemme see get events for NAME | whats the event stream saying | any failedscheduling events?
  gimme pod events rn | anything weird in the events tho | kubelet events on that pod? | show please the events of kubernetes | which events has this pod?
  there are some warning events? | what is written in events for NAME? | i want see last events in prod | events from last ten minutes give me
  cluster reported some events about it? | engineering asked for the events, can you show them? | what events has the platform recorded for it?
  are there any warning events listed? | could you pull up the recent system events? | i was told to check the events for NAME
  what does the event list show? | any unusual platform events in the past hour?
  anything interesting in the k8s events for it | what does the bottom of describe pod say, the events bit | any failedscheduling or backoff events lately
  cant reach the api server from here, pull the events for me | show me warning events in that namespace
  has the kubelet posted any events about these pods | get events sorted by time for NAME pls | whats kubernetes been recording in its event stream
  any eviction events in the last half hour | app logs are useless. what do the kube events show | are there probe failure events on it
  see any failedmount events on that pod | dump the recent cluster events for this deployment | did k8s emit a killing event or anything like that
  grab the events before they age out

config: |
  show the config | what is the config of NAME | what are the limits | what is the memory limit | cpu limit of NAME | requests and limits | describe NAME
  describe the deployment | what are the probes | does it have an autoscaler | is there an hpa | what is the max of the hpa | is it autoscaling
  what are the resource limits? | how much memory is it allowed? | what's the cpu request? | show me the deployment spec | show the yaml
  what env vars does it have? | how is NAME configured? | what's the liveness probe set to? | readiness probe settings? | show me the hpa settings
  what are the min and max replicas? | is autoscaling enabled? | does it have a pdb? | what's the rollout strategy? | which configmap does it use?
  can i see the manifest for NAME? | what port does it listen on? | does NAME have limits set? | what's the probe timeout? | current config please
  what resources does it request? | what volumes are mounted? | how is NAME set up | how much ram is it allowed | what resources does NAME request
  let me see the manifest | which env vars does it get | liveness timeout value | what path does the readiness check hit | min and max replicas
  at what cpu does it scale out | what's the rollout strategy | is there a disruption budget on NAME | which ports does it expose
  what volumes are mounted | which configmaps does NAME read | what service account does it run as | any tolerations or affinity rules
  termination grace period | what args does the container start with | is a cpu cap set at all | labels and annotations on NAME | what's max surge set to
  does it have a startup probe | how big is the pool size setting | dump the deployment spec | which qos class is it | does NAME have sidecars defined
  what's the image pull policy | how many cores is it allotted | what log level is it configured with | is autoscaling switched on for NAME
  which parameters is it configured with | what's the heap flag set to | initial delay on the probes | how is it sized
  what's the memory ceiling in the spec
  whats the mem limit on this thing | lemme see the deployment spec | hpa min max? | whats the liveness probe set to | what env vars does it have
  cpu requests on NAME pls | does it even have limits set | gimme the yaml | how is configured NAME? | which limit of memory it has?
  show please settings of the probes | it has autoscaling enabled or no? | how many replicas is maximum in hpa? | which resources are requested for it?
  i want see manifest of deployment | what are its current settings? | how much memory is it allowed to use?
  is it set up to grow automatically when busy? | can you show how NAME is set up? | what's the most capacity it's configured for?
  what limits have we placed on it? | how are its health checks set up?
  whats the memory limit set to on this thing | how much cpu does it request | show me the liveness probe settings
  dont have the repo cloned, what env vars does it get | is there an hpa on it and whats the max | what path does the readiness check hit
  does NAME even have limits defined | what value is DB_POOL_SIZE set to | how long is the initial delay on the probe
  sizing a fix here. requests and limits please | what cpu target does the autoscaler use | how much ram are we allowing it per pod
  whats the min replica setting on the hpa | can you read out the resources block | is there a startup probe configured
  which timeout has it got in its environment | i bet its something tiny, whats the mem cap | how is autoscaling set up for NAME
  what are the jvm opts in the pod spec | how many failed healthchecks is it configured to tolerate | is LOG_LEVEL set to debug in its env right now
  lemme see how the container is specced | are requests equal to limits on this one | yaml is buried in helm somewhere, whats the probe timeout
  whats the cpu ceiling we gave it | does it autoscale or is the count hardcoded | list the environment variables minus the secrets
  what resources is it allotted in staging

dependencies: |
  what does it depend on | dependencies of NAME | what depends on NAME | who calls NAME | what does NAME call | are its dependencies healthy
  any dependency broken | which services use it | what does NAME depend on? | what are its dependencies? | what's downstream of NAME? | what's upstream?
  which services call it? | what does it talk to? | who uses NAME? | what relies on this service? | show the dependency graph | does NAME use a database?
  does it call NAME? | which db does it connect to? | are the downstream services ok? | are its upstreams healthy? | list the dependencies
  who are the consumers of NAME? | what services are connected to it? | does anything depend on this? | any external dependencies?
  where does its traffic come from? | show me the service map for NAME | which backends does it need? | what sits behind NAME | what's in front of it
  who consumes this service | what does NAME need in order to work | which backends does it hit | draw the service map around NAME
  upstreams and downstreams please | what feeds into it | who are its callers | which database does NAME use | does it talk to any third parties
  what is it wired to | call graph for this one | who relies on NAME | is NAME in the path of other services | where does its traffic come from
  where does it send requests | does it use a queue or cache | what's underneath it | are its backends all fine | how are the things it calls doing
  list its deps | does it call NAME directly | is NAME one of its clients | what's connected to this | with which systems is it integrated
  what's next in the chain | topology around this workload | who would miss it if it vanished | what external apis does it lean on | is it standalone
  what hangs off NAME | which services sit one hop away | any of its upstreams unhappy | what datastores back it
  what does this thing talk to | who's calling NAME | whats downstream of it tho | its deps all ok? | which db does it hit | lemme see the dep graph
  what svcs rely on NAME | upstreams n downstreams pls | from what depends NAME? | which services are calling to it? | with whom it communicates?
  its dependencies are all healthy? | who needs NAME for working? | show please what is behind and before this service | which backends it is using?
  what other systems does this rely on? | which of our products need NAME to work? | what is it connected to? | are the things it relies on working?
  does it use any outside services? | what feeds into NAME? | can you map out what depends on it?
  what does this thing talk to | whos calling NAME, like which services | i dont know the architecture, whats downstream of it
  what sits upstream of this service | does it need redis or just postgres | which other apps rely on NAME | map out its callers and callees for me
  drawing the diagram. what backends does it hit | is NAME a client of this one or the other way round | what feeds requests into it
  any third party apis it leans on | which services consume its api | whats in the call chain behind NAME | new here, what is it wired up to
  does anything else depend on this worker

runbook: |
  is there a runbook | runbook | runbook for NAME | do we have a runbook for database lag | show the runbook | what does the runbook say
  where is the runbook for this | runbook for broken pods | link the runbook | is there a runbook on how to rollback | search runbooks
  do we have a runbook? | got a playbook for this? | where's the runbook? | runbook link please | find the runbook for NAME
  is there a doc for this alert? | what does the playbook say to do? | any docs on how to handle this? | is there a documented procedure?
  show me the runbook steps | runbook for crashloopbackoff | is there a runbook for high latency? | any troubleshooting guide for NAME?
  which runbook applies here? | pull up the oom runbook | do we have an sop for this? | is there a wiki page for this problem?
  what's the first step in the runbook? | does the runbook cover this? | send me the on-call guide for NAME | look up the failover runbook
  list the runbooks | is this written down anywhere | any docs on handling this | what's the documented procedure | got a playbook for NAME
  is there a how to for oom kills | point me to the wiki page | what do the on call notes prescribe | any checklist for this alert
  troubleshooting guide for NAME | what's the official process here | did the team leave instructions | sop for a full disk
  find the doc on certificate expiry | what's step two in the playbook | what does the book say | is there a cheat sheet for this
  knowledge base article for this error | where are the NAME ops docs | do we have a recovery manual | any written guidance on failover
  i'd rtfm if i knew where it was | which runbook applies | read me the mitigation section | does the alert link to a guide
  is any document available for this problem | surely someone documented this | by the book what are the steps | operating manual for NAME
  look up the procedure for queue backlog | what runbooks do we have | is there a standard drill for crashloops
  pull up the NAME recovery steps from the docs | does the playbook cover this case | need the disaster recovery doc | any readme for on call about this
  instructions for a full disk | got instructions for this | any steps for a node that is not ready
  we got a runbook for this? | runbook link pls | wheres the playbook for NAME | what's the runbook say to do | any docs on handling ooms
  pls tell me someone wrote a runbook | lemme see the oncall guide for this alert | is there a wiki page for this failure
  exists some runbook for this case? | where i can find instruction for this alert? | what is written in the runbook?
  send please link of runbook for NAME | we have documentation for such problem? | search please runbook about queue lag | which steps says the playbook?
  is there a written procedure for this? | do we have a guide for this situation? | what does the playbook tell us to do?
  where are the troubleshooting instructions for NAME? | is there a checklist the team should follow? | can you find the documented steps for an outage?
  please point me to the standard procedure
  is there a playbook for this somewhere | did anyone ever write a runbook for NAME | first on call shift, do we have documented steps for this
  pull up the runbook that goes with this alert | what does the runbook say for a stuck consumer | any sop covering oom on this service
  paste the relevant bit of the ops guide | i want to do this by the book. show me the book | do we have a written procedure or are we winging it
  whats step one in the playbook | got any troubleshooting docs for this thing | read me the on call doc for NAME
  surely theres a runbook, can you find it | is this scenario covered in any of our runbooks | wiki search is hopeless, dig out the NAME runbook
  what are the documented recovery steps | does the team have a how to for when it crashloops | show the rest of that runbook please
  which playbook applies to high error rate | has the owning team left any instructions for this failure | my lead said follow the runbook. what runbook
  is there an official checklist for this kind of incident | anything written down about handling queue backlogs
  can i see the mitigation section of the playbook | whats the runbook got on rollbacks | tell me somebody documented how to deal with this
  need the break glass doc for NAME if one exists | check if theres an operating guide for this worker

alerts: |
  any alerts firing | show alerts | alerts | what is firing | what alerts are there | is anything alerting | alerts in prod | alerts for NAME
  did an alert fire | how many alerts | which alerts are silenced | why was I paged | any open alerts now | what is paging | what alerts are firing?
  any active alerts? | list current alerts | is there an alert for NAME? | which alert fired? | what paged me? | is the alert still firing?
  has the alert cleared? | any critical alerts? | what's alerting in prod? | any other alerts going off? | show me the firing alerts
  did we get alerted on this? | what's this alert about? | are any alerts muted? | any active silences? | did any alerts fire in the last hour?
  anything in alertmanager? | what triggered the page? | are there alarms right now? | alerts in staging? | how many alerts are active?
  what's making my phone buzz | what woke me up | which alarms are going off | is the pager quiet | anything critical ringing | did NAME trip any monitors
  is NAME paging anyone | what's lit up in alertmanager | has the alert cleared | is that alarm still active | what's muted at the moment
  any silences in place | when does the silence expire | what rule triggered this page | any warnings pending | list the criticals
  did monitoring catch it | are other alarms sounding too | what's screaming in prod | any noise from staging monitors | what was that page about
  i got a notification which alert is it | which threshold got crossed | is the alert flapping | did this even page
  what severity label does the alert carry | unresolved alarms for NAME | how many pages are outstanding | any snoozed alerts on NAME
  has anything new fired since | what is the monitoring system warning about | is the latency alarm on | details of the firing rule
  my pager is going nuts what's on it | are any alarms raised at present
  whats firing rn | wtf just paged me | any alerts on NAME | is that alert still going off | lemme see active alerts in prod | whats muted atm
  phone wont stop buzzing, which alerts r these | any crits open? | which alerts are active now? | there is some alarm for NAME? | why i received the page?
  show please all firing alerts | the alert is still burning or resolved? | how many alarms we have in prod? | which alerts are in silence now?
  are any alarms going off? | did our monitoring raise a warning? | what was that alert notification about? | how many alerts are open at the moment?
  did an alarm go off for NAME? | has the alarm cleared yet? | can you list the warnings monitoring is showing?
  whats firing right now for NAME | why didnt we get paged for this | how long has that alert been going off | did somebody silence the error rate alarm
  phone wont stop buzzing, which alerts are these | is anything red in alertmanager | how come a customer noticed before our alerting did
  are there any mutes in place on this service | has the latency alert cleared yet | what time did the first alarm trip
  pager was dead quiet. was there no rule for this | list the active alerts with their severity | is the oom alert still open or did it resolve
  any alerts pending but not firing yet | which rule just went off | did the backlog alarm fire at all
  i snoozed something last week, is that silence still on | are other alarms ringing besides this one | shouldnt this have set off an alert
  whats the name of the alert that woke me | any criticals active in prod at the moment | when does the silence on NAME expire
  is that alert flapping or solidly firing | twenty mins of 500s and no page, what gives | how many alerts are lit up on it
  did monitoring raise any alert on this one | are there warnings going off in staging too, alert wise | since when has HighErrorRate been active
  is the alarm suppressed or just not triggering | acked it half asleep. what was the alert for | show me everything alertmanager has on NAME
  why was the page so late on this | do we even have an alert covering this failure | which alarms are currently muted
  has anything new started firing in the last five mins | is the disk alert live right now
  too much noise in the alerts channel, which are actually still firing | did any monitors trip when it crashed
  whats prometheus alerting on at the moment | was the page swallowed by a maintenance silence | have all the alarms gone quiet now
  give me the firing list and start times | how did this slip past our alert rules | expected a crashloop alert here, did one go out
  is it just the one alert or a whole bunch
  how long has that alert been firing | why did we not get an alert for this

top: |
  which pods use the most memory | most memory | most cpu | what is using the most cpu | who is using all the memory | which service has the most errors
  which pods restart the most | slowest service | most pods by cpu in prod | which service gets the most traffic | which pods are restarting
  any pods out of memory | what's eating the most memory? | top pods by cpu | top 5 by memory | which service has the highest error rate?
  which service is the slowest? | what's hogging the cpu? | biggest memory consumers in prod | which pod has the most restarts?
  what's the busiest service? | which workloads use the most resources? | top pods | who has the worst latency? | rank services by errors
  show the heaviest pods | which app takes the most ram? | sort pods by memory usage | what's restarting the most in prod? | highest cpu in the cluster?
  which services throw the most 5xx? | worst offenders by cpu in staging | which pods are closest to their memory limit? | top services by request rate
  who's the memory hog | biggest cpu eaters in prod | rank services by error rate | top five by latency | which app is the noisiest
  what's chewing all the ram | leaderboard of restarts | worst offenders for 5xx | which workload is the heaviest | sort pods by memory
  who's burning the most cores | busiest services right now | what's closest to its memory limit | which ones get throttled the hardest
  who crashes more than anyone | fattest pods in staging | where is all the cpu going | which service takes longest to respond | top talkers
  who's taking the lion's share of traffic | kubectl top but sorted | what's hogging the cluster | ten hungriest containers
  which app consumes maximum resources | who leads in failed requests | which workloads keep getting oomkilled | flakiest pods by restart count
  what's filling up the most disk | order everything by request volume | which namespace eats the most | name the resource pigs
  highest p99 across services | which queue has the deepest backlog | who tops the error chart | who is bottom of the class on success rate
  whats hogging all the mem | top cpu pods pls | which svc is erroring the most | biggest mem hogs in prod? | who's restarting the most rn
  slowest thing in the cluster? | gimme top 5 by traffic | wtf is eating all the cpu | which pod eats most of memory?
  who is consuming the most cpu in prod? | which service is most slow? | show please ranking of services by errors
  what pods have biggest number of restarts? | which application receives most requests? | the ten most heavy pods show me
  which of our systems is the busiest? | what is using up the most resources? | which service fails most often? | can you rank our systems by slowness?
  who are the worst offenders for errors? | which application takes the most memory? | what are the top three by traffic?
  which uses the least memory | what uses the least cpu
  whos the biggest memory hog in prod | which pods are burning the most cpu | anything close to hitting its limit
  cluster feels tight, whats eating all the ram | rank the services by restart count | top five by cpu across the namespace pls
  which workload has been bouncing the most today | are any pods about to oom, like over 90 percent | whats the heaviest thing we run
  hunting for waste. who uses the most resources | sort all pods by memory and show the worst | which containers are brushing up against their cpu caps
  gimme the restart leaderboard for staging | whos hogging the cores right now | kubectl top but only the greedy ones
  which service has the least memory headroom | dont want another page tonight, anything else near its ceiling
  worst offenders for restarts across the cluster? | what are the fattest pods at the moment | which app is the hungriest on cpu
  is anybody maxing out their memory allowance | name the three most resource heavy deployments | what crashes more often than anything else
  capacity review tomorrow, biggest consumers in prod please | which pod tops the chart on ram | who else is running close to the red line on limits
  out of all the services which restarts most | where is most of our cpu going, by service

onNode: |
  what is running on somenode | pods on somenode | what is on somenode | show somenode | which services run on somenode | show nodes | how many nodes
  are the nodes healthy | are all nodes ready | node status | any nodes broken | which pods are scheduled on somenode? | list the pods on somenode
  what else is on somenode? | is somenode healthy? | is somenode ready? | status of somenode | how is somenode doing? | check somenode
  how many pods are on somenode? | which workloads live on somenode? | is somenode under memory pressure? | is somenode cordoned? | describe somenode
  list all nodes | are the nodes ok? | any nodes not ready? | is any node down? | how many nodes do we have? | get nodes | any nodes with disk pressure?
  node health please | are the other pods on somenode ok? | who lives on somenode | what's scheduled on somenode | is somenode ready | how's somenode doing
  tenants of somenode | is somenode under memory pressure | what shares somenode with it | how packed is somenode | is somenode cordoned
  anything crashing on somenode | what would be displaced if somenode died | somenode conditions | workloads hosted by somenode | did somenode go notready
  tell me about somenode | how many pods does somenode carry | is somenode out of disk | any taints on somenode | somenode looks dodgy what's on it
  room left on somenode | list the workers | any hosts notready | how big is the node pool | are all machines in the cluster up | did we lose a node
  any nodes under disk pressure | which nodes are unschedulable | state of the worker fleet | is any server in the cluster offline | have new nodes joined
  kubelet ok on somenode | what else sits on that box | are the hosts holding up | inventory of somenode
  whats on somenode rn | is somenode ok | any nodes notready? | lemme see the node list | who else lives on somenode | somenode under mem pressure?
  how many nodes we got | gotta know what pods r on somenode | what is running on the somenode? | somenode is healthy or no? | all the nodes are in ready?
  which pods stay on somenode? | how many nodes has the cluster? | show please state of nodes | somenode has still free capacity?
  what else is on the server called somenode? | are all our servers healthy? | how many machines do we have running?
  is the machine somenode working properly? | which applications live on somenode? | are any of the servers offline?
  the vendor is servicing somenode, what runs there?
  what else is living on somenode | how are the nodes holding up | is somenode under memory pressure | infra wants to reboot somenode, whats on it
  any nodes notready at the moment | list every pod scheduled to somenode | are the hosts all healthy | who are the neighbours on that box
  is somenode cordoned or taking pods | got a retirement notice for somenode. which workloads sit there | how packed is somenode right now
  any of the machines showing disk pressure | give me a get nodes with conditions | what would get evicted if somenode went away
  is the kubelet on somenode reporting ready | how many nodes do we have up | somenode looks odd in the console, whats its status
  anything important running on that host | quick once over of the node pool please | did we lose any nodes or are they all there
  which services have pods on somenode | is somenode empty yet or still got stuff on it | state of the worker machines in staging?
  before i drain it myself, whats somenode hosting | are any of the boxes overloaded | how many pods is somenode carrying
  check on somenode for me, is it alive | whats sharing that node with it

services: |
  show services | what services are there | what is running in prod | which services can you see | what namespaces are there
  show all deployments in staging | what do we run | what is in staging | which clusters do you see | how many services | list all services
  what services do we have? | list the deployments in prod | what's deployed in staging? | which workloads do you know about? | what apps are running?
  show me all workloads | list namespaces | which namespaces can you see? | what are you monitoring? | which services do you cover?
  what runs in this cluster? | give me the list of services in prod | how many deployments are there? | what clusters are you connected to?
  which environments do you know? | i don't know the service name, can you list them? | what's in the prod namespace? | service list please
  show all apps in staging | what are our services called? | which workloads can i ask about? | what have we got deployed | list every workload
  what do you keep an eye on | inventory of prod | what apps live in staging | give me the catalogue | which workloads do you know about
  names of all the deployments | what's in this cluster | i forget what the service is called list them | which environments are you hooked up to
  what's under your watch | enumerate the namespaces | any statefulsets in prod | what cronjobs exist | do we have a service called NAME
  is NAME something you can see | what microservices make up the platform | ls prod | get deploy across all namespaces | how many apps do we operate
  which applications are available for checking | what's hosted here | full roster of services | what daemonsets do we have | which clusters are connected
  is there anything with payment in its name | directory of our workloads | what lives in that namespace | what's in your scope of monitoring
  show what we have in staging | total number of deployments | i'm new which services exist | what else runs in this namespace
  everything you track by name
  what do we even run in prod | list all the svcs pls | what namespaces u got | lemme see everything deployed in staging | which clusters can u see
  idk the name, show me the workloads | how many deployments r there | gimme the app list | which services exist in prod?
  show please list of all applications | what namespaces we are having? | how many services you can see? | what is deployed inside staging namespace?
  i forgot the name, which workloads there are? | to which clusters you are connected? | what systems do we have?
  can i see a list of all our applications? | which products are you keeping track of? | i don't know its name, can you list them all?
  how many services do we run altogether? | what environments are there? | what's on the list of things running in prod?
  what services can you actually see | list all the workloads you know about in prod | forgot what its called, show me all the deployment names
  which namespaces are you hooked into | gimme an inventory of whats deployed in staging | what apps are on your radar
  first week here. what services do we even run | rattle off everything youre watching, just names | can i get the full catalog of workloads
  what deployments exist in that namespace | which apps do you have visibility into | need the exact spelling, dump the service list
  enumerate the stuff you cover in this cluster | what are all the service names i can ask about | show the deployments and statefulsets youve discovered
  give me a one line status for each service | status of every service

incidents: |
  any open incidents | show incidents | is there an incident | is there an incident for this | what is the incident number | which incidents are open
  what is the incident about | ongoing incidents | do we have an incident open | any active incidents? | is there an ongoing incident?
  list open incidents | do we have an incident for NAME? | has an incident been declared? | did anyone open an incident yet? | what's the incident id?
  how many incidents are open? | current incidents? | are we in an incident right now? | is this already tracked as an incident? | link to the incident?
  is the incident still open? | any other incidents going on? | which incident is this part of? | any incidents in prod right now?
  show me unresolved incidents | any sev1s open? | what incidents are we working on? | was the incident closed?
  is there already an incident about this problem? | incident list please | has anyone declared yet | is this being tracked as an incident
  what's the inc id | any live sevs | how many incidents are we juggling | is there already an incident on NAME | anything declared for NAME
  what's on the incident board | is the incident still open | was the incident closed | are we officially in an incident
  which incident does this thread belong to | any major incident in progress | unresolved incidents please | is there a p1 going on
  link me to the incident | need the incident reference for my ticket | what state is the incident in | any active incidents in prod
  are there parallel incidents | is somebody already running an incident for this | has this been logged as an outage
  what's the title of the open incident | list current sevs | any declared outages i can point customers to | is this a duplicate of an open incident
  which incidents are still unmitigated | incident queue | does an incident record exist | did an incident get raised automatically
  is any incident going on at present | oldest incident still open | what incidents are in flight | are we incident free | who declared the incident
  any incidents open rn | is there an inc for this already | whats the inc number | did someone declare yet | lemme see active incidents
  how many sevs we got going | link to the incident pls | is that incident still open tho | there is some open incident now?
  for this problem exists already incident? | which number has the incident? | show please list of current incidents | how many incidents are in progress?
  incident was declared or not yet? | the incident is closed already? | has this been logged as an official incident?
  what incident reference should i give the customer? | are there any ongoing incidents today? | is there a major incident in progress?
  can you list the unresolved incidents? | do we have an incident on record for NAME right now? | which incidents is the team working on?
  what incidents are open right now | how many active incidents have we got going | dont want to file a dupe, any incidents already open
  list the unresolved ones you are tracking | are there other incident threads still live | whats on the incident board at the moment
  any ongoing incidents besides this one | doing some cleanup. which incidents havent been closed | show me every open case with its status
  is there an incident open for NAME already | which investigations are you juggling currently | do we have any sevs still open
  gimme the list of in progress incidents | lost the thread somewhere, what incidents are active | anything still marked open in your incident list
  do we have an incident open for this yet | is there an incident for this | has anyone opened an incident

summary: |
  summary | give me a summary | summary of the thread | I just joined, what is going on | what did I miss | just got here, summary | where are we at
  what do we know so far | summary so far | show the timeline | summary for someone who just joined | catch me up | can you summarize? | recap please
  summarize this thread | just joined, can someone fill me in? | bring me up to speed | what's the story so far? | what's happened so far?
  give me a recap of the incident | i'm late, what have i missed? | can i get a timeline? | timeline of events please | where do things stand? | sitrep
  summarize the incident for me | long thread, what do i need to know? | just got pulled in, what's the context? | give me the rundown
  what have we found so far? | please make a summary of the situation | walk me through what happened so far | back from lunch, recap?
  late to the party what's the deal | bring me up to date | can't read 80 messages what happened here | story so far | recap for the newcomers
  just got pulled in what do i need to know | where do things stand in this thread | previously on this incident | someone brief me
  was in a meeting what have you all found | run me through events so far | what's been established | chronology please | give me the play by play
  i was added to this thread context please | back from lunch what's happened here | pull the findings together | what's known and what's still open
  state of play | digest this thread for me | joining now please explain the situation until now | lost track of this conversation
  from the top what happened and what was done | get the new responder oriented | what's the lowdown | sequence of what happened when
  loop me in on this one | recap the decisions made here | what's all this about i just arrived | i'm taking over this incident walk me through it
  review where we've got to | clue me in | round up everything discussed above | stepped away for ten minutes anything i missed
  just hopped on, whatd i miss | catch me up pls | not scrolling 200 msgs, recap? | where r we at w this | was afk, whats the story so far
  gimme the timeline | sitrep pls | whats been tried n found so far | i joined only now, what happened until here? | please make resume of this thread
  what we know until this moment? | i was away, tell me whole story | give please chronology of this incident | where we are standing now with this?
  summarize for me the discussion please | i've just been added, can you bring me up to speed? | where do things stand?
  could you recap the conversation so far? | i was in a meeting, what have i missed? | walk me through what's happened up to now
  can i have an overview of this thread? | what has been established and decided so far?
  just joined, what did i miss in here | can you recap this thread so far | give me a timeline of this incident with timestamps
  handing this one to a colleague, write up where it stands | 80 messages deep and im lost. catch me up | whats been tried and decided in this thread
  bring me up to speed on this incident | run through what happened here in order | i was driving, whats the story so far
  need handoff notes for this particular incident | sum up the conversation above for whoever takes over | where did we get to on this one
  play by play of this incident please | back from lunch, fill me in on this thread | who did what and when in here | dont make me scroll, recap the above
  pull together the findings and actions from this discussion | previously on this outage, go | my lead is joining the thread, give her the rundown so far
  chronology from first alert to now for this one | what do we know and whats still open on this incident | got pulled in cold. where are we with this
  digest of everything said above pls | write a pass down on this issue for the next responder | can you list the key moments of this incident
  stepped away for twenty mins, what went on in here | recap what you found and what we did about it | im taking over this incident, what do i need to know
  lay out the sequence of things that happened in this thread | wrap this thread up in a few bullets
  late to the party, whats the state of play on this one | quick refresher on how this incident has unfolded
  going to bed. leave a catch up note on this for the next person | condense this whole thread into a running log
  what ground has already been covered here | reconstruct the timeline for this outage from the thread
  sitrep on this incident for those of us just arriving | ive lost the plot, retrace our steps so far
  summarise the back and forth above incl any decisions | get the incoming responder caught up on this thread
  write up where we are for the next person | just bullet what we know

postmortem: |
  write the postmortem | postmortem | can you write a postmortem for this | start the postmortem | I need a postmortem doc | postmortem draft
  draft a postmortem | can you start a post-mortem? | generate the postmortem | write up the rca | i need an rca document
  create a postmortem for this incident | draft the incident review | write the post incident report | prepare a retro doc for this outage
  postmortem please | can you do the incident write-up? | put together a blameless postmortem | let's write the post mortem
  fill in the postmortem template | make a first draft of the postmortem | write a postmortem with timeline and action items
  we need a postmortem for tomorrow's review | help me with the postmortem | turn this thread into a postmortem | draft the pir
  please prepare the root cause analysis document | it's resolved, write up the postmortem | draft the retro doc | time for the write up
  put together the rca document | get the pir started | blameless review draft please | i need something for the incident review tomorrow
  do the paperwork for this outage | after action report please | write up lessons learned | five whys document for this
  first pass at the post incident analysis | postmortem for the NAME outage | prepare the formal root cause report
  document this incident with timeline and action items | save me writing the retro | skeleton for the learning review | they want a coe by friday draft it
  generate the outage report | write the autopsy | make a debrief document | kindly prepare the rca for submission | retro notes on the NAME failure
  we owe a postmortem on this one | create the after incident document | write down what went well and what didn't
  can you rough out the incident retrospective | reason for outage document please | capture all this for the review meeting
  pm doc with contributing factors please | now that it's over write it up | redo the postmortem with the latest findings | incident write up for NAME
  produce the final analysis document
  draft the postmortem pls, im going to bed | can u start the rca | gotta do the writeup, gimme a draft | postmortem skeleton pls
  write the retro doc for this mess | lemme get a blameless postmortem draft | turn this thread into a postmortem | need the pir by tmrw, draft it
  please write postmortem for this incident | you can prepare the rca document? | i must deliver post mortem, make draft
  make please the analysis document after incident | help me for writing the postmortem | generate postmortem with timeline and actions please
  the lessons learned document, can you begin it? | can you draft the post-incident review? | the client wants a formal root cause report
  please prepare a lessons learned write-up | i need an after-action report on this outage | could you put together the postmortem for monday's meeting?
  start the incident review document please | write up the full retrospective with follow-up actions
  can you draft the postmortem while its fresh | write up the rca doc for this | review is on thursday, get a first pass of the post mortem going
  start the blameless writeup with action items | knock out a pir for this incident | i hate writing these. do the postmortem for me
  turn this thread into a proper post incident review | need the retro doc with root cause and lessons learned | put together the after action report
  fill in a postmortem skeleton from what you know | time for the paperwork, incident retrospective please | draft the five whys document for this outage
  can i get a postmortem i can drop into confluence | do the formal writeup with what went well and what didnt
  prep the doc for the incident review meeting | rough postmortem is fine, ill polish it tomorrow | generate the post mortem and keep names out of it
  we owe a root cause analysis document on this one | write the lessons learned piece with follow ups | now that its over can you do the postmortem
  my lead wants the coe by monday. draft it | get the postmortem started so im not facing a blank page
  full post incident writeup with contributing factors pls | could you author the retrospective for tonights outage | bash out a postmorten for this mess
  every sev2 needs a postmortem, have a go at it | redo the postmortem draft to include the rollback | make me the outage autopsy doc with prevention items

report: |
  what happened overnight | give me a handover | handover | anything happen overnight | morning report | daily report | handover notes
  summary of the last 24 hours | what did I miss overnight | starting my shift, what should I know | how was the night
  taking over oncall, anything I should know | what happened yesterday | report | anything happen last night? | how was the last shift?
  shift handover please | give me the overnight summary | what happened over the weekend? | i'm starting on-call, what do i need to know?
  write my handoff notes | on-call handoff | daily summary please | what broke last night? | recap of the last 12 hours | was it a quiet night?
  morning, anything from overnight? | give me today's report | what went on in the past 24 hours? | end of shift report
  prepare a handover for the next on-call | weekly ops summary | how did yesterday go? | any incidents while i was asleep?
  i need a summary of yesterday for standup | just took the pager, anything carried over? | anything blow up while i was sleeping | quiet night
  just clocked in what's the news | what am i inheriting this shift | picking up the pager what's outstanding | how did the weekend go
  back from holiday what broke | end of shift notes please | write something for the next on call | daily digest | roundup of the past day
  what went bump in the night | anything for standup from ops | weekly ops recap | what did the night crew deal with | any drama since i logged off
  morning briefing please | give me yesterday's highlights | shift change rundown | what should i pass on to the next person | how rough was the last shift
  wrap up the day for me | overnight pages and deploys in one list | was it calm during the night time | catch me up on the last twelve hours
  coffee in hand what did the night bring | loose ends from the previous rotation | eod report | how has the week been operationally
  going off call prepare the notes | what happened across prod since friday | brief the incoming region team | start of day rundown
  any leftovers from last night | recap of my on call week
  anything blow up overnight | just took the pager, handover pls | how was last night | gimme the last 24h | what went down over the weekend
  shift ending, write the handoff pls | mornin, whatd i miss while asleep | daily rundown pls | what happened during the night?
  i begin my shift, what i must know? | give please report of last 24 hours | the night was calm or no? | prepare handover for next colleague please
  how passed the weekend in prod? | daily report i want please | can i have the morning briefing? | did anything happen while the office was closed?
  i'd like a rundown of the past day | how did things go over the weekend? | what should the day shift know about? | please give me the end of day report
  was it a quiet night for our systems?
  what happened overnight across everything | just came on shift, anything blow up while i slept | give me the last 12 hours for all of prod
  write my end of shift handover covering all services | how was the weekend, any drama anywhere | morning digest of incidents and deploys please
  standup in five. what went on since yesterday evening | roundup of everything that broke or got fixed today | was it a quiet night or a rough one
  need the on call handoff for the whole rotation | recap the past 24h cluster wide | i was out all day, what did i miss across the board
  what did the night shift have to deal with | put together a shift report for the next person on call | run down all the action in the last eight hours
  taking the pager now, what happened on the previous shift | anything notable go down since midnight, any service | daily ops wrap up please
  sum up the whole day for the team in the other timezone | whats gone on everywhere since i logged off at six | clocking out, write up my shift
  overnight report for prod and staging pls | how eventful were the last six hours overall | give me the morning paper, all systems
  can you do a week in review for the ops sync | everything that paged or shipped or broke since friday, one digest
  fill me in on the night, not just this thread | coffee in hand. what did prod get up to overnight
  need a look back over the past four hours across all services | what should the day crew know about last night
  compile the pager handover from the last ten hours | tally of what went wrong during my shift, all of it
  back from pto, broad recap of the last three days please | did the platform behave itself while we were all asleep
  end of day rollup across every namespace | brief the incoming shift on everything since 8am | slept through my alarm, whats the overnight rundown
  how did the holiday on call go, whole estate | catch me up on the past 18 hours across the fleet
  shift change in ten, draft the notes on everything that came up
  need a handover for the next shift | end of shift report | summarise the last 12 hours
  going off shift, can you write up a handover for the next person

baseline: |
  was it healthy before the deploy | was the old version healthy | was the previous release fine | was 1.2.3 ok before this went out
  how did it look before the release | were there errors on the old version too | was the last version actually clean | was it already broken before
  is the previous version known good | did the old build have this problem | what did it look like before the rollout | was everything fine before this
  are we sure the old one was good | was the earlier revision stable | did we have these errors before the deploy | compare before and after the deploy
  was it slow before the release as well | before this went out was it ok | do not want to go back to something also broken, was it clean

recurrence: |
  won't it just get stuck again after the restart | will it happen again | is this going to come back | will it break again after the fix
  does a restart fix it or just kick the can | is that a real fix or a band aid | is the restart just a temporary fix | will it just fill up again
  how do we stop this from happening again | what is the long term fix | how do we prevent this | is it going to page me again in an hour
  will the problem return after the rollback | does that fix the root cause or only the symptom | how long until it wedges again | what is the permanent fix
  won't it just crash again | is this only buying us time | what should we do so that it does not recur | will the next deploy break it again
  what is the proper long term fix | what is the real fix for this
  will it come back | will it come back afterwards | could this come back | can it come back later | would it return | will this recur

unnoticed: |
  why does k8s show it as running if it is stuck | why does kubernetes say it is healthy | why did the probes not catch this | why is the pod still running
  why didn't the liveness probe restart it | why did it not restart by itself | how did this pass the health checks | the pods are green so how is it broken
  why did the readiness probe pass | shouldn't kubernetes have killed it | why did the rollout not stop | why did it not roll back automatically
  pods look fine, how can it be failing | why didn't k8s notice | why has it not self healed | how come the health check is passing

commits: |
  which commit was it
  got a link to the pr handy | i need a clickable link to that commit | which commit caused this | which pr broke it | link me the pr
  what commits went out | which pull request is to blame | list the commits in this release | what prs are in the deploy | show me the commits
  which change in the code did it | got a link to the commit | what was merged for this release | find the bad commit | which merge introduced the bug
  commits between the two versions | what is the offending pr | git log for the release | changelog for that deploy | do you know which commit
  can you narrow it down to a pr | any commit that touches that file | what commits are in NAME | which pr went into the last deploy of NAME
  point me at the guilty commit | what is in that release, which prs
  what is in d44 | what's in d43 | what is in 1.2.3 | which commit broke NAME

metricList: |
  list metrics
  what metrics do you have | which metrics are there about queues | list the metric names | which metrics exist for NAME | what metrics are available
  what metrics does NAME export | which metrics can you query | list all prometheus metrics | what series are there in prometheus
  metric names matching kafka | which metrics does prod expose | what can I query in prometheus | do you have any metrics about rabbitmq
  available metrics for NAME | list metrics in staging | what metric names exist
