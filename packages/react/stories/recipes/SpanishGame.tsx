import { type HintLabels, type Labels, Minesweeper, type MinesweeperProps } from '@minado/react';

const count = (amount: number, one: string, many: string): string =>
  `${amount} ${amount === 1 ? one : many}`;

const minas = (amount: number): string => count(amount, 'mina', 'minas');
const casillas = (amount: number): string => count(amount, 'casilla', 'casillas');

const hints: HintLabels = {
  thinking: 'Pensando…',
  begin: 'Abre cualquier casilla para empezar.',
  beginAtStart: 'Empieza por la casilla con una cruz.',
  reveal: 'Abre esta casilla.',
  flag: 'Marca esta casilla.',
  unflag: 'Esta bandera sobra.',
  guess: (percent) => `Nada es seguro. Esta es la mejor apuesta: ${percent} % segura.`,
  roughGuess: (percent) =>
    `No se halló una casilla segura. Esta lo es en un ${percent} %, más o menos.`,
  unflagFirst: 'Quítale antes la bandera.',
  chance: (percent) => `${percent} % de probabilidad de mina`,
  uncertain: (percent) => `Nada demuestra aún esta casilla. Es segura en un ${percent} %.`,
  pattern: (name, isReduced) =>
    `Es el patrón ${name}${isReduced ? ', si se restan las banderas' : ''}.`,
  satisfied: ({ value }) => `Este ${value} ya toca todas sus minas, así que lo demás es seguro.`,
  needsAll: ({ value, need }) =>
    `Este ${value} necesita ${minas(need)} y solo tiene ${casillas(need)}.`,
  tooMany: ({ value, found }) => `Este ${value} tocaría ${minas(found)}, que son demasiadas.`,
  tooFew: ({ value, need, cells }) =>
    `Este ${value} necesita ${minas(need)}, pero tiene ${casillas(cells)}.`,
  sharedAtLeast: ({ value, need, own, atLeast, other }) =>
    `Este ${value} necesita ${minas(need)} y tiene ${casillas(own)} solo para él, así que comparte al menos ${minas(atLeast)} con el ${other}.`,
  sharedAtMost: ({ value, need, other }) =>
    `Este ${value} comparte como mucho ${minas(need)} con el ${other}.`,
  restSafe: ({ value }) => `Eso completa este ${value}, así que lo demás es seguro.`,
  restMines: ({ value, need }) =>
    `Este ${value} necesita ${minas(need)}, así que lo demás son minas.`,
  restTooMany: ({ value }) => `Eso es más de lo que admite este ${value}.`,
  minesLeft: (total, left) => `De ${minas(total)}, falta colocar ${left}.`,
  numbersNeed: (sum) => `Lo señalado necesita ${sum}.`,
  otherCells(left, cells) {
    if (left < 0) return 'No hay minas suficientes.';
    return `Eso deja ${minas(left)} para ${casillas(cells)} más${left > cells ? ', y no caben' : ''}.`;
  },
  supposeMine: 'Supón que fuera una mina.',
  supposeSafe: 'Supón que fuera segura.',
  follows: (sentence) => `Entonces, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`,
  thereforeSafe: 'Eso es imposible, así que la casilla es segura.',
  thereforeMine: 'Eso es imposible, así que la casilla es una mina.',
  unproved: 'Todas las formas de colocar las minas coinciden, pero la prueba es demasiado larga.',
  step: (step, steps) => `Paso ${step} de ${steps}`,
  back: 'Atrás',
  next: 'Siguiente',
  close: 'Cerrar la sugerencia',
};

// With `Required`, the compiler says so if a later release adds a label.
const spanish: Required<Labels> = {
  game: 'Buscaminas',
  board: 'Campo de minas',
  keys: 'Las flechas mueven, Intro abre, F marca y C abre alrededor de un número.',
  wraps: 'El tablero continúa al otro lado de los bordes.',
  newGame: 'Nueva partida',
  minesLeft: 'Minas restantes',
  time: 'Segundos',
  flagMode: 'Modo bandera',
  paused: 'En pausa',
  resume: 'Continuar',
  dealFailed: 'No se pudo crear el tablero. Inténtalo de nuevo.',
  noGuessFailed: 'No se halló un tablero sin azar. Prueba con menos minas.',
  noGuessShapeFailed:
    'Un tablero sin azar necesita una forma de una pieza, con sitio para sus minas.',
  hintFailed: 'No se pudo cargar la sugerencia. Inténtalo de nuevo.',
  hint: 'Sugerencia',
  solver: (text) => text,
  hints,
  rules: {
    lives: (left) => count(left, 'vida', 'vidas'),
    lifeLost: (left) => `Pisaste una mina. Te queda: ${count(left, 'vida', 'vidas')}.`,
    forgiven: 'No había casilla segura, así que la mina cambió de sitio.',
    neighbours: (cells) =>
      `Vecinas: ${cells.map(([column, row]) => `columna ${column} fila ${row}`).join(', ')}`,
  },
  server: {
    reconnecting: 'Reconectando…',
    abandoned: 'Esta partida ha caducado.',
    frozen: (seconds) => `Pisaste una mina. Espera ${seconds} s.`,
    refused: (reason) => reason,
  },
  covered: 'Tapada',
  start: 'Tapada, empieza aquí',
  flag: 'Bandera',
  question: 'Interrogación',
  empty: 'Vacía',
  mine: 'Mina',
  exploded: 'Mina explotada',
  wrongFlag: 'Bandera equivocada',
  number: (mines) => `${count(mines, 'mina', 'minas')} alrededor`,
  opened: (cells) => `${cells} casillas abiertas`,
  undone: 'Jugada deshecha',
  won: (seconds) => `Ganaste en ${count(seconds, 'segundo', 'segundos')}`,
  lost: 'Pisaste una mina y perdiste',
};

export function SpanishGame(props: MinesweeperProps) {
  return <Minesweeper {...props} locale="es-MX" labels={spanish} hints flagSwitch />;
}
