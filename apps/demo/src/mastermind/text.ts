import { useTextOf } from '../text/useText.js';

const en = {
  level: 'Level',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' },
  rule: 'Feedback',
  rules: { positional: 'By place', counted: 'Counted', pegs: 'Pins only' },
  ruleHelp: {
    positional:
      'Each place shows its digit if it is right, ? if the code has that digit anywhere else, and X if not. Against 1234, the guess 1111 gets “1???”.',
    counted:
      'As by place, but each digit of the code answers for only one of yours, the exact ones first. Against 1234, the guess 1111 gets “1XXX”.',
    pegs: 'As in the board game, you learn how many digits are exact and how many are misplaced, but not which. It is the hardest of the three.',
  },
  custom: {
    title: 'Custom Game',
    digits: 'Digits',
    colors: 'Colours',
    attempts: 'Attempts',
  },
  abandon: { title: 'New Game', question: 'Give up this match and start another?' },
  end: {
    title: 'Keep this match',
    sign: 'Save',
    signed: (player: string): string => `Saved as ${player}.`,
    assisted: 'You took a hint, so the match is marked as assisted.',
  },
  download: (level: string): string => `Download XML (${level})`,
  history: {
    title: 'History',
    back: 'Back to the game',
    empty: 'No matches at this level yet.',
    summary: (played: number, won: number): string => `Played: ${played}. Won: ${won}.`,
    average: (attempts: string): string => `Attempts per win: ${attempts}.`,
    player: 'Player',
    attempts: 'Attempts',
    result: 'Result',
    results: { won: 'Won', lost: 'Lost' },
    anonymous: 'Anonymous',
    assisted: 'Assisted',
    more: 'Show more',
  },
};

export type MastermindText = typeof en;

const ptBR: MastermindText = {
  level: 'Nível',
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', custom: 'Livre' },
  rule: 'Resposta',
  rules: { positional: 'Por posição', counted: 'Contada', pegs: 'Só pinos' },
  ruleHelp: {
    positional:
      'Cada posição mostra o dígito, se ele estiver certo; ?, se a senha o tiver em qualquer outro lugar; e X, se não. Com a senha 1234, o palpite 1111 dá “1???”.',
    counted:
      'Como por posição, mas cada dígito da senha responde por um só dos seus, a começar pelos certos. Com a senha 1234, o palpite 1111 dá “1XXX”.',
    pegs: 'Como no jogo de tabuleiro, você fica sabendo quantos dígitos estão no lugar certo e quantos em outro lugar, mas não quais. É a mais difícil das três.',
  },
  custom: {
    title: 'Jogo livre',
    digits: 'Dígitos',
    colors: 'Cores',
    attempts: 'Tentativas',
  },
  abandon: { title: 'Novo jogo', question: 'Desistir desta partida e começar outra?' },
  end: {
    title: 'Guardar esta partida',
    sign: 'Salvar',
    signed: (player) => `Partida salva como ${player}.`,
    assisted: 'Você pediu uma dica, então a partida conta como jogada com ajuda.',
  },
  download: (level) => `Baixar XML (${level})`,
  history: {
    title: 'Histórico',
    back: 'Voltar ao jogo',
    empty: 'Ainda não há partidas neste nível.',
    summary: (played, won) => `Partidas: ${played}. Vitórias: ${won}.`,
    average: (attempts) => `Tentativas por vitória: ${attempts}.`,
    player: 'Jogador',
    attempts: 'Tentativas',
    result: 'Resultado',
    results: { won: 'Vitória', lost: 'Derrota' },
    anonymous: 'Anônimo',
    assisted: 'Com ajuda',
    more: 'Mostrar mais',
  },
};

export function useMastermindText(): MastermindText {
  return useTextOf({ en, 'pt-BR': ptBR });
}
