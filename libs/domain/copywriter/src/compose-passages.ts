import type { Brief, Passage, Style } from '@brandwright/contracts';
import { OwnWords, type Desk } from './composing/own-words';
import { Pen } from './composing/pen';
import { writeBio } from './passages/bios';
import { writeValues, writeVoice } from './passages/character';
import { writePillars } from './passages/pillars';
import { writeLaunchPosts, writeProfiles } from './passages/social';
import { writeStatements } from './passages/statements';
import { writeOpening, writeTaglines } from './passages/taglines';
import { writeWebsite } from './passages/website';
import { gatherMaterial } from './reading/material';

export interface ComposeOptions {
  style: Style;
  /** Adds the four pages. The rest of the copy is the same either way. */
  websiteCopy?: boolean;
  /** Another number gives other wording from the same answers. */
  variation?: number;
}

export function openDesk(brief: Brief, { style, variation = 0 }: ComposeOptions): Desk {
  const { firm_name: name, address } = brief.about;
  const pen = new Pen(gatherMaterial(brief), style, JSON.stringify([name, address, style, variation]));
  return { pen, own: new OwnWords(pen) };
}

/** Drafts a firm's whole copy in one style, without a language model. The same brief gives the same copy. */
export function composePassages(brief: Brief, options: ComposeOptions): Passage[] {
  const desk = openDesk(brief, options);
  // In order of their claim on the firm's own sentences, since each is used once.
  const copy = {
    ...writeTaglines(desk),
    pillars: writePillars(desk),
    ...writeOpening(desk),
    ...writeStatements(desk),
    values: writeValues(desk),
    voice: writeVoice(desk),
    social: writeProfiles(desk),
    launchPosts: writeLaunchPosts(desk),
    bios: brief.people.map((person, index) => writeBio(desk.pen, person, `bios.${index}`)),
    website: options.websiteCopy ? writeWebsite(desk) : [],
  };
  const keyOf = (path: string, index: number): string =>
    ({ bios: brief.people[index]?.id, values: brief.values[index]?.key, website: ['home', 'about', 'services', 'contact'][index] })[path] ?? `k${index}`;
  const walk = (node: unknown, id: string, path: string): Passage[] => {
    if (typeof node === 'string') return /^bios.*name$|^website\.\w+\.title$/.test(id) ? [] : [{ id, text: node, author: 'composer', facts: desk.pen.origins[path] ?? [] }];
    return Object.entries(node as object).flatMap(([key, inner]) => walk(inner, [id, Array.isArray(node) ? keyOf(path, Number(key)) : key].filter(Boolean).join('.'), [path, key].filter(Boolean).join('.')));
  };
  return walk(copy, '', '');
}
