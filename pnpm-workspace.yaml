packages:
  - packages/*
  - apps/*
  - tooling/*
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - unrs-resolver
