import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { brandOwner } from './tools/eslint/brand-owner.mjs';

const tests = ['**/*.test.{ts,tsx}', '**/test/**', 'e2e/**', 'cypress/**'];
const frameworks = ['react', 'react-*', '@nestjs/*', 'typeorm', 'pg', 'express'];

const depConstraints = [
  { sourceTag: 'app', onlyDependOnLibsWithTags: ['web', 'domain'] },
  { sourceTag: 'web', onlyDependOnLibsWithTags: ['web', 'domain'] },
  { sourceTag: 'domain', onlyDependOnLibsWithTags: ['domain'], bannedExternalImports: frameworks },
  { sourceTag: 'domain-node', onlyDependOnLibsWithTags: ['domain', 'domain-node'], bannedExternalImports: frameworks },
  { sourceTag: 'server', onlyDependOnLibsWithTags: ['server', 'domain', 'domain-node'] },
  { sourceTag: 'service', onlyDependOnLibsWithTags: ['server', 'domain', 'domain-node'] },
  { sourceTag: 'standalone', onlyDependOnLibsWithTags: ['service', 'server', 'domain', 'domain-node'] },
  { sourceTag: 'testing', onlyDependOnLibsWithTags: ['server', 'domain', 'domain-node'] },
  { sourceTag: 'tooling', onlyDependOnLibsWithTags: ['tooling', 'testing', 'server', 'domain', 'domain-node'] },
];

// Every app and service builds with the configuration in tools/rspack.
const allow = ['^(\\.\\./)+tools/rspack/'];

const facade = {
  group: ['@mantine/*', '!@mantine/form', 'react-router', 'react-router/*', '@tanstack/*'],
  message: 'Import from @brandwright/ui: a direct import bundles a second copy that has no provider.',
};

// A screen does each thing in one way: see "Write a screen" in docs/contributing.md.
const otherWaysIn = [
  {
    name: '@brandwright/ui',
    importNames: ['useQuery', 'useInfiniteQuery', 'useMutation', 'queryClient', 'QueryObserver'],
    message: 'Use useCall, usePagedCall, createLoader or useAction from @brandwright/api-client.',
  },
  { name: '@mantine/form', message: 'Use useForm from @brandwright/form.' },
];
const ownForm = {
  selector: 'JSXOpeningElement[name.name="form"], JSXAttribute[name.name="component"][value.value="form"]',
  message: 'Use Form from @brandwright/form.',
};
const otherWays = [
  { selector: 'CallExpression[callee.name="fetch"]', message: 'Use @brandwright/api-client.' },
  { selector: 'Literal[value="beforeunload"]', message: 'Use useUnsavedWork from @brandwright/ui.' },
];

const hiddenCycles = Object.entries({ '@nestjs/common': 'forwardRef', '@nestjs/core': 'ModuleRef' }).map(
  ([name, hider]) => ({
    name,
    importNames: [hider],
    message: 'This hides a cycle. Declare a port for the higher layer to fill, or enqueue a job.',
  }),
);

// Each app's folders, lowest first. None imports from a later one, so they form no cycle.
const layers = {
  shell: 'routing remotes header sign-in startup workspace',
  'mfe-admin': 'components audit brands mail releases requests users firms',
  'mfe-brands': 'components brand guide kit compliance history details launch list overview studio',
  'mfe-flow':
    'slide autosave dictation modals pictures uploads preview people questions facts prefill boards summary flow demo sandbox',
  'mfe-settings': 'components account billing clients firm team frame',
};

const folderRules = Object.entries(layers).flatMap(([app, order]) =>
  order.split(' ').map((folder, index, folders) => {
    const allowed = folders.slice(0, index + 1).join('|');
    const upward = {
      selector: `[source.value=/^\\.\\.\\u002F(?!(${allowed}|\\.\\.)(\\u002F|$))/]`,
      message: `${folder} imports only from the folders listed before it in eslint.config.js.`,
    };
    return {
      files: [`${app}/src/${folder}/*`],
      ignores: tests,
      rules: { 'no-restricted-syntax': ['error', ownForm, ...otherWays, upward] },
    };
  }),
);

export default typescript.config(
  { ignores: ['**/dist', '**/test-results', '.nx', '.data', '.cache'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints, allow }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['{services,libs,tools}/**/*.{ts,tsx}', '{shell,mfe-*}/src/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: {
      parserOptions: { project: ['tsconfig.node.json', 'tsconfig.web.json'], tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['{services,libs/server}/**'],
    rules: { 'no-restricted-imports': ['error', { paths: hiddenCycles }] },
  },
  {
    files: ['{shell,mfe-*,libs/web/*}/src/**/*.{ts,tsx}'],
    ignores: tests,
    // An event's handler may be async. A rejection there is logged, where on a server it ends the process.
    rules: { '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }] },
  },
  {
    files: ['shell/**', 'mfe-*/**', 'libs/web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['shell/src/**', 'mfe-*/src/**', 'libs/web/**'],
    ignores: ['libs/web/ui/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [facade] }] },
  },
  {
    files: ['shell/src/**', 'mfe-*/src/**', 'libs/web/**'],
    ignores: ['libs/web/{ui,api-client,auth,form}/**', ...tests],
    rules: {
      'no-restricted-imports': ['error', { patterns: [facade], paths: otherWaysIn }],
      'no-restricted-syntax': ['error', ownForm, ...otherWays],
    },
  },
  folderRules,
  {
    files: ['{shell,mfe-*,services/*,libs/*/*}/src/**'],
    ignores: ['libs/server/{brands,database,testing}/**', ...tests],
    plugins: { brand: brandOwner },
    rules: { 'brand/one-writer': 'error', 'brand/no-status-comparison': 'error' },
  },
  {
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          allow,
          depConstraints: depConstraints.map(({ sourceTag, onlyDependOnLibsWithTags }) => ({
            sourceTag,
            onlyDependOnLibsWithTags: [...onlyDependOnLibsWithTags, 'testing'],
          })),
        },
      ],
    },
  },
);
