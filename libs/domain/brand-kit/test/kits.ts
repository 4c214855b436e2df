import { hash } from 'node:crypto';
import { createReadStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { designBoards } from '@brandwright/brand-engine';
import { toMessaging } from '@brandwright/contracts';
import { composePassages } from '@brandwright/copywriter';
import { streamZip } from '@brandwright/zip';
import { unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import sharp from 'sharp';
import { extractText, getDocumentProxy } from 'unpdf';
import { runTasks } from '../src';
import { artworkKeys, assembleKit, sourceUrls } from '../src/plan';

const folders = [];

export function removeKits() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
}

/** A brief's first board, or that of a style, with the bytes behind each of its links. */
export function design(brief, { uploads = {}, style = '', websiteCopy = false } = {}) {
  const { styleguides, drawings } = designBoards(brief, { seed: 'kit', drawingBase: '/drawings/' });
  const styleguide = styleguides.find((each) => each.style === style) ?? styleguides[0];
  const drawn = Object.fromEntries(Object.entries(drawings).map(([name, svg]) => [`/drawings/${name}`, svg]));
  const messaging = toMessaging(composePassages(brief, { style: styleguide.style, websiteCopy }), styleguide.people);
  return { styleguide, messaging, practice: brief, bytes: { ...drawn, ...uploads } };
}

/** Renders as the worker does, with only the sources that the tasks asked for, and opens the zip. */
export async function render({ bytes, ...content }, onProgress = undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'brand-kit-'));
  folders.push(folder);
  const keep = async (data) => {
    const sha256 = hash('sha256', data);
    writeFileSync(join(folder, sha256), data);
    return { key: join(folder, sha256), size: Buffer.byteLength(data), sha256 };
  };
  const run = async (tasks, onBegin) => {
    const sources = Object.fromEntries(artworkKeys(tasks).map((key) => [key, key]));
    for (const url of sourceUrls(tasks)) if (bytes[url]) sources[url] = (await keep(bytes[url])).key;
    const begin = (index) => onBegin?.(tasks[index], index / tasks.length);
    const outcomes = await runTasks(tasks, sources, mkdtempSync(join(folder, 'run-')), begin);
    return new Map(tasks.map((task, index) => [task, outcomes[index]]));
  };
  const order = { kitId: 'kit', version: 1, createdAt: new Date(), content, ownFiles: [] };
  const kit = await assembleKit(order, { run, keep }, onProgress);
  const find = (id) => kit.files.find((file) => file.id === id);
  const packed = await buffer(
    streamZip(kit.files.map((file) => ({ ...file, open: () => createReadStream(file.key) }))),
  );
  const zip = unzipSync(new Uint8Array(packed));
  return { ...kit, zip, zipSize: packed.length, find, open: (id) => readFileSync(find(id).key) };
}

export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text: pages } = await extractText(pdf);
  return { pdf, pages, text: pages.join('\n'), prose: pages.join(' ').replace(/\s+/g, ' ') };
}

/** An Office file's XML parts by path, as markup and as text. Throws if one is not well formed. */
export function readOffice(bytes) {
  const parts = {};
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(bytes)))) {
    if (!/\.(xml|rels)$/.test(path)) continue;
    const part = { xml: Buffer.from(content).toString(), text: '' };
    const parser = new SaxesParser();
    parser.on('text', (text) => (part.text += text.trim() && text));
    parser.on('closetag', ({ name }) => (part.text += /^[aw]:(p|br)$/.test(name) ? '\n' : ''));
    parser.write(part.xml).close();
    parts[path] = part;
  }
  const text = Object.values(parts).map((part) => part.text);
  return { parts, text: text.join('\n') };
}

/** The pixel at fractions of a picture's width and height, as [red, green, blue, alpha]. */
export async function pixel(picture, x, y) {
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const start = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * 4;
  return [...data.subarray(start, start + 4)];
}

/** The largest difference in any channel between a pixel and a colour. */
export function distance(channels, hex) {
  return Math.max(...[...Buffer.from(hex.slice(1), 'hex')].map((value, index) => Math.abs(value - channels[index])));
}
