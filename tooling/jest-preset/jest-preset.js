import { createRequire } from 'node:module';

const tsconfig = {
  target: 'es2023',
  module: 'esnext',
  isolatedModules: true,
  rootDir: '.',
  sourceMap: true,
  esModuleInterop: true,
};

export default {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  testTimeout: 30_000,
  extensionsToTreatAsEsm: ['.ts'],
  // Sources import each other by the name of the built file.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
  transform: { '\\.ts$': [createRequire(import.meta.url).resolve('ts-jest'), { useESM: true, tsconfig }] },
};
