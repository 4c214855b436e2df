import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import { describeRemote } from './describe-remote.mjs';
import { refuseZod } from './refuse-zod.mjs';
import { releaseManifest } from './release-manifest.mjs';
import { bySingleton } from './singletons.mjs';

const range = (version) => `^${version}`;
const share = (optionsFor) =>
  bySingleton((version) => ({ singleton: true, requiredVersion: range(version), ...optionsFor(version) }));

// Rspack names the federation runtime's CommonJS files, of which nothing unused can be left out.
const RUNTIME = '@module-federation/runtime';
const runtimeAsModules = () =>
  new rspack.NormalModuleReplacementPlugin(/@module-federation[\\/][\w-]+[\\/]dist[\\/]\w+\.cjs$/, (resolving) => {
    resolving.request = resolving.request.replace(/\.cjs$/, '.js');
  });

function webConfig(folder, { entry, federation, plugins }) {
  const name = path.basename(folder);
  return {
    context: folder,
    mode: 'production',
    target: ['web', 'es2022'],
    devtool: false,
    entry,
    output: {
      path: path.join(folder, 'dist'),
      uniqueName: name,
      // The shell empties this before it loads another release of the same remote.
      chunkLoadingGlobal: `${name}/chunks`,
      publicPath: 'auto',
      clean: true,
      filename: '[name].[contenthash].js',
      cssFilename: '[name].[contenthash].css',
      assetModuleFilename: '[name].[contenthash][ext]',
    },
    resolve: {
      extensions: ['.ts', '.tsx', '.js', '.mjs', '.json'],
      alias: { [RUNTIME]: fileURLToPath(import.meta.resolve(RUNTIME)) },
    },
    module: {
      // Custom properties keep their names, because they are set in one file or inline style and read in another.
      parser: { 'css/auto': { namedExports: false, dashedIdents: false } },
      generator: { 'css/auto': { localIdentName: `${name}-[local]-[hash:6]` } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: { detectSyntax: 'auto', jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
        },
        { test: /\.css$/, type: 'css/auto' },
        { test: /\.(svg|png|woff2)$/, type: 'asset/resource' },
      ],
    },
    performance: false,
    // Each CSS Module has class names of its own, so the order of two of them in a chunk changes nothing.
    ignoreWarnings: [/Conflicting order between \S+\.module\.css and \S+\.module\.css/],
    stats: 'errors-warnings',
    plugins: [
      ...plugins,
      refuseZod,
      runtimeAsModules(),
      new ModuleFederationPlugin({ name, dts: false, manifest: false, shareStrategy: 'loaded-first', ...federation }),
    ],
  };
}

/** The build of the remote in `folder`: `src/remote.tsx` becomes `dist/remoteEntry.js`. */
export function remoteConfig(folder) {
  return webConfig(folder, {
    entry: {},
    federation: {
      filename: 'remoteEntry.js',
      // The default declares a variable, whose name cannot hold the folder's hyphen.
      library: { type: 'global', name: path.basename(folder) },
      exposes: { './remote': './src/remote.tsx' },
      // A remote that needs a newer singleton than the shell has fails as it loads, not halfway through a page.
      shared: share(() => ({ import: false, strictVersion: true })),
      experiments: {
        externalRuntime: true,
        optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
      },
    },
    plugins: [releaseManifest(path.basename(folder), () => describeRemote(folder, bySingleton(range)))],
  });
}

/** The build of the shell in `folder`. The server replaces `__BASE__` in its page with the release's address. */
export function shellConfig(folder) {
  return webConfig(folder, {
    entry: { main: './src/main.tsx' },
    federation: {
      shared: share((version) => ({ version, eager: true })),
      experiments: { provideExternalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
    },
    plugins: [
      releaseManifest('shell', () => ({ shared: bySingleton((version) => version) })),
      new rspack.HtmlRspackPlugin({
        template: './src/index.html',
        favicon: './src/favicon.svg',
        publicPath: '__BASE__/',
      }),
    ],
  });
}
