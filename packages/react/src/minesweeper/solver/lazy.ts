// All that loads on the solver's first use, behind one import, so that hosts make one chunk of it.

export { answerHint } from './answerHint.js';
export { ask, help } from './client.js';
export { HintCaption } from './HintCaption.js';
export { CellMarks } from './Overlay.js';
