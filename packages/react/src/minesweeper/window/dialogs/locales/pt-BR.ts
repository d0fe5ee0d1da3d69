export const howToPlay: readonly string[] = [
  'Abra todas as casas sem mina. A primeira é sempre segura, e um número conta as minas nas casas vizinhas.',
  'Clique ou toque em uma casa para abri-la. Use o botão direito ou segure para marcá-la. Quando um número tem todas as suas bandeiras, toque nele ou clique com os dois botões para abrir o resto ao redor.',
  'No teclado, as setas movem, Enter abre, F marca e C abre ao redor de um número.',
  'Um jogo com dica, com jogada desfeita ou repetido não vale recorde.',
];
