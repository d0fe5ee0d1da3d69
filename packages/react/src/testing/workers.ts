import { vi } from 'vitest';

/** Puts in workers that do nothing but pass each job to `onJob`, and returns those still alive. */
export function stubWorkers(onJob) {
  const live = new Set();
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        live.add(this);
      }
      addEventListener() {}
      postMessage(job) {
        onJob(job, this);
      }
      terminate() {
        live.delete(this);
      }
    },
  );
  return live;
}
