import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REPOSITORY_ROOT, spawnCommand } from '../service-process';
import { findProgram, makeFolder, startServer, type Server } from './server';

/** nginx with the configuration in `deploy/`, of which only the addresses and the log's place are changed. */
export async function startProxy(port: number, apiPorts: number[]): Promise<Server & { folder: string }> {
  const folder = await makeFolder('nginx');
  // Started by root, its workers run as another user, and keep large bodies here.
  await chmod(folder, 0o755);
  const site = (await readFile(join(REPOSITORY_ROOT, 'deploy/nginx.conf'), 'utf8'))
    .replace(/server api:4200(.*)/, apiPorts.map((apiPort) => `server 127.0.0.1:${apiPort}$1`).join('\n'))
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('/var/log/nginx/', '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; events {} http { ${temporary.join(' ')}\n${site} }`,
  );
  const server = await startServer({
    name: 'nginx',
    folder,
    quit: 'SIGTERM',
    launch: () => spawnCommand(findProgram('nginx', ['/usr/sbin']), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']),
    isReady: async () => (await fetch(`http://127.0.0.1:${port}/health/ready`)).ok,
  });
  return Object.assign(server, { folder });
}
