import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
    files: ['shell/**', 'mfe-*/**', 'libs/web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['shell/src/**', 'mfe-*/src/**', 'libs/web/**'],
    ignores: ['libs/web/ui/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@mantine/*', '!@mantine/form', 'react-router', 'react-router/*', '@tanstack/*'],
              message: 'Import from @brandwright/ui: a direct import bundles a second copy that has no provider.',
            },
          ],
        },
      ],
    },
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
