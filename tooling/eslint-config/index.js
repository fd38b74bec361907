import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importCircles } from './import-circles.js';
import { layers } from './layers.js';

const SOURCE = ['*/*/src/**/*.ts'];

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
  ...layers,
];
