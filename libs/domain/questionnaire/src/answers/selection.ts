import { cleanLine, type Chosen } from '@brandwright/contracts';
import type { Option } from '../options/option';
import type { ChoiceSlide } from '../slides/slide';
import { asArray, asRecord, readEntries, type Answers, type Entry } from './read';

/** The key of a choice in the firm's own words. */
export const OTHER_KEY = 'other';

interface Storage {
  read(answers: Answers): unknown;
  write(answers: Answers, entries: Entry[], slide: ChoiceSlide): Answers;
}

/** The choices that are not stored as a list of entries under their slide's key. */
const OWN_STORAGE: Partial<Record<string, Storage>> = {
  logo_layout: {
    read: (answers) => [{ key: asRecord(answers.logoLayout).name }],
    write: (answers, [entry], slide) => {
      const option = slide.options.find(({ key }) => key === entry?.key);
      const layout = { name: option?.key ?? '', description: option?.description ?? '' };
      return { logoLayout: { feedback: '', ...asRecord(answers.logoLayout), ...layout } };
    },
  },
  colors: {
    read: (answers) => asArray(asRecord(answers.colors).colorTone).map((key) => ({ key })),
    write: (answers, entries) => {
      const colorTone = entries.map(({ key }) => key);
      return { colors: { colors: [], ...asRecord(answers.colors), text: colorTone.join(', '), colorTone } };
    },
  },
};

/** What is chosen on a slide, in the order chosen, without anything that the slide does not offer. */
export function readSelection(answers: Answers, slide: ChoiceSlide): Entry[] {
  const storage = OWN_STORAGE[slide.key];
  return readEntries(storage ? storage.read(answers) : answers[slide.key]).filter(({ key }) =>
    key === OTHER_KEY ? slide.other : slide.options.some((option) => option.key === key),
  );
}

/** The answers with a slide's selection replaced. */
export function withSelection(answers: Answers, slide: ChoiceSlide, entries: Entry[]): Answers {
  return { ...answers, ...(OWN_STORAGE[slide.key]?.write(answers, entries, slide) ?? { [slide.key]: entries }) };
}

/** The selection with its labels. An `other` with no words in it is not a choice. */
export function readChosen(answers: Answers, slide: ChoiceSlide): Chosen[] {
  return readSelection(answers, slide)
    .map(({ key, value }) => ({
      key,
      label: slide.options.find((option) => option.key === key)?.text ?? cleanLine(value),
    }))
    .filter(({ label }) => label);
}

/** The option among `selection` that cannot be combined with `key`, if there is one. */
export function blockingOption(
  slide: ChoiceSlide,
  selection: readonly { key: string }[],
  key: string,
): Option | undefined {
  const rivals = (slide.blockedPairs ?? []).filter((pair) => pair.includes(key)).flat();
  return slide.options.find(
    (option) =>
      option.key !== key && rivals.includes(option.key) && selection.some((entry) => entry.key === option.key),
  );
}
