import { useTextOf } from '../text/useText.js';

const en = {
  minesweeper: [
    'Open every cell that hides no mine. The first one is always safe.',
    'A number counts the mines in the cells that touch it. Flag those you are sure of; once a number has all its flags, you can open the rest around it in one move.',
    'The Help menu can give a hint, show the chances or play for you. A hint outlines the numbers that it uses, and rings their mines. A game with help sets no best time.',
    '3BV is the fewest clicks that clear a board without flags, and efficiency is 3BV per click. A board from a link or a file, or one that you retry, sets no best time either.',
  ],
  columns: ['Action', 'Mouse', 'Touch', 'Keys'],
  rows: [
    ['Open', 'Click', 'Tap', 'Enter'],
    ['Flag', 'Right click, Ctrl-click', 'Hold', 'F'],
    ['Open around', 'Both buttons, Shift-click', 'Tap the number', 'C'],
    ['Move', '—', 'Drag', 'Arrows'],
    ['New game', 'The face', 'The face', 'F2'],
  ],
  hangman: [
    'Guess the word a letter at a time, by tapping or typing. Accents do not matter. Six misses on one word end the match; after each word won, you go on or stop.',
    'A letter scores 1 for each place it fills, a miss costs 1, and a word is worth 2 more. Teachers can load a list of their own, under Words…',
  ],
  mastermind: [
    'Find the secret code of coloured digits, which may repeat. Tap the pegs or type, and press Enter.',
    'Each guess is answered place by place: the digit if it is right, ? if the code has it elsewhere, and X if not. Two other kinds of answer can be chosen under the board.',
  ],
  ranking: [
    'Games at the three levels are ranked, if they have no help and no pause. You can turn that off in Options.',
  ],
  aboutTitle: 'About Minado',
  about: [
    'This is Minado, three games that you can put in any React app. It is free software, under the MIT licence.',
    'Games, scores and settings stay in this browser. Ranked games also go to the server, and are public only once you give a name.',
    'After one visit, the site works offline, and your browser can install it.',
  ],
  embed: 'Put a Game in Your App',
};

const ptBR: typeof en = {
  minesweeper: [
    'Abra todas as casas sem mina. A primeira é sempre segura.',
    'Um número conta as minas nas casas vizinhas. Marque com bandeira as que você tiver certeza; quando um número tem todas as suas bandeiras, você pode abrir o resto ao redor de uma vez.',
    'O menu Ajuda pode dar uma dica, mostrar as chances ou jogar por você. A dica destaca os números que usa e circula as minas deles. Um jogo com ajuda não vale recorde.',
    '3BV é o mínimo de cliques que limpa um campo sem bandeiras, e eficiência é o 3BV por clique. Um campo repetido, ou vindo de link ou arquivo, também não vale recorde.',
  ],
  columns: ['Ação', 'Mouse', 'Toque', 'Teclas'],
  rows: [
    ['Abrir', 'Clique', 'Toque', 'Enter'],
    ['Marcar', 'Botão direito, Ctrl+clique', 'Segure', 'F'],
    ['Abrir ao redor', 'Os dois botões, Shift+clique', 'Toque no número', 'C'],
    ['Mover', '—', 'Arraste', 'Setas'],
    ['Novo jogo', 'A carinha', 'A carinha', 'F2'],
  ],
  hangman: [
    'Adivinhe a palavra letra por letra, tocando ou digitando. Acentos não importam. Seis erros em uma palavra encerram a partida; após cada palavra, você continua ou para.',
    'Uma letra vale 1 por posição que preenche, um erro custa 1, e a palavra vale mais 2. Professores podem carregar a própria lista, em Palavras…',
  ],
  mastermind: [
    'Descubra a senha de dígitos coloridos, que podem se repetir. Toque nos pinos ou digite, e aperte Enter.',
    'Cada palpite é respondido posição por posição: o dígito se estiver certo, ? se a senha o tiver em outro lugar, e X se não. Há mais dois tipos de resposta, abaixo do tabuleiro.',
  ],
  ranking: [
    'Os jogos dos três níveis valem ranking, se não tiverem ajuda nem pausa. Dá para desligar isso nas Opções.',
  ],
  aboutTitle: 'Sobre o Minado',
  about: [
    'Este é o Minado, três jogos que você pode pôr em qualquer app React. É software livre, sob a licença MIT.',
    'Jogos, pontuações e opções ficam neste navegador. Jogos ranqueados também vão ao servidor, e só se tornam públicos quando você dá um nome.',
    'Depois de uma visita, o site funciona sem internet, e seu navegador pode instalá-lo.',
  ],
  embed: 'Ponha um jogo no seu app',
};

export function useHelpText(): typeof en {
  return useTextOf({ en, 'pt-BR': ptBR });
}
