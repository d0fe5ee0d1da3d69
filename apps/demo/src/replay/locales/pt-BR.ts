import type { Text } from './en.js';

export const text: Text = {
  metrics: {
    time: 'Tempo',
    assistedTime: 'Tempo, com ajuda',
    unfinished: 'Inacabado aos',
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: 'Cliques',
    efficiency: 'Eficiência',
  },
  share: {
    title: 'Compartilhar',
    board: 'Link para jogar este campo',
    replay: 'Link para ver a reprise',
    modes: {
      upk: 'A gravação será marcada como “UPK”, pois o campo já era conhecido.',
      cheat:
        'A gravação será marcada como “Cheat”, pois o jogo teve ajuda ou pausa. Alguns programas, como o flop-player, não a abrem.',
    },
    save: {
      EVF: 'Salvar gravação (EVF)',
      RAWVF: 'Salvar gravação (RAWVF)',
      MBF: 'Salvar campo (MBF)',
    },
    refusals: {
      shape: (format) =>
        `O ${format} só guarda campos quadrados comuns, que começam cobertos. Envie um link.`,
      rules: (format) => `O ${format} não guarda as regras próprias deste jogo. Envie um link.`,
      undo: (format) => `O ${format} não guarda um jogo com jogada desfeita. Envie um link.`,
      size: (format) => `Este jogo é grande demais para o ${format}. Envie um link.`,
    },
  },
  play: 'Jogar este campo',
};
