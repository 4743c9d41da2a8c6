import js from '@eslint/js';
import globals from 'globals';

const names = 'Actor CONFIG CONST ChatMessage Combat Hooks Roll canvas foundry fromUuid game ui';
const foundry = Object.fromEntries(names.split(' ').map((name) => [name, 'readonly']));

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
  { files: ['bridge/web/**', 'bridge/foundry/**'], languageOptions: { globals: globals.browser } },
  // Only these may touch Foundry.
  {
    files: ['bridge/foundry/host/**', 'tests/browser/foundry*', 'tests/browser/support/foundry/**'],
    languageOptions: { globals: foundry },
  },
  { files: ['bridge/client/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['tests/**', 'docs/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
