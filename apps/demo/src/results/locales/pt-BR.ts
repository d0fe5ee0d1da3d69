import type { Text } from './en.js';

export const text: Text = {
  replay: 'Reprise',
  retry: 'Repetir',
  share: 'Compartilhar…',
  daily: {
    won: (time) => `Seu resultado neste dia: vitória em ${time}.`,
    lost: 'Seu resultado neste dia: derrota.',
    unfinished: 'Seu resultado neste dia: desistência.',
    assisted: 'Este dia não conta, pois você teve ajuda ou já conhecia o campo.',
    seen: 'Este dia não conta, pois você já tinha visto as minas.',
    today: 'Jogar o campo de hoje',
  },
};
