import { useEffect, useState } from 'react';
import { loadSolver, type Solver } from './loadSolver.js';

/** Loads the solver when it is first needed. `lazy` would suspend, which a server cannot. */
export function useSolver(isNeeded: boolean): Solver | undefined {
  const [solver, setSolver] = useState<Solver>();
  useEffect(() => {
    if (isNeeded) loadSolver().then(setSolver, console.error);
  }, [isNeeded]);
  return isNeeded ? solver : undefined;
}
