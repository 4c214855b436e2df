import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { rspack } from '@rspack/core';
import { RspackDevServer } from '@rspack/dev-server';
import { readDeclaration } from '../rspack/describe-remote.mjs';
import { forDevelopment } from './development-config.mjs';

const isOwn = (pathname) => pathname.startsWith('/dev/');

/** Serves the shell and the given remotes from memory, and passes every other request on to the installation. */
export async function startWebServer({ port, installation, installationOrigin, shell, remotes }) {
  const configs = [];
  for (const { folder } of [shell, ...remotes]) {
    configs.push(forDevelopment((await import(pathToFileURL(path.join(folder, 'rspack.config.mjs')).href)).default));
  }
  const compiler = rspack(configs);
  const [shellCompiler] = compiler.compilers;
  const origins = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];

  /** The shell's page, and the list that points it at the remotes in development. */
  async function answer(request, response, next) {
    const { pathname } = new URL(request.url, origins[0]);
    const { origin, accept = '', cookie = '' } = request.headers;
    if (origin && !origins.includes(origin)) return response.writeHead(403).end();
    // Checked just above. The installation would refuse this origin, which is not its own.
    delete request.headers.origin;

    if (pathname === '/v1/remotes') {
      const reply = await (await fetch(new URL(pathname, installation), { headers: { cookie } })).json();
      const own = remotes.map(({ name, folder }) => ({
        name,
        release: 'development',
        entry: `/dev/${name}/remoteEntry.js`,
        declaration: readDeclaration(folder),
        shell: reply.data[0]?.shell,
      }));
      const data = [...own, ...reply.data.filter(({ name }) => !own.some((remote) => remote.name === name))];
      return response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...reply, data }));
    }
    if (!accept.includes('text/html') || /^\/(v1|dev|remotes|openapi\.json)\b/.test(pathname)) return next();
    const page = shellCompiler.outputFileSystem.readFileSync(path.join(shellCompiler.outputPath, 'index.html'), 'utf8');
    response.setHeader('content-type', 'text/html').end(page.replaceAll('__BASE__', '/dev/shell'));
  }

  const server = new RspackDevServer(
    {
      host: '127.0.0.1',
      port,
      hot: true,
      static: false,
      webSocketServer: { options: { path: '/dev/socket' } },
      proxy: [{ context: (pathname) => !isOwn(pathname), target: installation, changeOrigin: true, ws: true }],
      setupMiddlewares(middlewares) {
        const proxy = middlewares.findIndex(({ name }) => name === 'http-proxy-middleware');
        return middlewares.toSpliced(proxy, 0, (request, response, next) =>
          answer(request, response, next).catch(next),
        );
      },
    },
    compiler,
  );
  const compiled = new Promise((resolve) => compiler.hooks.done.tap('ready', resolve));
  await server.start();
  server.server.prependListener('upgrade', ({ url, headers }) => {
    if (!isOwn(url) && origins.includes(headers.origin)) headers.origin = installationOrigin;
  });
  await compiled;
}
