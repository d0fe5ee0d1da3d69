import type { Text } from './en.js';

export const text: Text = {
  level: 'Nível',
  played: 'Jogos',
  winRate: 'Vitórias',
  streak: 'Sequência',
  longestStreak: 'Maior sequência',
  best: 'Melhor tempo',
  average: 'Média',
  leftOut:
    'Jogos com ajuda, repetidos ou de campo conhecido contam como jogados. Eles ficam fora da taxa de vitórias, das sequências e dos tempos.',
  empty: 'Ainda não há jogos neste nível. Jogue um, e ele aparece aqui.',
  chart: (wins) => `Gráfico dos tempos de ${wins} ${wins === 1 ? 'vitória' : 'vitórias'}`,
  win: 'Vitória',
  trend: (span) => `Média de ${span}`,
  when: 'Quando',
  result: 'Resultado',
  results: { won: 'Vitória', lost: 'Derrota', unfinished: 'Inacabado' },
  unfair: { assisted: 'ajuda ou repetição', seen: 'campo conhecido' },
  watch: (when) => `Ver o jogo de ${when}`,
  noReplay: 'A reprise desse jogo não foi guardada.',
  data: 'Seus dados',
  dataHelp:
    'Um só arquivo guarda as opções, o histórico e as pontuações de todos os jogos. Importar adota as opções dele e soma os jogos aos que já existem. Ele também guarda o código do seu nome no ranking e as chaves das suas salas, então não o compartilhe.',
  export: 'Exportar',
  import: 'Importar…',
  imported: 'O arquivo foi importado, com suas opções.',
  nothingNew: 'Todos os jogos dele já estavam aqui.',
  lists: {
    history: 'Jogos novos de Campo Minado',
    'best-times': 'Recordes novos',
    'hangman-scores': 'Pontuações novas de Forca',
    'hangman-words': 'Listas de palavras',
    'mastermind-matches': 'Partidas novas de Senha',
    learning: 'Lições e desafios',
  },
  inPlay: {
    minesweeper:
      'Veio também um jogo de Campo Minado em andamento. Ele continua como jogo com ajuda, pois o campo pode ter sido visto.',
    hangman: 'Veio também uma partida de Forca em andamento.',
    mastermind: 'Veio também uma partida de Senha em andamento.',
  },
  cutOff:
    'Este arquivo de dados está cortado ou foi editado, e nada foi importado. Exporte-o de novo.',
  notBackup: 'Este não é um arquivo de dados do Minado. Escolha um criado por Exportar.',
  newer:
    'Este arquivo é de um Minado mais novo. Recarregue a página para atualizar e tente de novo.',
  damaged: 'Parte deste arquivo de dados está danificada, e nada foi importado. Exporte-o de novo.',
  actions: 'Ações',
  remove: (when) => `Remover o jogo de ${when}`,
  removeWarning:
    'O jogo e sua reprise serão apagados. Um recorde que ele tenha marcado continua valendo. Se ele estiver no ranking público, continuará lá; retire-o antes.',
};
