# A treadmill and workout assistant. Model-written and model-labelled.
language: en
intents:
  start_treadmill:
    examples: |
      start the treadmill
      start the belt
      turn the treadmill on
      let's start running
      can you get the treadmill going
      resume the treadmill
      please start the machine
      begin my run
      treadmill on
      I want to start walking
  stop_treadmill:
    examples: |
      stop the treadmill
      stop the belt
      turn the treadmill off
      pause the machine
      can you stop this thing
      end my run
      please halt the treadmill
      treadmill off
      I want to stop running
      emergency stop
  set_speed:
    required: [speed]
    examples: |
      set the speed to [eight](speed)
      speed [10](speed)
      go up to [twelve](speed) kilometres an hour
      slow down to [five](speed)
      can you make the speed [nine point five](speed)
      change the pace to [7](speed)
      I want to run at [eleven](speed)
      please put the speed on [six](speed)
      speed up to [14](speed)
      change my speed
  set_incline:
    required: [incline]
    examples: |
      set the incline to [three](incline)
      incline [5](incline) percent
      raise the incline to [eight](incline)
      lower the slope to [one](incline)
      can you make the gradient [four](incline) percent
      put the incline at [ten](incline)
      I want a [six](incline) percent incline
      please change the incline to [2](incline)
      incline back to [zero](incline)
      adjust the incline
  start_programme:
    required: [programme]
    examples: |
      start the [intervals](programme) programme
      do a [hill climb](programme) for [twenty minutes](duration)
      begin the [warm up](programme)
      load the [fat burn](programme) workout
      can you run a [five minute](duration) [cool down](programme)
      I want to do [HIIT](programme)
      give me [half an hour](duration) of [endurance](programme)
      please start [sprints](programme)
      switch to the [recovery](programme) programme
      start a workout programme
  log_set:
    required: [exercise, reps]
    examples: |
      log [ten](reps) [squats](exercise)
      record [eight](reps) reps of [bench press](exercise) at [sixty](weight) kilos
      add [twenty](reps) [push ups](exercise) to my log
      log a set of [deadlifts](exercise) [five](reps) reps [100](weight) kilos
      can you note [twelve](reps) [curls](exercise) with [15](weight) kilos
      save [six](reps) [pull ups](exercise)
      please log [fifteen](reps) [lunges](exercise)
      put down [thirty](reps) [sit ups](exercise)
      track [rows](exercise) [10](reps) reps at [forty](weight)
      log my set
  lock_screen:
    examples: |
      lock the screen
      lock the console
      turn on the child lock
      lock the controls
      can you lock the display
      screen lock on
      please lock the buttons
      disable the touchscreen
      I want the panel locked
      put the key lock on
  play_music:
    examples: |
      play me some music
      play [Daft Punk](music)
      put on my [running playlist](music)
      I want to hear [Eye of the Tiger](music)
      can you play some [hip hop](music)
      start the music
      please play [Beyonce](music)
      give me some [drum and bass](music)
      shuffle [power songs](music)
      music on
  get_stat:
    required: [stat]
    examples: |
      what's my [heart rate](stat)
      how many [calories](stat) have I burned
      tell me my [distance](stat)
      what is my [pace](stat)
      how many [steps](stat) so far
      check my [pulse](stat)
      show the [elapsed time](stat)
      can you read out my [cadence](stat)
      [how far](stat) have I gone
      give me my [calories](stat)
slots:
  speed: {type: number}
  incline: {type: number}
  reps: {type: number}
  weight: {type: number}
  duration: {type: duration}
  programme:
    values:
      intervals: [HIIT, interval]
      hill climb: [hills]
      warm up: []
      cool down: []
      fat burn: []
      endurance: []
      sprints: [sprint]
      recovery: []
  exercise:
    values:
      squats: [squat]
      bench press: [bench]
      push ups: [press ups]
      deadlifts: [deadlift]
      curls: [bicep curls]
      pull ups: [chin ups]
      lunges: []
      sit ups: [crunches]
      rows: []
  stat:
    values:
      heart rate: [pulse]
      calories: []
      distance: [how far]
      pace: []
      steps: [step count]
      elapsed time: []
      cadence: []
