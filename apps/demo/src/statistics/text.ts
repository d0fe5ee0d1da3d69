import { useTextOf } from '../text/useText.js';

const en = {
  level: 'Level',
  played: 'Played',
  winRate: 'Win rate',
  streak: 'Streak',
  longestStreak: 'Longest streak',
  best: 'Best time',
  average: 'Average',
  empty: 'No games at this level yet. Play one, and it will show here.',
  chart: (wins: number): string => `Chart of the times of ${wins} wins`,
  win: 'Win',
  trend: (span: number): string => `Average of ${span}`,
  when: 'When',
  result: 'Result',
  results: { won: 'Won', lost: 'Lost', unfinished: 'Unfinished' },
  unfair: { assisted: 'help or retry', seen: 'known board' },
  watch: (when: string): string => `Watch the game of ${when}`,
  noReplay: 'The replay of that game was not kept.',
  data: 'Your data',
  dataHelp:
    'One file holds the settings, history and scores of all the games. Importing it takes its settings, and adds its games to those here.',
  export: 'Export',
  import: 'Import…',
  imported: (added: string): string => `Imported. New records: ${added}.`,
  notBackup: 'This is not a Minado data file. Choose one that was made by Export.',
  newer: 'This file comes from a newer Minado. Reload the page to update, and try again.',
  damaged: (where: string): string => `The file is damaged at ${where}, so nothing was imported.`,
};

const ptBR: typeof en = {
  level: 'Nível',
  played: 'Jogos',
  winRate: 'Vitórias',
  streak: 'Sequência',
  longestStreak: 'Maior sequência',
  best: 'Melhor tempo',
  average: 'Média',
  empty: 'Ainda não há jogos neste nível. Jogue um, e ele aparece aqui.',
  chart: (wins) => `Gráfico dos tempos de ${wins} vitórias`,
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
    'Um só arquivo guarda as opções, o histórico e as pontuações de todos os jogos. Importar adota as opções dele e soma os jogos aos que já existem.',
  export: 'Exportar',
  import: 'Importar…',
  imported: (added) => `Importado. Novos registros: ${added}.`,
  notBackup: 'Este não é um arquivo de dados do Minado. Escolha um criado por Exportar.',
  newer:
    'Este arquivo é de um Minado mais novo. Recarregue a página para atualizar e tente de novo.',
  damaged: (where) => `O arquivo está danificado em ${where}, e nada foi importado.`,
};

export function useStatisticsText(): typeof en {
  return useTextOf({ en, 'pt-BR': ptBR });
}
