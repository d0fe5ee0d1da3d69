/** Work that may still be done. It counts steps and not time, so every machine gets the same answer. */
export interface Budget {
  steps: number;
}
