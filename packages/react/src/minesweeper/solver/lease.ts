/** Who wants the worker kept between jobs. With nobody, it stops as soon as it is idle. */
export const lease = { holders: 0, onRelease(): void {} };

export function holdWorker(): () => void {
  lease.holders++;
  return () => {
    lease.holders--;
    lease.onRelease();
  };
}
