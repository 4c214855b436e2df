import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { FakeBrand, FakeDevice, LATENCY } from '../../test/fake-brand';
import {
  LONGEST_DELAY_MILLISECONDS,
  RETRY_DELAY_MILLISECONDS,
  SAVE_DELAY_MILLISECONDS,
  type AnswerStore,
} from './answer-store';
import { loadMerging } from './load-merging';

await loadMerging();

let brand: FakeBrand;
let device: FakeDevice;
let store: AnswerStore;
let close: () => void;
const write = (changes: object) => store.update((answers) => ({ ...answers, ...changes }));
const wait = (milliseconds = SAVE_DELAY_MILLISECONDS + 6 * LATENCY) => jest.advanceTimersByTimeAsync(milliseconds);
const restartElsewhere = () => brand.write('Olive', { answers: {}, slide: 'intro', tab: 'other' });

async function reload() {
  close?.();
  ({ store, close } = await device.open());
  return store.getState();
}

async function settle(choice: 'shown' | 'other' | 'both') {
  store.settle(store.getState().conflicts[0], choice);
  await wait();
}

beforeEach(async () => {
  jest.useFakeTimers();
  brand = new FakeBrand({ process: 'first' });
  device = new FakeDevice(brand, 'Pat');
  await reload();
});
afterEach(() => void jest.useRealTimers());

describe('saving', () => {
  it('saves a burst of typing once', async () => {
    ['a', 'ab', 'abc'].forEach((process) => write({ process }));
    await wait();
    expect([brand.answers, brand.saves.length, device.drafts.size]).toEqual([{ process: 'abc' }, 1, 0]);
  });

  it('saves someone who never pauses', async () => {
    for (let elapsed = 0; elapsed <= LONGEST_DELAY_MILLISECONDS + 2 * LATENCY; elapsed += LATENCY) {
      write({ process: `after ${elapsed}` });
      await wait(LATENCY);
    }
    expect([brand.answers.process, brand.saves.length]).toEqual([expect.stringContaining('after'), 1]);
  });

  it('has one request in flight, then sends what was typed meanwhile', async () => {
    write({ process: 'a' });
    store.goTo('key_features');
    void store.flush();
    write({ process: 'first' });
    store.goTo('process');
    void store.flush();
    expect(brand.saves).toHaveLength(1);
    await wait();
    expect(brand.read('Pat')).toMatchObject({ answers: { process: 'first' }, slide: 'process', revision: 3 });
  });

  it.each(['down', 'replies lost'] as const)('warns while the line is %s, and retries by itself', async (line) => {
    device.line = line;
    write({ process: 'a' });
    await wait();
    write({ process: 'b' });
    await wait();
    expect(store.getState().failure?.temporary).toBe(true);
    device.line = 'up';
    await wait(RETRY_DELAY_MILLISECONDS + 3 * LATENCY);
    expect([brand.answers.process, store.getState().failure]).toEqual(['b', null]);
  });

  it('does not repeat a refused save, and can discard it', async () => {
    device.line = 'refusing';
    write({ process: 'a' });
    await wait(3 * RETRY_DELAY_MILLISECONDS);
    store.discard();
    expect([brand.saves.length, device.drafts.size, store.getState().answers]).toEqual([1, 0, { process: 'first' }]);
  });
});

describe('with a colleague', () => {
  it('merges different answers, and different places in one', async () => {
    brand.change('Olive', { difference: 'theirs', process: 'We talk first' });
    write({ process: 'first and plan' });
    await wait();
    expect(brand.answers).toEqual({ process: 'We talk first and plan', difference: 'theirs' });
    expect(store.getState()).toMatchObject({ answers: brand.answers, unsaved: false });
  });

  it.each([
    ['shown', 'mine too'],
    ['other', 'theirs'],
    ['both', 'theirs\nmine too'],
  ] as const)('holds two versions across a reload, saving all else, until told to keep %s', async (choice, kept) => {
    brand.change('Olive', { process: 'theirs' });
    write({ process: 'mine' });
    await wait();
    write({ process: 'mine too', difference: 'Saved' });
    await wait();
    expect(brand.answers).toEqual({ process: 'theirs', difference: 'Saved' });
    expect(await reload()).toMatchObject({ answers: { process: 'mine too' }, saving: false, unsaved: true });
    await settle(choice);
    expect([brand.answers.process, device.drafts.size]).toEqual([kept, 0]);
  });

  it('does not erase what the colleague wrote after the version that was chosen against', async () => {
    brand.change('Olive', { process: 'theirs' });
    write({ process: 'mine' });
    await wait();
    brand.change('Olive', { process: 'theirs and more' });
    await settle('shown');
    expect(brand.answers.process).toContain('and more');
  });

  it('catches up without saving, and without leaving its slide', async () => {
    brand.change('Olive', { process: 'theirs' });
    await store.refresh();
    expect(store.getState()).toMatchObject({ answers: { process: 'theirs' }, slide: 'process', unsaved: false });
  });
});

