packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - better-sqlite3@12.11.1
ignoredBuiltDependencies:
  - esbuild
