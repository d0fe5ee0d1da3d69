import type { Text } from './en.js';

export const text: Text = {
  topics: {
    rules: [
      'Campo Minado',
      'Abra todas as casas sem mina. A primeira é sempre segura.',
      'Um número conta as minas nas casas vizinhas. Marque com bandeira as que você tiver certeza. Quando um número tem todas as suas bandeiras, você pode abrir o resto ao redor de uma vez.',
      'O jogo é salvo a cada jogada, e todas as abas deste navegador mostram o mesmo jogo. O menu Jogo pode pausá-lo, e lista os seus melhores tempos.',
    ],
    marks: [
      'Bandeiras e interrogações',
      'Marque uma casa pela segunda vez para pôr nela um ?, que é só um lembrete para você. A terceira vez limpa a casa. Para pular o ?, desmarque Marcas (?) no menu Jogo.',
      'No modo bandeira, um toque marca a casa, e segurar a abre. O botão dele aparece junto ao campo nas telas de toque, e as Opções podem mostrá-lo em qualquer tela.',
    ],
    boards: [
      'Tipos de campo',
      'O menu Jogo tem três níveis. Marque Sem chute para receber campos que se resolvem só com lógica. Aí você pode escolher a lógica que eles exigem: a fácil usa um número por vez, a média usa pares de números, e a difícil usa mais.',
      'Personalizar… define o tamanho, as minas e o formato. Com bordas ligadas, cada borda encosta na oposta. Com seis vizinhas, as linhas são deslocadas como tijolos, e cada casa encosta em outras seis.',
      'O Campo do dia é o mesmo para todos, e muda à meia-noite UTC. Comece pelo X. Só vale a sua primeira tentativa do dia, sem ajuda, e a sua sequência são os dias seguidos em que você venceu.',
    ],
    hints: [
      'Dicas e lições',
      'O menu Ajuda pode dar uma dica, mostrar a chance de mina de cada casa ou jogar por você. A dica prova a jogada passo a passo e marca as casas de que fala. O menu Jogo pode desfazer uma jogada ou repetir o campo. Um jogo com qualquer dessas ajudas não vale recorde.',
      'A página Aprender ensina o mesmo raciocínio em lições curtas, que você joga, e depois propõe desafios sem fim.',
    ],
    replays: [
      'Reprises, links e arquivos',
      'Quando o jogo acaba, você pode ver a reprise. A análise dela lista os seus chutes e deixa treinar cada um que a lógica teria evitado.',
      'Compartilhar ou exportar… dá um link para o campo ou para a reprise, e salva o jogo em arquivo. Abrir arquivo… lê gravações de outros programas (AVF, RMV, EVF, MVF e RAWVF) e campos (MBF). Você também pode soltar um arquivo na página. Um campo vindo de link ou arquivo não vale recorde.',
    ],
    statistics: [
      'Estatísticas',
      'As Estatísticas listam seus jogos de Campo Minado, com as reprises, e deixam remover qualquer um. 3BV é o mínimo de cliques que limpa um campo sem bandeiras, e eficiência é o 3BV por clique.',
      'Exportar salva em um arquivo as opções, os jogos e as pontuações do site todo. Importar traz esse arquivo para outro navegador.',
    ],
    hangman: [
      'Forca',
      'Adivinhe a palavra letra por letra, tocando ou digitando. Acentos não importam. Seis erros em uma palavra encerram a partida. Após cada palavra que acerta, você continua ou para.',
      'Uma letra vale 1 por posição que preenche, um erro custa 1, e a palavra vale mais 2. Os níveis mais difíceis usam palavras mais raras. Pontuações lista as suas partidas, e pode exportá-las e importá-las.',
      'Professores podem carregar a própria lista em Palavras…, de um arquivo de texto ou de uma planilha. O site mostra antes o arquivo como tabela, para você dizer em que colunas estão as palavras e as dicas.',
    ],
    mastermind: [
      'Senha',
      'Descubra a senha de dígitos coloridos, que podem se repetir. Toque nos pinos ou digite, e aperte Enter. Os níveis mais difíceis têm senhas mais longas, e Livre deixa escolher os dígitos, as cores e as tentativas.',
      'Cada palpite é respondido posição por posição: o dígito se estiver certo, ? se a senha o tiver em outro lugar, e X se não. Há mais dois tipos de resposta para escolher na página do jogo.',
      'A Dica conta as senhas que ainda servem e sugere um palpite. O histórico lista suas partidas e as salva em XML.',
    ],
    ranking: [
      'Ranking',
      'Marque Ranking em qualquer jogo para disputar o ranking público. Todo jogo dos três níveis passa a contar no seu nome, mesmo que você perca ou desista. A Forca precisa usar as palavras do jogo, e a Senha, as respostas por posição.',
      'O servidor guarda o segredo e o relógio de um jogo ranqueado. Por isso ele precisa de conexão, e não tem dicas, desfazer nem pausa.',
      'Este navegador guarda um código secreto para o seu nome, que fica no Ranking, em Seus nomes. Guarde uma cópia: ela permite usar o nome em outro aparelho.',
      'Um jogo que nenhuma pessoa conseguiria jogar é retido. No seu histórico, a linha de cada jogo diz se ele está publicado, na fila ou retido, e permite retirá-lo.',
    ],
    rooms: [
      'Salas',
      'Em uma sala, você aposta corrida com os amigos em qualquer um dos jogos, limpa um campo em equipe ou passa palavras a uma turma. Crie uma em Salas e compartilhe o link, o código ou o QR code. Ninguém precisa de conta.',
      'Quem cria a sala pode começar o jogo, trancá-la, remover um jogador e apagá-la. O link privado leva esses controles a outro aparelho. Os jogos de uma sala não valem ranking.',
    ],
    options: [
      'Opções',
      'As Opções, na barra de tarefas, definem o tema e o tamanho do campo. Elas também podem mostrar os números como pontos, esconder o relógio, esmaecer os números que já têm todas as bandeiras e ajustar o toque longo. Um simples clique em um número pode abrir ao redor dele ou marcar as minas certas. Tudo isso vale nos jogos ranqueados. O botão ao lado de Opções troca o idioma, e o menu Jogo liga o som.',
      'Um campo grande demais para a tela pode ser rolado. Maximize a janela para encolhê-lo e ver mais dele.',
    ],
    about: [
      'Sobre o Minado',
      'Este é o Minado, três jogos que você pode pôr em qualquer app React ou página da web. É software livre, sob a licença MIT.',
      'Jogos, pontuações e opções ficam neste navegador. Só os jogos ranqueados e as salas vão ao servidor.',
      'Um navegador pode apagar o que um site guardou, e o Safari faz isso após sete dias sem visita. O Minado pede que não apague, mas ele pode recusar. Por segurança, use Exportar, nas Estatísticas.',
      'Depois de uma visita, o site funciona sem internet, e seu navegador pode instalá-lo.',
    ],
  },
  columns: ['Ação', 'Mouse', 'Toque', 'Teclas'],
  rows: [
    ['Abrir', 'Clique', 'Toque', 'Enter'],
    ['Marcar', 'Botão direito, Ctrl+clique', 'Segure', 'F'],
    ['Abrir ao redor', 'Os dois botões, Shift+clique', 'Toque no número', 'C'],
    ['Mover', '—', 'Arraste', 'Setas'],
    ['Dica', 'Menu Ajuda', 'Menu Ajuda', 'H'],
    ['Desfazer', 'Menu Jogo', 'Menu Jogo', 'Ctrl+Z'],
    ['Pausar', 'Menu Jogo', 'Menu Jogo', 'P'],
    ['Novo jogo', 'A carinha', 'A carinha', 'F2'],
  ],
  embed: 'Ponha um jogo no seu app',
};
