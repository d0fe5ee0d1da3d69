import { type Job, runJob } from './jobs.js';

addEventListener('message', (event: MessageEvent<Job>) => postMessage(runJob(event.data)));
