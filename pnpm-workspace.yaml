packages:
  - packages/*
  - apps/*
  - tooling/*
  - docs/examples
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - unrs-resolver
  - msw
