import { percent } from '../../../ui/wording.js';
import type { ReplayLabels } from '../labels.js';

export const ptBR: ReplayLabels = {
  player: 'Reprise',
  keys: 'As setas movem. Este campo é uma reprise e não pode ser jogado.',
  play: 'Reproduzir',
  pause: 'Pausar',
  playing: 'Reproduzindo',
  rewind: 'Voltar ao início',
  stepBack: 'Jogada anterior',
  stepForward: 'Próxima jogada',
  position: 'Posição',
  speed: 'Velocidade',
  place(index, total, move) {
    if (!move) return `Início, ${total} ${total === 1 ? 'jogada' : 'jogadas'}`;
    const head = `Jogada ${index} de ${total}`;
    if (!('x' in move))
      return `${head}: ${move.type === 'undo' ? 'desfazer' : 'marcas ? alternadas'}`;
    const action = { reveal: 'abrir', mark: 'marcar', chord: 'abrir ao redor da' }[move.type];
    return `${head}: ${action} coluna ${move.x + 1}, linha ${move.y + 1}`;
  },
  upcoming: (place) => `A seguir. ${place}`,
  review: 'Análise',
  reviewing: 'Analisando o jogo…',
  reviewFailed: 'Não foi possível carregar a análise.',
  verdictName: (verdict) =>
    ({
      first: 'Primeiro clique',
      certain: 'Certas',
      forced: 'Chutes forçados',
      needless: 'Riscos à toa',
      unknown: 'Sem análise',
    })[verdict],
  verdict: ({ verdict, probability, safer }) =>
    ({
      first: 'O primeiro clique é sempre seguro.',
      certain: 'Segura, com certeza.',
      forced: `Chute forçado, risco de ${percent(probability)}.${safer ? ` A casa circulada tinha ${percent(safer.probability)}.` : ''}`,
      needless: `${probability === 1 ? 'Era mina, com certeza' : `Risco à toa de ${percent(probability)}`}: a casa circulada era segura.`,
      unknown: 'Complicada demais para analisar.',
    })[verdict],
  fatal({ verdict, safer }) {
    if (verdict === 'needless')
      return 'O clique fatal era evitável: havia uma casa segura à vista.';
    if (verdict !== 'forced')
      return 'O clique fatal veio em uma posição complicada demais para analisar.';
    return safer
      ? 'O clique fatal foi um chute forçado, mas não o mais seguro.'
      : 'O clique fatal era inevitável: nenhuma casa era mais segura.';
  },
  noGuesses: 'Nenhum chute.',
  showMore: 'Mostrar mais',
  playedBy: 'Jogado por',
  practise: 'Treinar esta posição',
  seconds: (time) => `${time} s`,
  board: {},
};
