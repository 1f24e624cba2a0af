# Model-written speech that is no command of the user's. Training leaves out the sentences that
# come close to one of the user's own examples.

talk: |-
  hello
  hi there
  good morning everyone
  good night
  see you later
  bye for now
  thanks a lot
  thank you so much
  you're welcome
  yes
  yeah sure
  no
  nope
  okay
  all right then
  maybe
  i don't know
  i'm not sure
  no idea
  let me think
  hold on
  wait a moment
  never mind
  forget it
  nothing
  not now
  doesn't matter
  whatever
  excuse me
  sorry about that
  oh dear
  oh my goodness
  wow
  oops
  ouch that hurt
  hmm
  uh huh
  ha ha very funny
  come on
  no way
  really
  of course
  fair enough
  that's fine
  that's ridiculous
  that's so sweet of you
  well done
  bless you
  happy birthday
  how are you
  how was your day
  how have you been
  what's up
  what do you think
  what did you say
  what are you doing
  where have you been
  who are you
  are you a robot
  do you love me
  can you hear me
  are you even listening
  i wasn't talking to you
  nice to meet you
  long time no see
  i'm exhausted
  i'm starving
  i'm so bored
  i'm running late again
  i feel much better now
  i've got a terrible headache
  i can't believe it
  i miss you
  i love this place
  i hate mondays
  i hardly slept
  i'm finally home
  i just got back from the gym
  i've been on my feet since breakfast
  i have no idea what he meant
  i was just thinking out loud
  i should probably get going
  i wish i had listened to her
  i used to live by the sea
  i think we're out of luck
  i told you so
  i keep forgetting his name
  i'm new around here
  i'm really looking forward to this
  i hope that isn't too much trouble
  i know this is short notice
  i've never done this before
  i hate to bother you
  my back is killing me
  my boss was in a foul mood
  my cousin is getting married in june
  my mother always said that
  my phone fell in the sink
  my daughter lost another tooth
  my friends are visiting from abroad
  my husband can never make up his mind
  my wife has been asking about it for ages
  my neighbour recommended it
  our team lost again
  we had a lovely time
  we're celebrating our anniversary
  we talked about this yesterday
  we really ought to tidy up
  we've been planning this for months
  we'll see how it goes
  it's been a long week
  it was his idea
  it doesn't make any sense
  it looks better on you
  it smells wonderful
  it's not my fault
  it happens to everyone
  it's kind of a surprise
  that was a close one
  that meeting went on forever
  that reminds me of my grandfather
  that dog never stops barking
  this tastes a bit odd
  this is the best part
  this is really important to me
  what a mess
  what a relief
  such a shame
  so much to do
  the baby is finally asleep
  the kids are driving me mad
  the cat knocked it over
  the traffic was awful
  the queue went round the block
  the ending made me cry
  the plumber never showed up
  the last one was a disaster
  the soup needs more salt
  there's a spider on the ceiling
  there is nothing we can do about it
  he said he would think about it
  he's been acting strange lately
  she got the job
  she never answers my letters
  they moved house last spring
  they don't make them like that any more
  nobody told me
  somebody ate my sandwich
  everyone was very kind
  things have been hectic at work
  you look tired
  you've been very helpful
  you always do this
  you won't believe what happened
  you left your socks on the stairs
  have you seen my glasses
  have you done your homework
  did you wash your hands
  did you have fun at school
  do you want a biscuit
  are you coming or not
  is that a new jacket
  why are you laughing
  whose turn is it to do the dishes
  where did i leave my keys
  can i have a bite
  could you pass the butter
  dinner's ready
  eat your vegetables
  brush your teeth
  put your shoes on
  leave your brother alone
  get down from there
  sit good boy
  come here a second
  look at this
  be careful with that
  mind the step
  hurry up
  calm down
  give me a hug
  don't be silly
  don't worry about it
  don't touch that it's sharp
  and then she said
  so anyway as i was saying
  well you know how it is
  because of the
  the other one
  or something like that
  kind of
  at the end of the day
  to be honest with you
  if you ask me
  believe it or not
  blah blah blah
  la la la
  testing testing
  once upon a time there was a little fox
  police are appealing for witnesses
  and he scores in the final minute
  we'll be right back after the break
  terms and conditions apply
  the minister declined to comment
  scientists say the discovery could change everything
  fold the flour gently into the mixture
  your honour i object
  captain the shields are failing
  subscribe for more videos like this
  the quick brown fox jumps over the lazy dog
  elephants can live for seventy years
  water is made of hydrogen and oxygen
  the roman empire lasted for centuries

