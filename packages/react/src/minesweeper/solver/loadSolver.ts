export type Solver = typeof import('./lazy.js');

export const loadSolver = (): Promise<Solver> => import('./lazy.js');
