import type { Chosen } from '@brandwright/contracts';
import { join, list, withoutStop } from '@brandwright/english';
import type { Pen } from '../composing/pen';
import { shuffled } from '../composing/template';
import { DEFAULT_TONES, TONES } from '../phrasing/tones/all';
import { DEFAULT_VALUES, VALUES } from '../phrasing/values/all';
import { VOICE_DIRECT, VOICE_KEPT, VOICE_NOUN, VOICE_SUMMARIES } from '../phrasing/voice';
import { aim } from './sentences';

/** The firm's choices, but for any whose very name it avoids. */
function usable(pen: Pen, chosen: Chosen[], known: object, defaults: Chosen[]): Chosen[] {
  const fit = ({ key, label }: Chosen): boolean => Object.hasOwn(known, key) && pen.material.guard.tolerates(label);
  return chosen.some(fit) ? chosen.filter(fit) : defaults.filter(fit);
}

function writeChosen(pen: Pen, id: string, slide: string, write: () => string | undefined): void {
  pen.passage(id, () => {
    pen.credit(slide);
    return write() ?? aim(pen);
  });
}

export function writeValues(pen: Pen): void {
  for (const { key, label } of usable(pen, pen.material.values, VALUES, DEFAULT_VALUES)) {
    writeChosen(pen, `values.${key}.title`, 'values', () => label);
    writeChosen(pen, `values.${key}.text`, 'values', () => pen.sentence(VALUES[key]?.meaning));
  }
}

function summary(pen: Pen, tones: Chosen[]): string {
  const { address, addressAs, facts } = pen.material;
  const kept = facts
    .filter(({ kind }) => kind === 'saying' || kind === 'term')
    .map(
      (fact, index, { length }) =>
        `“${withoutStop(pen.quote(fact))}${index === length - 1 && !/[?.]$/.test(withoutStop(fact.value)) ? '.' : ''}”`,
    );
  return join(
    pen.sentence(VOICE_SUMMARIES, { tones: list(shuffled(tones, pen.chance).map(({ label }) => label.toLowerCase())) }),
    address.direct && pen.sentence(VOICE_DIRECT),
    (!address.direct || addressAs.some(({ key }) => key !== 'you')) && pen.sentence(VOICE_NOUN),
    pen.sentence(VOICE_KEPT, { kept: list(kept).replaceAll('”,', ',”') }, 700),
  );
}

export function writeVoice(pen: Pen): void {
  const tones = usable(pen, pen.material.personality, TONES, DEFAULT_TONES);
  const write = (id: string, text: () => string | undefined): void =>
    writeChosen(pen, `voice.${id}`, 'brand_personality', text);
  write('summary', () => summary(pen, tones));
  for (const { key, label } of tones) {
    write(`traits.${key}.title`, () => label);
    write(`traits.${key}.text`, () => pen.sentence(TONES[key]?.guidance));
    write(`traits.${key}.example`, () => pen.sentence(TONES[key]?.example));
  }
}
