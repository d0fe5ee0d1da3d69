import type { Text } from './en.js';

export const text: Text = {
  pages: {
    minesweeper: 'Campo Minado',
    learn: 'Aprender',
    hangman: 'Forca',
    mastermind: 'Senha',
    statistics: 'Estatísticas',
    rooms: 'Salas',
    ranking: 'Ranking',
    replay: 'Reprise',
    help: 'Ajuda',
    embed: 'Incorporar',
    options: 'Opções',
  },
  tagline: 'Três jogos clássicos, lições e salas para amigos. Uma biblioteca livre para o seu app.',
  taskbar: 'Páginas',
  update: { ready: 'Há uma versão nova. Seus jogos estão salvos.', later: 'Depois' },
  loading: 'Carregando…',
  pageFailed: 'Não foi possível abrir esta página. Verifique a conexão e recarregue.',
  reload: 'Recarregar',
  close: 'Fechar',
  options: {
    dotCount: (dots) => `${dots} ${dots === 1 ? 'ponto' : 'pontos'}`,
    ranked: 'Jogar valendo ranking',
    rankedInAWord: 'Ranking',
    leaveWarning:
      'O jogo ranqueado em andamento contará como derrota, a menos que você volte a ele em até um dia.',
  },
  storage: {
    unavailable:
      'Este navegador não está salvando: jogos, pontuações e opções valem até você fechar a página.',
    'broken-save':
      'Não foi possível ler o jogo salvo, e um novo começou. O antigo foi guardado à parte, sem apagar nada.',
    'set-aside':
      'Não foi possível ler alguns dados salvos. Eles foram guardados à parte, sem apagar nada.',
  },
  openFile: 'Abrir arquivo…',
};
