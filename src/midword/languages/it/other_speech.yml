# Model-written speech that is no command of the user's, as in `en/other_speech.yml`.

talk: |-
  ciao
  buongiorno a tutti
  buonanotte
  a dopo
  arrivederci
  grazie mille
  figurati
  sì
  certo che sì
  no
  d'accordo
  può darsi
  non lo so
  non ne ho idea
  fammi pensare
  un attimo
  pazienza
  niente
  non adesso
  bene e tu
  non ti preoccupare
  mi senti
  di cosa parli
  che bella idea
  sono stanchissimo
  è stata una giornata lunga
  vedremo
  è partito stamattina
  non mi ha raccontato niente
  hai visto i miei occhiali
  il pranzo era ottimo
  mia zia arriva sabato
  che sciocchezza
  parlavo con un altro
  ah davvero
  che paura
  non ci credo
  siamo in ritardo
  ho scordato come si chiama
  il gatto dorme ancora
  hai ragione
  non sono d'accordo
  che ridere
  scusa non ho capito
  dov'ero rimasta
  buon appetito
  i bambini sono a scuola
  c'era un sacco di gente
  quanto tempo
  torno subito
  così è la vita
  complimenti
  stammi bene
  vieni qui
  adoro questo posto
  ne parliamo domani
  ha perso di nuovo le chiavi
  non è colpa mia
  in bocca al lupo
  tutto qui

requests: |-
  raccontami una barzelletta
  qual è la capitale del cile
  chi ha scritto pinocchio
  quanto fa sei per nove
  traduci grazie in giapponese
  dammi la ricetta del risotto
  come tolgo una macchia di caffè
  quanto è alto il monte bianco
  scrivi una poesia sulla neve
  chi ha vinto la partita
  spiegami la relatività
  trova un dentista qui vicino
  prenota un volo per lisbona
  chiama un taxi
  dov'è il mio pacco
  quanto vale il dollaro
  come si scrive soqquadro
  cosa significa effimero
  tira un dado
  testa o croce
  quanti anni hai
  canta qualcosa
  leggi il mio oroscopo
  che notizie ci sono
  quante calorie ha una pera
  consigliami un romanzo
  come si cambia una gomma
  quando cade la pasqua
  cerco un appartamento
  aiutami con i compiti
  converti dieci miglia in chilometri
  stampa questo documento
  scatta una foto
  aggiorna il computer
  cambia la mia password
  c'è traffico
  a che ora chiude la posta
  perché le foglie cadono
  quanto dista il sole
  insegnami a nuotare
  riassumi questo articolo
  vorrei rinnovare il passaporto
  un sinonimo di felice
  come si pota un ulivo
  quali sono i sintomi dell'influenza
  disegna una giraffa
  chi ha inventato la radio
  mostrami foto di cuccioli
  quanto costa un francobollo
  iscrivimi alla maratona
  idee regalo per un bambino
  abitanti dell'australia
  regole della briscola
  orari dei traghetti
  migliori scarponi da montagna
  calcola le mie tasse
  ripara la bicicletta
  fammi un indovinello
  puoi correggere la mia lettera
  cosa mangiano i pinguini
