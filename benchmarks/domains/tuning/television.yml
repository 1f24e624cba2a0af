# A TV and its streaming apps. Model-written and model-labelled.
language: en
intents:
  play_title:
    required: [title]
    examples: |
      play [The Crown](title)
      watch [Breaking Bad](title) on [Netflix](app)
      put on [Finding Nemo](title)
      I want to watch [Planet Earth](title)
      play episode [three](episode) of [Succession](title)
      can you play [Bluey](title) on [Disney Plus](app)
      start [The Office](title) episode [5](episode)
      stream [Top Gun](title) from [Prime](app)
      let's watch [Stranger Things](title)
      please put [Gone Girl](title) on
  change_channel:
    required: [channel]
    examples: |
      switch to [CNN](channel)
      change the channel to [ESPN](channel)
      go to [BBC One](channel)
      put on [Discovery](channel)
      turn to [the weather channel](channel)
      can you switch over to [Nickelodeon](channel)
      I want to watch [PBS](channel)
      tune to [Food Network](channel)
      [National Geographic](channel) please
      change the channel
  open_app:
    required: [app]
    examples: |
      open [Netflix](app)
      launch [YouTube](app)
      start the [Hulu](app) app
      go to [Disney Plus](app)
      can you open [Prime Video](app)
      bring up [Spotify](app)
      please load [iPlayer](app)
      I want [Plex](app)
      open up [Amazon](app)
      open an app
  subtitles_on:
    examples: |
      turn on subtitles
      subtitles on
      show [Spanish](language) subtitles
      put the captions on
      enable subtitles in [French](language)
      can you turn on closed captions
      I want [English](language) subtitles
      please add subtitles
      switch the subtitles on
      give me captions in [German](language)
  subtitles_off:
    examples: |
      turn off subtitles
      subtitles off
      hide the captions
      disable closed captions
      remove the subtitles
      can you switch the captions off
      no more subtitles
      please take the subtitles off
      I want the subtitles off
      stop showing subtitles
  skip_forward:
    examples: |
      skip forward
      fast forward [two minutes](duration)
      skip ahead [thirty seconds](duration)
      go forward [ten minutes](duration)
      jump ahead
      can you skip [a minute](duration)
      forward [15 seconds](duration)
      please fast forward
      move ahead by [five minutes](duration)
      skip the next [ninety seconds](duration)
  mute_tv:
    examples: |
      mute the TV
      mute the sound
      turn the sound off
      mute it
      silence the television
      can you mute this
      sound off
      please put it on mute
      cut the audio
      I want the TV muted
  record_show:
    required: [title]
    examples: |
      record [Jeopardy](title)
      record [the news](title) at [six pm](time)
      tape [Survivor](title) [tomorrow at eight pm](time)
      set a recording for [Top Gear](title)
      can you record [Match of the Day](title) on [BBC One](channel)
      please record [Nova](title) on [PBS](channel) at [9 pm](time)
      I want to record [Chopped](title) on [Friday at seven pm](time)
      DVR [Shark Week](title) on [Discovery](channel)
      schedule a recording of [the Oscars](title)
      record a show
  add_to_watchlist:
    required: [title]
    examples: |
      add [Dune](title) to my watchlist
      put [The Bear](title) on my list
      save [Oppenheimer](title) for later
      add [Ted Lasso](title) to favourites
      can you add [Fargo](title) to the watchlist
      bookmark [Blue Planet](title)
      I want [Severance](title) on my watchlist
      please save [Paddington](title) to my list
      watchlist [The Wire](title)
      add something to my watchlist
  whats_on:
    examples: |
      what's on
      what's on [CNN](channel)
      what is on TV at [nine pm](time)
      what's showing on [ESPN](channel) [tomorrow at three pm](time)
      is there anything on [Discovery](channel)
      tell me what's on [BBC Two](channel) at [8 pm](time)
      show me the TV guide
      what's playing on [Nick](channel)
      can you check the listings for [PBS](channel)
      which programmes are on [Saturday at seven pm](time)
slots:
  episode: {type: number}
  duration: {type: duration}
  time: {type: time}
  language:
    values: [English, Spanish, French, German, Italian, Korean]
  app:
    values:
      Netflix: []
      YouTube: []
      Hulu: []
      Disney Plus: [Disney]
      Prime Video: [Prime, Amazon]
      Spotify: []
      iPlayer: []
      Plex: []
  channel:
    values:
      BBC One: [BBC 1]
      BBC Two: [BBC 2]
      CNN: []
      ESPN: [the sports channel]
      PBS: []
      Discovery: [Discovery Channel]
      Nickelodeon: [Nick]
      Food Network: [the cooking channel]
      National Geographic: [Nat Geo]
      Weather Channel: [the weather channel]
