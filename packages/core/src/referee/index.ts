export { createReferee } from './createReferee.js';
export { Refusal } from './Refusal.js';
export { memoryStore, type RefereeStore } from './store.js';
export type { Referee, RefereeOptions, Seat, Setup, Standing } from './types.js';
