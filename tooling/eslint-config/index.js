import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importCircles } from './import-circles.js';
import { layers } from './layers.js';

const SOURCE = ['*/*/src/**/*.ts'];

const FAKED_BY_TEST_RUNNERS = [
  'setTimeout',
  'setInterval',
  'setImmediate',
  'queueMicrotask',
  'performance',
].map((name) => ({
  name,
  message: "A user's fake timers replace this global. Take the real one from core's clock.",
}));

export default [
  { ignores: ['**/dist/', '**/coverage/'] },
  js.configs.recommended,
  ...tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'] } },
  ...tseslint.configs.recommendedTypeCheckedOnly.map((config) => ({ ...config, files: SOURCE })),
  {
    files: SOURCE,
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { netweir: { rules: { 'import-circles': importCircles } } },
    rules: {
      'netweir/import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['docs/examples/*.test.cjs'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    // A worker thread has globals of its own.
    ignores: ['packages/simple/src/worker.ts'],
    rules: { 'no-restricted-globals': ['error', ...FAKED_BY_TEST_RUNNERS] },
  },
  ...layers,
];
