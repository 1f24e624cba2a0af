# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: Dans quelle pièce ?
floor: À quel étage ?
name: Lequel ?
brightness: Quelle luminosité ?
color: Quelle couleur ?
temperature: À quelle température ?
position: À quelle position ?
percentage: À quelle vitesse ?
volume_level volume_step: À quel volume ?
fan_mode: Quel mode de ventilation ?
duration hours minutes seconds: Pour combien de temps ?
item: Quel élément ?
message: Quel est le message ?
search_query: Que dois-je lire ?
other: Pouvez-vous préciser ?
