import { useTextOf } from '../text/useText.js';

const en = {
  game: 'Game',
  level: 'Level',
  period: 'Period',
  periods: { all: 'All time', week: 'This week', today: 'Today' },
  rank: 'Rank',
  player: 'Player',
  you: 'you',
  points: 'Points',
  wins: 'Wins',
  averageAttempts: 'Attempts per win',
  date: 'Date',
  watch: (player: string): string => `Watch the game of ${player}`,
  xml: 'Download the Matches (XML)',
  empty: 'Nobody is here yet. Finish a ranked game and give a name, and you are first.',
  noServer:
    'This copy of the site has no ranking server, so there is no public ranking. Your own scores are kept in this browser.',
  failed: 'The ranking server is not answering. You can still play; games go unranked meanwhile.',
  noReplay: 'That replay could not be fetched.',
  retry: 'Try Again',
  proof:
    'The server deals each ranked game and checks its moves. It cannot tell who played it, or whose name that is. Days and weeks follow UTC.',
};

const ptBR: typeof en = {
  game: 'Jogo',
  level: 'Nível',
  period: 'Período',
  periods: { all: 'Sempre', week: 'Esta semana', today: 'Hoje' },
  rank: 'Pos.',
  player: 'Jogador',
  you: 'você',
  points: 'Pontos',
  wins: 'Vitórias',
  averageAttempts: 'Tentativas por vitória',
  date: 'Data',
  watch: (player) => `Ver o jogo de ${player}`,
  xml: 'Baixar as partidas (XML)',
  empty:
    'Ainda não há ninguém aqui. Termine um jogo ranqueado, dê um nome, e o primeiro lugar é seu.',
  noServer:
    'Esta cópia do site não tem servidor de ranking, então não há ranking público. Suas pontuações ficam neste navegador.',
  failed:
    'O servidor de ranking não está respondendo. Você ainda pode jogar; por ora, os jogos não são ranqueados.',
  noReplay: 'Não foi possível buscar essa reprise.',
  retry: 'Tentar de novo',
  proof:
    'O servidor sorteia cada jogo ranqueado e confere as jogadas. Ele não sabe quem jogou, nem de quem é o nome. Dias e semanas seguem o UTC.',
};

export function useRankingText(): typeof en {
  return useTextOf({ en, 'pt-BR': ptBR });
}
