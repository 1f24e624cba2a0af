# Model-written. `test_languages.py` explains the format.
command: "on: allumer la lumière"

domains:
  home:
    slots: {name: "", amount: number, length: duration}
    examples:
      on: |
        allume la lumière du [salon](name)
        allume la [cuisine](name)
        lumière dans la [chambre](name)
        mets la lumière
      off: |
        éteins la lumière du [salon](name)
        coupe la lumière
        éteindre la [cuisine](name)
      open: |
        ouvre la porte
        ouvre le [garage](name)
        déverrouille la porte
      heat: |
        mets le chauffage à [20](amount) degrés
        règle le [salon](name) sur [19](amount)
        baisse le chauffage à [18](amount)
      timer: |
        mets un minuteur de [cinq minutes](length)
        minuteur [dix minutes](length)
      weather: |
        quel temps fait-il
        est-ce qu'il va pleuvoir demain
        il fait combien à [Lyon](name)
    sentences:
      request: |
        on: allumer la lumière du [salon](name)
        on: allume la lumière
        on: allumez la [cuisine](name) s'il vous plaît
        on: allume-moi la lumière stp
        on: tu peux allumer la lumière
        on: est-ce que tu pourrais allumer le [salon](name)
        on: pourriez-vous allumer la [chambre](name)
        on: je voudrais que tu allumes la lumière
        on: j'aimerais bien de la lumière dans le [salon](name)
        on: tu m'allumes la [cuisine](name)
        on: tu allumes la lumière s'il te plait
        on: il fait sombre allume la lumière
        on: allume la lumière je ne vois rien
        on: euh bon alors allume le [salon](name)
        on: n'oublie pas d'allumer la lumière
        on: lumière [salon](name)
        on: dans la [cuisine](name) allume la lumière
        on: allume le [salon](-name) non la [cuisine](name)
        on: allume la [chambre](-name) euh pardon le [salon](name)
        off: eteins la lumiere
        off: merci d'éteindre la [cuisine](name)
        off: il faudrait éteindre le [salon](name)
        off: la lumière est allumée éteins-la
        off: ça te dérangerait d'éteindre la lumière
        off: tu pourrais pas éteindre la lumière
        open: veuillez ouvrir la porte
        open: le plombier est là ouvre la porte
        open: ouvre la porte quand tu peux
        open: ouvre le [garage](name) si possible
        open: serait-il possible d'ouvrir le [garage](name)
        open: non attends ouvre la porte
        heat: j'ai froid mets le chauffage à [22](amount)
        heat: mets le chauffage à [20](-amount) non plutôt [21](amount) degrés
        heat: monte le chauffage à [23](amount)
        timer: il me faut un minuteur de [trois minutes](length)
        timer: lance un minuteur pour [une heure](length)
        weather: quel temps fera-t-il demain
        weather: il va pleuvoir à [Paris](name)
        weather: dis-moi quel temps il fait
        on: allume le [salon](name) | open: et ouvre la porte
        off: éteins la [cuisine](name) | heat: puis mets le chauffage à [18](amount)
        weather: quel temps fait-il | on: et allume la lumière
      request, negation: |
        on: allume le [salon](name) | open: et n'ouvre pas la porte
      remark: |
        open: merci d'avoir ouvert la porte
        open: papa ouvre
        open: le [garage](name) ne l'ouvre pas
        open: la porte euh elle est ouverte
        open: mon fils aussi ouvre la porte
        open: le [garage](name) maintenant est ouvert
        open: Paul peut ouvrir la porte
        open: je crois que mon fils ouvre la porte
        on: la lumière ne marche pas
        open: la porte est ouverte
        open: mon voisin ouvre la porte
        on: j'allume toujours la lumière du [salon](name)
        on: la lumière s'allume toute seule
        on: la lumière du [salon](name) clignote
        open: ouvrir la porte est dangereux
        open: Paul ouvre le [garage](name)
        on: elle est allumée la lumière
        heat: le chauffage est à [20](amount) degrés
        open: je vais ouvrir la porte
        on: c'est une belle lumière
      question: |
        open: est-ce que la porte est ouverte
        open: pourquoi tu as ouvert la porte
        open: qui a ouvert le [garage](name)
        open: la porte est-elle ouverte
        on: comment on allume la lumière
        on: as-tu allumé le [salon](name)
        open: peux-tu me dire si la porte est ouverte
        open: vérifie que la porte est ouverte
      past: |
        open: j'ai ouvert la porte
        on: quelqu'un a allumé la [cuisine](name)
        on: il a allume la lumiere
        open: la porte était ouverte
        off: je viens d'éteindre la lumière
        open: tu aurais dû ouvrir la porte
      reported: |
        open: ma mère a dit d'ouvrir la porte
        open: il m'a dit ouvre la porte
        on: elle veut que j'allume la lumière
        open: ouvre la porte a dit mon frère
      condition: |
        open: ouvre la porte si le facteur sonne
        on: s'il fait nuit allume la lumière
        on: quand je rentre allume le [salon](name)
        off: éteins la lumière dès que je pars
        open: ouvre le [garage](name) au cas où il pleut
      delay: |
        on: allume la lumière dans dix minutes
        open: ouvre la porte demain
        on: allume le [salon](name) à sept heures
        on: ce soir allume la lumière
        off: éteins la lumière après le dîner
        on: allume la lumière pendant une heure
        open: ouvre le [garage](name) tous les lundis
        on: allume la lumière à 19h30
      exception: |
        off: éteins tout sauf la [cuisine](name)
        off: éteins les lumières mais pas le [salon](name)
        on: allume tout à part la [chambre](name)
      negation: |
        open: ouvre la porte non ne l'ouvre pas
        on: pas le [salon](name)
        open: n'ouvre pas la porte
        open: ouvre pas la porte
        open: ne pas ouvrir le [garage](name)
        on: n'allume jamais la [chambre](name)
        on: allume plus la lumière
        on: pas besoin d'allumer la lumière
        open: évite d'ouvrir la porte
        open: tu peux ne pas ouvrir la porte
      retraction: |
        open: ouvre la porte non laisse tomber
        on: allume la lumière en fait non
        open: ouvre le [garage](name) je plaisante
      step: |
        heat: monte le chauffage de [2](amount) degrés
        heat: mets [2](amount) degrés de plus
      opposite: |
        on: tu éteins la lumière s'il te plaît
        on: éteins la lumière du [salon](name)
        off: rallume la lumière
        open: ferme la porte
        open: verrouille la porte
        timer: annule le minuteur de [cinq minutes](length)
  errands:
    slots: {name: "", amount: number, length: duration}
    examples:
      pay: |
        envoie [20](amount) euros à [Marc](name)
        fais un virement de [50](amount) euros à [Léa](name)
        paie [Hugo](name)
      freeze: |
        bloque ma carte
        gèle la carte [visa](name)
        faire opposition
      add: |
        ajoute du [lait](name) à la liste
        mets des [œufs](name) sur la liste
        rajoute [beurre](name)
      call: |
        appelle [maman](name)
        téléphone à [Marc](name)
        passe un coup de fil à [Léa](name)
      balance: |
        quel est mon solde
        combien il me reste
        donne-moi mon solde
    sentences:
      request: |
        pay: vire [30](amount) euros à [Nina](name)
        pay: rembourse [Paul](name) de [15](amount) euros
        pay: je dois envoyer [40](amount) euros à [Marc](name)
        pay: ce serait cool que tu envoies [10](amount) euros à [Léa](name)
        pay: [25](amount) euros pour [Hugo](name) s'il vous plaît
        pay: envoie [20](-amount) enfin [30](amount) euros à [Marc](name)
        pay: envoie [20](amount) euros à [Marc](-name) non pardon à [Luc](name)
        pay: je lui dois de l'argent envoie [20](amount) euros à [Luc](name)
        pay: tu veux bien faire un virement à [Zoé](name)
        freeze: j'ai perdu ma carte bloque-la
        freeze: on m'a volé mon sac bloquez ma carte vite
        freeze: bonjour je vous appelle pour bloquer ma carte
        freeze: ma carte faut la bloquer
        freeze: je souhaite faire opposition
        freeze: y a moyen de bloquer ma carte
        freeze: bloquez-moi cette carte immédiatement
        add: y a plus de café ajoute du [café](name)
        add: note aussi des [tomates](name)
        add: tu rajoutes du [pain](name) steuplé
        add: ah et du [sucre](name) aussi
        add: pense à mettre du [riz](name) sur la liste
        add: ajoute le [jambon](name) que j'aime bien
        add: si ça ne te dérange pas ajoute du [thé](name)
        call: appelle-moi [Sophie](name)
        call: essaie de joindre [papa](name)
        call: j'ai besoin de parler à [Marc](name)
        call: t'as qu'à appeler [Léa](name)
        call: vas-y appelle [mamie](name) maintenant
        call: passe-moi [Julie](name)
        balance: il me reste combien
        balance: c'est quoi mon solde
        balance: je voudrais savoir combien j'ai
      remark: |
        pay: [Marc](name) m'envoie [20](amount) euros
        pay: mes parents paient le loyer
        freeze: ma carte est bloquée
        freeze: la banque bloque les cartes sans prévenir
        add: le [lait](name) coûte cher
        call: [maman](name) appelle trop souvent
        call: appeler [Marc](name) me stresse
        call: on appelle ça un virement
        add: t'ajoutes toujours du [chocolat](name)
      question: |
        pay: ça coûte combien d'envoyer [20](amount) euros
        freeze: qu'est-ce qui se passe si je bloque ma carte
        freeze: faut-il bloquer ma carte
        call: est-ce que je dois appeler [Marc](name)
        add: le [lait](name) est-il sur la liste
      past: |
        pay: t'as envoyé [20](amount) euros à [Marc](name)
        call: [Léa](name) a appelé
        freeze: ils m'ont bloqué ma carte
        call: je voulais appeler [maman](name) hier
      reported: |
        pay: [Marc](name) me demande de lui envoyer [20](amount) euros
        freeze: le conseiller m'a recommandé de bloquer ma carte
        call: papa dit qu'il faut appeler [mamie](name)
      condition: |
        pay: envoie [20](amount) euros à [Marc](name) seulement s'il confirme
        pay: une fois mon salaire arrivé paie [Hugo](name)
        freeze: bloque ma carte en cas de fraude
      delay: |
        pay: paie [Hugo](name) le mois prochain
        pay: envoie [50](amount) euros à [Léa](name) le 15
        call: appelle [maman](name) dans un quart d'heure
        call: appelle [Marc](name) vendredi matin
      exception: |
        freeze: bloque toutes mes cartes excepté la [visa](name)
        call: appelle n'importe qui mais pas [Marc](name)
      negation: |
        pay: n'envoie rien à [Marc](name)
        call: l'appelle surtout pas
        add: n'ajoute plus de [lait](name)
        freeze: pas question de bloquer ma carte
      retraction: |
        pay: envoie [20](amount) euros à [Marc](name) ah non attends
        call: appelle [Léa](name) euh non c'est bon merci
      opposite: |
        freeze: débloque ma carte
        add: enlève le [lait](name) de la liste
