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
  name: { label: 'Seu nome', rule: 'Um nome tem de 2 a 32 caracteres, sem ponto e vírgula.' },
  close: 'Fechar',
  levels: {
    beginner: 'Principiante',
    intermediate: 'Intermediário',
    expert: 'Especialista',
    'beginner-no-guess': 'Principiante (sem chute)',
    'intermediate-no-guess': 'Intermediário (sem chute)',
    'expert-no-guess': 'Especialista (sem chute)',
    easy: 'Fácil',
    medium: 'Médio',
    hard: 'Difícil',
    daily: 'Campo do dia',
    custom: 'Personalizado',
  },
  pager: { previous: 'Anterior', next: 'Próxima', page: (page) => `Página ${page}` },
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
  sign: { action: 'Assinar…', title: 'Assinar esta partida' },
  anonymous: 'Anônimo',
  openFile: 'Abrir arquivo…',
  copy: { action: 'Copiar', copied: 'Copiado.', byHand: 'O texto está selecionado: copie-o dali.' },
};
