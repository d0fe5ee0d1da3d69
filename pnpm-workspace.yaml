packages:
  - packages/*
  - apps/*

# Every script installs what it needs first, so `npm start` works in a fresh clone.
verifyDepsBeforeRun: install
confirmModulesPurge: false
engineStrict: true

# .storybook/ is outside every package and resolves its addons from the root.
publicHoistPattern:
  - "*storybook*"

# Its binary comes as an optional dependency; the install script only checks it.
ignoredBuiltDependencies:
  - esbuild
