// The peer has no types, and is installed only while the benchmark runs.
declare module 'react-minesweeper' {
  const commonJsModule: {
    default: import('react').ComponentType<{ width: number; height: number; bombChance: number }>;
  };
  export default commonJsModule;
}
