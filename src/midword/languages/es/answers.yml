# What Spanish speech puts around an answer. `en/answers.yml` explains the lists.

cancellations: [déjalo, dejalo, déjelo, dejelo, olvídalo, olvidalo, olvídelo, olvidelo, olvida eso,
  cancela, cancelar, cancélalo, cancelalo, cancela eso, anúlalo, anulalo, no importa,
  cambiado de idea, cambié de opinión, cambie de opinion]
before_values: [y, también, tambien, luego, sí, si, claro, ok, em, mm, ah, un, una, unos, unas, al,
  del, somos, seremos, necesito, nombre, con, pero]
after_values: [y, también, tambien, eh, mejor, vale, ok]
courtesies: [eh, em, mm, ah, oh, ok, vale, bueno, pues, hola, oye, gracias, muchas, por, favor,
  porfa]

corrections: [no, perdón, perdon, perdona, mejor, espera, digo, uy, cambia]
denials: [no]
exclusions: [no, nunca, ni, excepto, salvo, sin, pero, antes, después, si]

before_times: [las, la]
before_amounts: [para]
after_numbers: [persona, personas, comensales, invitados]
