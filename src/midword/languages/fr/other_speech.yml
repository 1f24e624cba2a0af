# Model-written speech that is no command of the user's, as in `en/other_speech.yml`.

talk: |-
  bonjour
  salut tout le monde
  bonne nuit
  à plus tard
  au revoir
  merci beaucoup
  de rien
  oui
  ouais bien sûr
  non
  d'accord
  peut-être
  je ne sais pas
  aucune idée
  laisse-moi réfléchir
  attends une seconde
  tant pis
  rien du tout
  pas maintenant
  ça va et toi
  c'est pas grave
  tu m'entends
  qu'est-ce que tu racontes
  c'est une bonne idée
  je suis fatigué
  j'ai passé une longue journée
  on verra bien
  il est parti ce matin
  elle m'a rien dit
  tu as vu mes lunettes
  le repas était délicieux
  ma sœur arrive samedi
  c'est n'importe quoi
  je parlais à quelqu'un d'autre
  ah bon
  quelle horreur
  ça m'étonnerait
  on est en retard
  j'ai oublié son nom
  le chat dort encore
  tu as raison
  je ne suis pas d'accord
  c'est trop drôle
  pardon je n'ai pas compris
  où est-ce que j'en étais
  bon appétit
  les enfants sont à l'école
  il y avait du monde
  ça fait longtemps
  je reviens tout de suite
  c'est comme ça
  félicitations
  fais attention à toi
  viens voir
  j'adore cet endroit
  on en reparle demain
  il a encore perdu ses clés
  ce n'est pas ma faute
  bonne chance
  voilà c'est tout

requests: |-
  raconte-moi une blague
  quelle est la capitale du pérou
  qui a peint la joconde
  combien font douze fois sept
  traduis merci en japonais
  donne-moi une recette de crêpes
  comment enlever une tache de vin
  quelle est la hauteur de l'everest
  écris un poème sur la mer
  qui a gagné le match
  explique-moi la photosynthèse
  trouve un dentiste près d'ici
  réserve un vol pour rome
  commande un taxi
  où en est mon colis
  quel est le cours du dollar
  comment s'écrit rythme
  que veut dire éphémère
  lance un dé
  pile ou face
  quel âge as-tu
  chante quelque chose
  lis mon horoscope
  quelles sont les nouvelles
  combien de calories dans une pomme
  conseille-moi un roman
  comment changer un pneu
  quand tombe pâques
  je cherche un appartement
  aide-moi à faire mes devoirs
  convertis dix miles en kilomètres
  imprime ce document
  prends une photo
  mets à jour mon ordinateur
  change mon mot de passe
  y a-t-il des bouchons
  à quelle heure ferme la poste
  pourquoi le ciel est bleu
  quelle distance jusqu'à la lune
  apprends-moi le piano
  résume cet article
  je voudrais renouveler mon passeport
  trouve un synonyme de rapide
  comment tailler un rosier
  quels sont les symptômes de la grippe
  dessine un mouton
  qui a inventé le téléphone
  montre-moi des photos de chiots
  combien coûte un timbre
  inscris-moi au marathon
  idées de cadeau pour un enfant
  population du canada
  règles des échecs
  horaires des marées
  meilleures chaussures de randonnée
  calcule mes impôts
  répare mon vélo
  fais-moi un quiz
  peux-tu corriger ma lettre
  que mangent les hérissons
