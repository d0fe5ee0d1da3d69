import type { Text } from './en.js';

export const text: Text = {
  title: 'Opções',
  theme: 'Tema',
  themes: {
    classic: 'Clássico',
    modern: 'Moderno',
    dark: 'Escuro',
    'high-contrast': 'Alto contraste',
    custom: 'Clássico, na sua cor',
  },
  tileColor: 'Cor',
  zoom: 'Tamanho',
  auto: 'Automático',
  fit: 'Ajustar à tela',
  dots: 'Mostrar números como pontos',
  effects: 'Animar aberturas, minas e vitórias',
  clickToChord: 'Clicar em um número abre ao redor',
  clickToFlag: 'Clicar em um número marca as minas certas',
  dimSatisfied: 'Esmaecer números com todas as bandeiras',
  hideClock: 'Esconder o relógio',
  longPress: 'Toque longo',
  pressTime: (time) => (time ? `${time} ms, com vibração` : 'Normal'),
  flagSwitch: 'Mostrar o botão do modo bandeira',
  pauseWhenHidden: 'Pausar com a página oculta',
};
