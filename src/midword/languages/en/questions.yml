# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: In which room?
floor: On which floor?
name: Which one?
brightness: How bright?
color: Which color?
temperature: To what temperature?
position: To what position?
percentage: At what speed?
volume_level volume_step: To what volume?
fan_mode: Which fan mode?
duration hours minutes seconds: For how long?
item: Which item?
message: What is the message?
search_query: What should I play?
other: Can you be more specific?
