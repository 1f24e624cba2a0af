# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: ¿En qué habitación?
floor: ¿En qué planta?
name: ¿Cuál?
brightness: ¿Con qué brillo?
color: ¿De qué color?
temperature: ¿A qué temperatura?
position: ¿En qué posición?
percentage: ¿A qué velocidad?
volume_level volume_step: ¿A qué volumen?
fan_mode: ¿Qué modo de ventilador?
duration hours minutes seconds: ¿De cuánto tiempo?
item: ¿Qué elemento?
message: ¿Cuál es el mensaje?
search_query: ¿Qué quieres que ponga?
other: ¿Puedes concretar más?
