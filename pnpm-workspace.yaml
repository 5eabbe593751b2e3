packages:
  - apps/*
  - packages/*
  - tools/*

# Every native part ships prebuilt, and Prisma's scripts only download an engine that Postern does not use.
ignoredBuiltDependencies:
  - "@firebase/util"
  - "@prisma/engines"
  - esbuild
  - prisma
  - protobufjs
