import type { Position } from '@minado/core/mastermind';
import { runJob } from './jobs.js';

addEventListener('message', (event: MessageEvent<Position>) => postMessage(runJob(event.data)));
