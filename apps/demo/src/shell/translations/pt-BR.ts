export const texts = import.meta.glob('/src/*/locales/pt-BR.ts', { eager: true, import: 'text' });
