# Model-written speech that is no command of the user's, as in `en/other_speech.yml`.

talk: |-
  hola
  buenos días a todos
  buenas noches
  hasta luego
  adiós
  muchas gracias
  de nada
  sí
  claro que sí
  no
  de acuerdo
  a lo mejor
  no lo sé
  ni idea
  déjame pensar
  un momento
  qué más da
  nada
  ahora no
  bien y tú
  no pasa nada
  me oyes
  de qué hablas
  qué buena idea
  estoy agotada
  ha sido un día largo
  ya veremos
  se fue esta mañana
  no me contó nada
  has visto mis gafas
  la comida estaba riquísima
  mi prima viene el sábado
  vaya tontería
  hablaba con otra persona
  ah sí
  qué horror
  no me lo creo
  llegamos tarde
  se me olvidó su nombre
  el perro sigue dormido
  tienes razón
  no estoy de acuerdo
  qué risa
  perdona no te entendí
  por dónde iba
  buen provecho
  los niños están en el colegio
  había mucha gente
  cuánto tiempo
  ahora vuelvo
  así es la vida
  enhorabuena
  cuídate mucho
  ven aquí
  me encanta este sitio
  mañana lo hablamos
  otra vez perdió las llaves
  no fue culpa mía
  mucha suerte
  eso es todo

requests: |-
  cuéntame un chiste
  cuál es la capital de noruega
  quién escribió el quijote
  cuánto es nueve por ocho
  traduce gracias al japonés
  dame una receta de lentejas
  cómo quito una mancha de aceite
  cuánto mide el aconcagua
  escribe un poema sobre el otoño
  quién ganó el partido
  explícame la gravedad
  busca un dentista cerca
  reserva un vuelo a roma
  pide un taxi
  dónde está mi paquete
  a cuánto está el dólar
  cómo se escribe exhausto
  qué significa efímero
  tira un dado
  cara o cruz
  cuántos años tienes
  canta algo
  lee mi horóscopo
  qué noticias hay
  cuántas calorías tiene un plátano
  recomiéndame una novela
  cómo se cambia una rueda
  cuándo es semana santa
  busco piso
  ayúdame con los deberes
  convierte diez millas a kilómetros
  imprime este documento
  saca una foto
  actualiza mi ordenador
  cambia mi contraseña
  hay mucho tráfico
  a qué hora cierra correos
  por qué el mar es salado
  a qué distancia está marte
  enséñame a tocar la guitarra
  resume este artículo
  quiero renovar el pasaporte
  un sinónimo de alegre
  cómo se poda un limonero
  cuáles son los síntomas de la gripe
  dibuja un caballo
  quién inventó la imprenta
  muéstrame fotos de gatitos
  cuánto cuesta un sello
  apúntame a la maratón
  ideas de regalo para un niño
  población de chile
  reglas del ajedrez
  horario de las mareas
  mejores botas de montaña
  calcula mis impuestos
  arregla mi bicicleta
  hazme una adivinanza
  puedes corregir mi carta
  qué comen las tortugas
