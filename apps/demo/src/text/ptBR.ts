import type { Text } from './en.js';

export const ptBR: Text = {
  minesweeper: 'Campo Minado',
  ok: 'OK',
  cancel: 'Cancelar',
  close: 'Fechar',
  minimize: 'Minimizar',
  maximize: 'Maximizar',
  restore: 'Restaurar',
  otherLanguage: 'English',
  menu: {
    game: 'Jogo',
    new: 'Novo',
    custom: 'Personalizar…',
    marks: 'Marcas (?)',
    sound: 'Som',
    bestTimes: 'Melhores tempos…',
    help: 'Ajuda',
    howToPlay: 'Como jogar…',
    about: 'Sobre o Campo Minado…',
  },
  levels: { beginner: 'Principiante', intermediate: 'Intermediário', expert: 'Especialista' },
  custom: {
    title: 'Campo personalizado',
    width: 'Largura',
    height: 'Altura',
    mines: 'Minas',
    shape: 'Formato',
    topologies: { square: 'Quadrado', torus: 'Bordas ligadas', hex: 'Seis vizinhas' },
    outOfRange: (field, min, max) => `${field}: digite um número inteiro de ${min} a ${max}.`,
  },
  bestTimes: {
    title: 'Melhores tempos',
    none: 'Ainda sem tempo',
    anonymous: 'Anônimo',
    seconds: (seconds) => `${seconds} segundos`,
    reset: 'Zerar tempos',
    confirmReset: 'Apagar todos os melhores tempos?',
  },
  record: {
    title: 'Novo recorde',
    message: (level, time) => `Nível ${level} concluído em ${time}: seu melhor tempo.`,
    name: 'Seu nome',
  },
  options: {
    title: 'Opções',
    theme: 'Tema',
    themes: {
      classic: 'Clássico',
      modern: 'Moderno',
      dark: 'Escuro',
      'high-contrast': 'Alto contraste',
      custom: 'Clássico, na sua cor',
    },
    tileColor: 'Cor',
    zoom: 'Tamanho',
    auto: 'Automático',
    fit: 'Ajustar à tela',
    dots: 'Mostrar números como pontos',
    dotCount: (dots) => `${dots} ${dots === 1 ? 'ponto' : 'pontos'}`,
    clickToChord: 'Clicar em um número abre ao redor',
    flagSwitch: 'Mostrar o botão do modo bandeira',
    pauseWhenHidden: 'Pausar com a página oculta',
  },
  help: {
    title: 'Como jogar',
    rules: [
      'Abra todas as casas sem mina. A primeira é sempre segura.',
      'Um número conta as minas nas casas vizinhas. Marque com bandeira as que você tiver certeza; quando um número tem todas as suas bandeiras, você pode abrir o resto ao redor de uma vez.',
    ],
    columns: ['Ação', 'Mouse', 'Toque', 'Teclas'],
    rows: [
      ['Abrir', 'Clique', 'Toque', 'Enter'],
      ['Marcar', 'Botão direito, Ctrl+clique', 'Segure', 'F'],
      ['Abrir ao redor', 'Os dois botões, Shift+clique', 'Toque no número', 'C'],
      ['Mover', '—', 'Arraste', 'Setas'],
      ['Novo jogo', 'A carinha', 'A carinha', 'F2'],
    ],
  },
  about: {
    title: 'Sobre o Campo Minado',
    lines: [
      'Este é o Minado, um Campo Minado que você pode pôr em qualquer app React. É software livre, sob a licença MIT.',
      'As opções e os melhores tempos ficam neste navegador.',
    ],
  },
  storage: {
    unavailable:
      'Este navegador não está salvando: as opções e os tempos valem até você fechar a página.',
    'set-aside':
      'Não foi possível ler alguns dados salvos. Eles foram guardados à parte, sem apagar nada.',
  },
};
