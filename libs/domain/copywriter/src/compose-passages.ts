import type { Brief, Passage, Style } from '@brandwright/contracts';
import { gatherMaterial } from './composing/material';
import { Pen } from './composing/pen';
import { readTown } from './firm/town';
import { writeValues, writeVoice } from './passages/character';
import { writeOpening } from './passages/opening';
import { writePillars } from './passages/pillars';
import { writeLaunchPosts, writeProfiles } from './passages/social';
import { writeStatements } from './passages/statements';
import { leadingStyle, writeTaglines } from './passages/taglines';
import { writeWebsite } from './passages/website';
import { writeBios } from './people';

export interface ComposeOptions {
  style: Style;
  /** Adds the four pages. The rest of the copy is the same either way. */
  websiteCopy?: boolean;
  /** Another number gives other wording from the same facts. */
  variation?: number;
}

export function takePen(brief: Brief, { style, variation = 0 }: ComposeOptions): Pen {
  const { firm_name: name, address } = brief.about;
  return new Pen(gatherMaterial(brief), style, JSON.stringify([name, address, style, variation]));
}

function writePeople(pen: Pen, variation: number): void {
  const { people, facts, doubtedMarks, names, one, guard } = pen.material;
  const firm = {
    name: names.full,
    town: one('town')?.value.split(',')[0],
    audience: one('audience')?.value,
    isOne: pen.material.isOne,
    style: pen.style,
    variation,
  };
  for (const person of people) {
    const own = [...facts, ...doubtedMarks].filter(({ personId }) => personId === person.id);
    const branch = person.office_id ? readTown(person.address) : undefined;
    const place = person.office_id ? { town: branch?.isSure ? branch.town.split(',')[0] : undefined } : {};
    const { short, long } = writeBios(person, own, { ...firm, ...place }, guard);
    pen.add(`bios.${person.id}.short`, short);
    pen.add(`bios.${person.id}.long`, long);
  }
}

/** Drafts a firm's whole copy in one style, from its facts and without a language model. The same brief gives the same copy. */
export function composePassages(brief: Brief, options: ComposeOptions): Passage[] {
  const pen = takePen(brief, options);
  writeTaglines(pen, options.style === leadingStyle(brief));
  writeOpening(pen);
  // Pillars have the first claim on the firm's own sentences.
  writePillars(pen);
  writeStatements(pen);
  writeValues(pen);
  writeVoice(pen);
  writeProfiles(pen);
  writeLaunchPosts(pen);
  writePeople(pen, options.variation ?? 0);
  if (options.websiteCopy) writeWebsite(pen);
  return pen.passages;
}
