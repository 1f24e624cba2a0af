# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: Em que área?
floor: Em que andar?
name: Qual?
brightness: Com que brilho?
color: De que cor?
temperature: Para que temperatura?
position: Em que posição?
percentage: A que velocidade?
volume_level volume_step: Em que volume?
fan_mode: Que modo de ventilação?
duration hours minutes seconds: Por quanto tempo?
item: Que item?
message: Qual é a mensagem?
search_query: O que devo tocar?
other: Pode especificar melhor?
