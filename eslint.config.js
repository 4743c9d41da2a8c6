import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'tests/fuzz/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text stays text.',
        })),
      ],
    },
  },
  { files: ['bridge/web/**'], languageOptions: { globals: globals.browser } },
  { files: ['bridge/client/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['tests/**', 'docs/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
