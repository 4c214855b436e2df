import type { Chosen, Copy } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { shuffled } from '../composing/template';
import { join, list } from '../english/words';
import { APPROACHES } from '../phrasing/approaches';
import { DEFAULT_TONES, TONES } from '../phrasing/tones/all';
import { DEFAULT_VALUES, VALUES } from '../phrasing/values/all';
import { VOICE_DIRECT, VOICE_KEPT, VOICE_NOUN, VOICE_SUMMARIES } from '../phrasing/voice';

/** The firm's choices, but for any whose very name it avoids. */
function usable(pen: Pen, chosen: Chosen[], known: object, defaults: Chosen[]): Chosen[] {
  const fit = ({ key, label }: Chosen): boolean => Object.hasOwn(known, key) && pen.material.guard.tolerates(label);
  return chosen.some(fit) ? chosen.filter(fit) : defaults.filter(fit);
}

function title(pen: Pen, path: string, label: string, slide: string): string {
  return pen.passage(path, () => {
    pen.credit(slide);
    return label;
  });
}

export function writeValues({ pen, own }: Desk): Copy['values'] {
  return usable(pen, pen.material.brief.values, VALUES, DEFAULT_VALUES).map(({ key, label }, index) => ({
    title: title(pen, `values.${index}.title`, label, 'values'),
    text: pen.passage(`values.${index}.text`, () => {
      pen.credit('values');
      const shown = own.statements({
        slides: ['difference', 'team_skills'],
        longest: 190,
        where: ({ text }) => /^(?:We|Our|Between us)\b/.test(text) && Boolean(VALUES[key]?.theme.test(text)),
      });
      return join(pen.sentence(VALUES[key]?.meaning) ?? pen.sentence(APPROACHES), shown);
    }),
  }));
}

function summary(pen: Pen, tones: Chosen[]): string {
  const { address, keptPhrases, brief } = pen.material;
  const quoted = keptPhrases.map((phrase, index) => `“${phrase}${index === keptPhrases.length - 1 ? '.' : ''}”`);
  const namesThem = !address.direct || brief.addressAs.some(({ key }) => key !== 'you');
  pen.credit('brand_personality', 'message_address', ...(quoted.length > 0 ? ['language_to_keep'] : []));
  return join(
    pen.sentence(VOICE_SUMMARIES, { tones: list(shuffled(tones, pen.chance).map(({ label }) => label.toLowerCase())) }),
    address.direct && pen.sentence(VOICE_DIRECT),
    namesThem && pen.sentence(VOICE_NOUN),
    pen.sentence(VOICE_KEPT, { kept: list(quoted).replaceAll('”,', ',”') }),
  );
}

export function writeVoice({ pen }: Desk): Copy['voice'] {
  const tones = usable(pen, pen.material.brief.personality, TONES, DEFAULT_TONES);
  const write = (path: string, phrasing: string | undefined): string =>
    pen.passage(path, () => {
      pen.credit('brand_personality');
      return pen.sentence(phrasing) ?? pen.sentence(APPROACHES);
    });
  return {
    summary: pen.passage('voice.summary', () => summary(pen, tones)),
    traits: tones.map(({ key, label }, index) => ({
      title: title(pen, `voice.traits.${index}.title`, label, 'brand_personality'),
      text: write(`voice.traits.${index}.text`, TONES[key]?.guidance),
      example: write(`voice.traits.${index}.example`, TONES[key]?.example),
    })),
  };
}
