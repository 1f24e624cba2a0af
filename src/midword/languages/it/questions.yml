# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: In quale stanza?
floor: A quale piano?
name: Quale?
brightness: Con quale luminosità?
color: Di che colore?
temperature: A quale temperatura?
position: In quale posizione?
percentage: A quale velocità?
volume_level volume_step: A quale volume?
fan_mode: Quale modalità della ventola?
duration hours minutes seconds: Per quanto tempo?
item: Quale elemento?
message: Qual è il messaggio?
search_query: Che cosa devo riprodurre?
other: Puoi specificare meglio?
