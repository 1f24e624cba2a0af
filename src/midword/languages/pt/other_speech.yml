# Model-written speech that is no command of the user's, as in `en/other_speech.yml`.

talk: |-
  olá
  oi pessoal
  boa noite
  até logo
  tchau
  muito obrigada
  de nada
  sim
  claro que sim
  não
  combinado
  se calhar
  não sei
  não faço ideia
  deixa eu pensar
  só um instante
  paciência
  nada
  agora não
  tudo bem e você
  não faz mal
  estás a ouvir
  do que você está falando
  que boa ideia
  estou exausto
  foi um dia comprido
  logo se vê
  ele saiu de manhã
  ela não me contou nada
  viste os meus óculos
  o almoço estava ótimo
  minha tia chega no sábado
  que disparate
  eu estava falando com outra pessoa
  ah é
  que horror
  não acredito
  estamos atrasados
  esqueci o nome dele
  o cachorro ainda está dormindo
  tens razão
  não concordo
  que engraçado
  desculpa não entendi
  onde é que eu ia
  bom apetite
  as crianças estão na escola
  tinha muita gente
  há quanto tempo
  já volto
  a vida é assim
  parabéns
  se cuida
  anda cá
  adoro este lugar
  amanhã a gente conversa
  perdeu as chaves outra vez
  a culpa não é minha
  boa sorte
  é só isso

requests: |-
  conta uma piada
  qual é a capital do egito
  quem escreveu os lusíadas
  quanto é oito vezes sete
  traduz obrigado para japonês
  me dá uma receita de feijoada
  como tirar mancha de molho
  qual é o comprimento do amazonas
  escreve um poema sobre a saudade
  quem ganhou o jogo
  explica a evolução
  procura um dentista aqui perto
  reserva um voo para madrid
  chama um táxi
  cadê a minha encomenda
  quanto está o dólar
  como se escreve exceção
  o que significa efêmero
  joga um dado
  cara ou coroa
  quantos anos você tem
  canta alguma coisa
  lê o meu horóscopo
  quais são as notícias
  quantas calorias tem uma manga
  recomenda-me um romance
  como se troca um pneu
  quando é o carnaval
  procuro um apartamento
  me ajuda com a lição de casa
  converte dez milhas em quilómetros
  imprime este documento
  tira uma foto
  atualiza o computador
  muda a minha senha
  há muito trânsito
  a que horas fecham os correios
  por que a lua brilha
  qual a distância até saturno
  ensina-me a dançar
  resume este artigo
  queria renovar o passaporte
  um sinônimo de bonito
  como podar uma videira
  quais os sintomas da dengue
  desenha um elefante
  quem inventou o avião
  mostra fotos de golfinhos
  quanto custa um selo
  inscreve-me na maratona
  ideias de presente para criança
  população de angola
  regras do dominó
  tábua das marés
  melhores botas de trilha
  calcula o meu imposto
  conserta a bicicleta
  faz uma adivinha
  pode corrigir a minha carta
  o que comem as corujas
