# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: In welke ruimte?
floor: Op welke verdieping?
name: Welke?
brightness: Hoe fel?
color: Welke kleur?
temperature: Op welke temperatuur?
position: In welke stand?
percentage: Op welke snelheid?
volume_level volume_step: Op welk volume?
fan_mode: Welke ventilatorstand?
duration hours minutes seconds: Voor hoe lang?
item: Welk item?
message: Wat is het bericht?
search_query: Wat zal ik afspelen?
other: Kun je dat preciezer zeggen?
