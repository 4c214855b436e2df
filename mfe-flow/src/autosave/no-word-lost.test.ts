import { asArray, asRecord, asString, type Answers } from '@brandwright/questionnaire';
import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { FakeBrand, FakeDevice } from '../../test/fake-brand';
import { RETRY_DELAY_MILLISECONDS } from './answer-store';
import { loadMerging } from './load-merging';

await loadMerging();
afterEach(() => void jest.useRealTimers());

type Edit = (answers: Answers, change: (text: unknown) => string) => Answers;

const line =
  (index: number): Edit =>
  (answers, change) => ({
    standout: [0, 1, 2].map((at) => {
      const { value } = asRecord(asArray(answers.standout)[at]);
      return { key: String(at + 1), value: at === index ? change(value) : asString(value) };
    }),
  });
const asset =
  (key: string): Edit =>
  ({ existing_assets: assets }, change) => ({
    existing_assets: { slogan: '', designElements: '', ...asRecord(assets), [key]: change(asRecord(assets)[key]) },
  });
const longAnswer: Edit = (answers, change) => ({ process: change(answers.process) });
const FIELDS = [longAnswer, longAnswer, line(0), line(2), asset('slogan'), asset('designElements')];

const ACTS = [
  ...Array<'type'>(8).fill('type'),
  ...(['up', 'up', 'down', 'replies lost', 'reload', 'close', 'focus', 'move', 'keep both', 'restart'] as const),
];
const steps = fc.array(
  fc.record({
    // Two tabs of Pat's laptop, Pat's phone, and Olive.
    tab: fc.nat(3),
    act: fc.constantFrom(...ACTS),
    field: fc.constantFrom(...FIELDS),
    place: fc.nat(4),
    pause: fc.constantFrom(0, 30, 70, 650, 900, RETRY_DELAY_MILLISECONDS),
  }),
  { minLength: 20, maxLength: 60 },
);

test('however people type, lose the line, reload, restart and return, no word is lost', async () => {
  const property = fc.asyncProperty(steps, fc.constantFrom('', '.'), async (script, stop) => {
    jest.useFakeTimers();
    jest.clearAllTimers();
    const brand = new FakeBrand({});
    const laptop = new FakeDevice(brand, 'Pat');
    const devices = [laptop, laptop, new FakeDevice(brand, 'Pat'), new FakeDevice(brand, 'Olive')];
    const tabs: (Awaited<ReturnType<FakeDevice['open']>> | null)[] = devices.map(() => null);
    const typed: string[] = [];

    async function open(index: number) {
      if (!tabs[index] && devices[index].line !== 'down') {
        tabs[index] = await devices[index].open();
        void tabs[index].store.flush();
      }
      return tabs[index]?.store;
    }

    for (const { tab, act, field, place, pause } of script) {
      if (act === 'up' || act === 'down' || act === 'replies lost') devices[tab].line = act;
      const store = await open(tab);
      if (!store) continue;
      const [conflict] = store.getState().conflicts;
      if (act === 'type') {
        const word = `w${typed.length}x`;
        typed.push(word);
        const insert = (text: unknown) => (asString(text).match(/\S+/g) ?? []).toSpliced(place || 99, 0, word + stop);
        store.update((answers) => ({ ...answers, ...field(answers, (text) => insert(text).join(' ')) }));
      } else if (act === 'reload' || act === 'close') {
        void store.flush();
        tabs[tab]?.close();
        tabs[tab] = null;
        if (act === 'reload') await open(tab);
      } else if (act === 'focus') await store.refresh();
      else if (act === 'move') store.goTo(place % 2 ? 'values' : 'process');
      else if (act === 'keep both' && conflict) store.settle(conflict, 'both');
      else if (act === 'restart' && place === 0) store.restart();
      await jest.advanceTimersByTimeAsync(pause);
    }

    for (const device of devices) device.line = 'up';
    for (const index of devices.keys()) {
      const store = await open(index);
      await jest.advanceTimersByTimeAsync(2 * RETRY_DELAY_MILLISECONDS);
      for (let conflict; (conflict = store.getState().conflicts[0]); await jest.advanceTimersByTimeAsync(1000)) {
        store.settle(conflict, 'both');
      }
    }
    const kept = JSON.stringify([brand.answers, brand.erased]);
    expect(typed.filter((word) => !kept.includes(word))).toEqual([]);
    expect(tabs.map((tab) => tab?.store.getState().unsaved)).toEqual([false, false, false, false]);
  });
  await fc.assert(property, { seed: 18, numRuns: 300 });
});
