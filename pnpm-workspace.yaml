packages:
  - packages/*
  - apps/*
  - tooling/*
  - docs/examples
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - msgpackr-extract
  - unrs-resolver
  - msw
