import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findFreePort, waitFor } from '@brandwright/testing';
import { toGguf } from './gguf';

export const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';

const FOLDER = join(process.cwd(), '.cache', 'models');
const FILE = join(FOLDER, 'smollm2-135m-instruct-q8.gguf');

async function download(file) {
  const response = await fetch(`${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${MODEL}/resolve/main/${file}`);
  if (!response.ok) throw new Error(`${file} of ${MODEL} could not be downloaded (HTTP ${response.status}).`);
  return Buffer.from(await response.arrayBuffer());
}

async function prepareModel() {
  if (existsSync(FILE)) return;
  const files = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
  const [config, tokenizer, tokenizerConfig] = await Promise.all(
    files.map(async (file) => JSON.parse(await download(file))),
  );
  await mkdir(FOLDER, { recursive: true });
  await writeFile(
    `${FILE}.full`,
    toGguf({ config, tokenizer, tokenizerConfig, weights: await download('model.safetensors') }),
  );
  execFileSync('llama-quantize', [`${FILE}.full`, `${FILE}.part`, 'Q8_0', '1'], { stdio: 'ignore' });
  await rename(`${FILE}.part`, FILE);
  await rm(`${FILE}.full`);
}

/** Serves a real small chat model on loopback. It needs llama.cpp's programs on the PATH. */
export async function startLlamaServer() {
  await prepareModel();
  const port = String(await findFreePort());
  const options = `--host 127.0.0.1 --port ${port} --threads 1 --parallel 1 --ctx-size 4096 --seed 1 --temp 0`.split(
    ' ',
  );
  const server = spawn('llama-server', ['--model', FILE, ...options], { stdio: 'ignore' });
  await once(server, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await waitFor('llama-server', async () => {
    if (server.exitCode !== null) throw new Error('llama-server ended.');
    return (await fetch(`${url}/health`).catch(() => undefined))?.ok;
  }).catch((error) => {
    server.kill();
    throw error;
  });
  return { url: `${url}/v1`, stop: () => server.kill() };
}