requests: |-
  who wrote moby dick
  who painted the sistine chapel
  who invented the bicycle
  who is the prime minister of canada
  who was the first woman in space
  who is the tallest man alive
  who scored in last night's match
  who plays the villain in that series
  who discovered penicillin
  who is leading in the polls
  what is the capital of mongolia
  what is the square root of eighty one
  what is the population of nigeria
  what is a black hole
  what is the meaning of life
  what is the boiling point of ethanol
  what's the longest river in asia
  what's the difference between a frog and a toad
  what's the best way to learn the violin
  what's my horoscope
  what's in the news
  what's the score
  what's a good name for a hamster
  what does photosynthesis mean
  what do pandas eat
  what causes earthquakes
  what year did the berlin wall fall
  what language do they speak in brazil
  what size battery does this take
  what are the rules of cricket
  what are the symptoms of measles
  what happened to the dinosaurs
  what should i wear to a funeral
  what kind of tree is that
  what colour do you get from mixing red and green
  what rhymes with orange
  when was the printing press invented
  when is the next solar eclipse
  when do tulips bloom
  when does the football season start
  when will my parcel arrive
  when should a puppy be vaccinated
  where is mount kilimanjaro
  where do penguins live
  where was mozart born
  where can i recycle old paint
  where's the nearest pharmacy
  why is the sky blue
  why do cats purr
  why does my knee click
  why are flamingos pink
  why won't my laptop boot
  why did the war start
  which planet has the most moons
  which is bigger a whale or a bus
  which glue works on ceramics
  which country has the most islands
  how far away is the moon
  how deep is the pacific
  how old is the universe
  how many bones are in the human body
  how many players are on a rugby team
  how many ounces are in a pound
  how much does a hippo weigh
  how much is my house worth
  how much sleep does a teenager need
  how long do tortoises live
  how fast can a cheetah run
  how often should i water a cactus
  how do vaccines work
  how do bees make honey
  how do i tie a bow tie
  how do i get wine out of a carpet
  how do i unblock a drain
  how do i become a pilot
  how do i write a cover letter
  how do you spell necessary
  how do you say goodbye in korean
  how do you solve a quadratic equation
  how can i stop snoring
  how can i get rid of ants
  how does a jet engine work
  how is glass made
  how did the stock market do
  is a tomato a fruit
  is it safe to swim after eating
  is there life on mars
  is coffee bad for your heart
  are sharks mammals
  are there any good museums about trains
  can dogs eat grapes
  can you see the great wall from space
  can you teach me chess
  can you recommend a good novel
  can you explain inflation
  can you do my taxes
  can i paint over wallpaper
  could you proofread my essay
  could you find me a babysitter
  do fish sleep
  do i need a licence to go fishing
  does lightning strike twice
  did the senate pass the bill
  should i learn python or java
  will humans ever live forever
  tell me a joke
  tell me a bedtime story
  tell me about ancient egypt
  tell me something interesting
  give me a riddle
  give me some tips for public speaking
  give me a synonym for happy
  show me pictures of otters
  show me how to fold a paper crane
  show my step count
  find a dentist who takes new patients
  find cheap flights to lisbon
  find me a recipe for lentil soup
  search for second hand bicycles
  look up the history of jazz dancing
  help me with my chemistry homework
  help me choose a mattress
  explain the offside rule
  describe the water cycle
  define serendipity
  list the kings of france
  name three kinds of cloud
  summarise this article
  translate this into swahili
  calculate fifteen percent of eighty
  convert ten miles to kilometres
  compare these two cameras
  write a poem about autumn
  draw a horse
  sing me a lullaby
  read my latest email
  send a text to the landlord
  post this photo online
  take a selfie
  record a voice memo
  print the boarding pass
  delete my browsing history
  download the update
  install a new keyboard
  back up my photos
  reset my password
  renew my passport
  cancel my magazine subscription
  order a large pizza
  buy some printer ink
  sell my old guitar
  pay the gas bill
  transfer fifty pounds to my savings
  check my lottery numbers
  track my order
  book a haircut
  reserve two seats at the opera
  rent a van for the weekend
  get me a taxi
  schedule a meeting with the accountant
  navigate to the airport
  take me to the beach
  start a workout
  log a glass of water
  flip a coin
  roll two dice
  play the latest podcast
  turn up the volume
  turn on the lights
  open the spreadsheet
  close all my tabs
  set an alarm
  make me a sandwich
  feed the goldfish
  walk the dog
  wash the car
  mow the lawn
  fix the leaking tap
  launch the rocket
  beam me up
  remind me to ring the vet
  what's the weather going to be
  what time is it in tokyo
  i want to adopt a rabbit
  i want to learn to knit
  i want to speak to a human
  i need a lawyer
  i need advice about my pension
  i need a present for my niece
  i need to lose some weight
  i'd like to make a complaint
  i'd like to donate blood
  i would like to know more about volcanoes
  i'm looking for a job in marketing
  i'm trying to identify this bird
  my printer keeps jamming
  my tooth hurts what should i do
  my tomatoes have black spots
  the wifi keeps dropping
  please sign me up for the newsletter
  please stop sending me catalogues
  latest celebrity gossip
  basketball results
  price of gold
  population of iceland
  side effects of aspirin
  best hiking boots
  ideas for a fancy dress party
  facts about octopuses
