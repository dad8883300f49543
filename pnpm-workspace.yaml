packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  # The SQLite driver for Node 20. Later releases publish no binary for it, and would always need a compiler.
  - better-sqlite3@12.9.0
ignoredBuiltDependencies:
  - better-sqlite3@13.2.0
  - esbuild
  - sharp
updateNotifier: false
