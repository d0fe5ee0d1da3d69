import type { ServerLabels } from '../labels.js';

const REASONS = new Map([
  ['no-referee', 'O servidor do jogo não foi encontrado.'],
  ['unknown-game', 'Esta partida expirou.'],
  ['wrong-version', 'O jogo mudou. Recarregue a página.'],
  ['invalid-move', 'O servidor recusou essa jogada.'],
]);

export const ptBR: ServerLabels = {
  reconnecting: 'Reconectando… Suas jogadas estão guardadas.',
  abandoned: 'Esta partida foi encerrada antes do fim.',
  frozen: (seconds) => `Você pisou em uma mina. Espere ${seconds} s.`,
  refused: (reason, code) => REASONS.get(code) ?? reason,
};