describe('a draft from a closed tab', () => {
  it('has the last keystroke after a reload that cut a save short', async () => {
    write({ process: 'a' });
    void store.flush();
    write({ process: 'b' });
    await reload();
    void store.flush();
    await wait();
    expect([brand.answers.process, store.getState().conflicts]).toEqual(['b', []]);
  });

  it.each(['Written anew', 'first'])('is gone if its save arrived, though the answer is now %j', async (process) => {
    write({ process: 'first words' });
    void store.flush();
    close();
    await wait();
    brand.change('Pat', { process });
    expect(await reload()).toMatchObject({ answers: { process }, slide: 'values', conflicts: [], unsaved: false });
  });

  it('is offered beside the person’s newer text if it never arrived, and holds nothing up', async () => {
    write({ process: 'first words', difference: 'Only here' });
    brand.change('Pat', { process: 'Our first' });
    await reload();
    void store.flush();
    await wait();
    expect([brand.answers, store.getState().unsaved]).toEqual([
      { process: 'Our first', difference: 'Only here' },
      false,
    ]);
    await reload();
    await settle('both');
    expect(brand.answers.process).toBe('Our first words');
  });

  it('is read in the form that release 1 left', async () => {
    const draft = { answers: { process: 'first words' }, slide: 'values', known: [brand.answers], conflicts: [] };
    device.drafts.set('old', JSON.stringify(draft));
    expect(await reload()).toMatchObject({ answers: draft.answers, slide: 'values', conflicts: [], saving: true });
  });
});

describe('a restart', () => {
  it('leaves everyone’s last words with the server, and goes ahead of what is typed next', async () => {
    brand.change('Olive', { difference: 'theirs' });
    write({ process: 'last' });
    store.restart();
    write({ inspiration: 'anew' });
    await wait();
    expect([brand.erased, brand.answers]).toEqual([
      [{ process: 'last', difference: 'theirs' }],
      { inspiration: 'anew' },
    ]);
  });

  it('keeps its copy through a reload when it was made offline', async () => {
    device.line = 'down';
    write({ process: 'offline' });
    store.restart();
    await wait();
    device.line = 'up';
    expect(await reload()).toMatchObject({ answers: {}, restarts: [{ answers: { process: 'offline' } }] });
    void store.flush();
    await wait();
    expect([brand.erased, brand.answers]).toEqual([[{ process: 'offline' }], {}]);
  });

  it('that was never sent does not erase what the person has written elsewhere since', async () => {
    device.line = 'down';
    store.restart();
    brand.change('Pat', { difference: 'newer' });
    expect(await reload()).toMatchObject({ answers: { process: 'first', difference: 'newer' }, restarts: [] });
  });

  it('takes no words from a recording that began before it', async () => {
    const { round } = store.getState();
    store.restart();
    store.update(() => ({ process: 'late words' }), round);
    await wait();
    expect(brand.answers).toEqual({});
  });

  it('by a colleague is announced though they have answered again, and is not undone', async () => {
    restartElsewhere();
    brand.change('Olive', { inspiration: 'anew' });
    await store.refresh();
    expect(store.getState()).toMatchObject({ slide: 'intro', restartElsewhere: { by: 'Olive' } });
    expect(store.getState().answers).toEqual({ inspiration: 'anew' });
  });

  it('by a colleague leaves someone who is typing their field and their words', async () => {
    restartElsewhere();
    write({ process: 'first and more' });
    await wait();
    expect(brand.answers).toEqual({ process: 'first and more' });
    expect(store.getState()).toMatchObject({ slide: 'process', conflicts: [], restartElsewhere: { by: 'Olive' } });
  });

  it('by a colleague is announced at the next visit, and not undone by a draft', async () => {
    store.goTo('values');
    await wait();
    store.goTo('difference');
    restartElsewhere();
    expect(await reload()).toMatchObject({ slide: 'intro', restartElsewhere: { by: 'Olive' } });
    expect(store.getState().answers).toEqual({});
  });
});
