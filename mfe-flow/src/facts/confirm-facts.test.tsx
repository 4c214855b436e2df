import type { Fact, FactForm } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { refusal, type FakeApi } from '@brandwright/ui/testing';
import { describe, expect, it } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { openFlow, press, write } from '../../test/open-flow';

const form = (kind: string, several: boolean): FactForm => ({
  ...{ kind, several, leading: !several, label: kind, personId: null },
  ...{ before: 'We like ', after: '.', example: '', choices: [] },
});
const fact = (id: string, value: string, more: Partial<Fact> = {}): Fact => ({
  ...{ id: `process/${id}`, kind: 'fruit', personId: null, value },
  ...{ quote: '', slide: 'process', state: 'asked', doubt: 'Is it so?', ...more },
});
const sheet = (...facts: Fact[]) => ({
  data: { facts, forms: [form('color', false), form('fruit', true)], leftOut: [] },
});

function openFacts(replies: FakeApi['replies'], facts?: object) {
  const answers = { ...SAMPLE_ANSWERS.harborAndPine, facts };
  return openFlow('finalize', { answers, replies, path: '/platform/build?facts=all' });
}

describe('the confirming screen', () => {
  it('shows a model’s proposals as questions once they come, and stores only the one that gets a yes', async () => {
    let propose: (reply: Record<string, unknown>) => void = () => undefined;
    const proposed = new Promise<Record<string, unknown>>((resolve) => (propose = resolve));
    const { server } = await openFacts({
      'POST /v1/facts': sheet(fact('a', 'figs')),
      'POST /v1/facts/proposals': () => proposed,
    });
    await screen.findByDisplayValue('figs');
    propose({ data: { facts: [fact('b', 'Figs'), fact('c', 'plums', { state: 'read' })], notice: null } });
    await screen.findByDisplayValue('plums');
    const questions = screen.getAllByRole('group', { name: 'fruit' });
    expect(questions).toHaveLength(2);
    await userEvent.click(within(questions[1]).getByRole('button', { name: 'Yes, Use It' }));
    const stored = { kind: 'fruit', personId: null, value: 'plums', quote: '', slide: 'process', use: true };
    await waitFor(() => expect(server.answers.facts).toEqual({ 'process/c': stored }));
  });

  it('keeps its fields, and saves what is typed, when the facts cannot be read again', async () => {
    const { api, server } = await openFacts({ 'POST /v1/facts': sheet() });
    await screen.findByRole('textbox', { name: 'color' });
    api.replies['POST /v1/facts'] = refusal(503, 'Not now.');
    await write('green', 'color');
    await screen.findByText('We could not check your latest change');
    expect(screen.getByRole('group', { name: 'color' }).textContent).toContain('We like green.');
    await waitFor(() => expect(server.answers.facts).toMatchObject({ 'finalize/color/own': { value: 'green' } }));
  });

  it('lets a fact stand by itself when the firm says yes after its answer has changed', async () => {
    const gone = fact('a', 'figs', { quote: 'words that were since deleted' });
    const { server } = await openFacts({ 'POST /v1/facts': sheet(gone) }, { [gone.id]: { ...gone, use: true } });
    await press('Yes, Use It');
    await waitFor(() => expect(server.answers.facts).toMatchObject({ [gone.id]: { quote: '', use: true } }));
  });

  it('keeps a text that is too long to be used, and says so', async () => {
    await openFacts({ 'POST /v1/facts': sheet() });
    await write('g'.repeat(1600), 'color');
    await screen.findByText('This is not used until it has at most 1,500 characters.');
    expect(screen.getByRole<HTMLTextAreaElement>('textbox', { name: 'color' }).value).toHaveLength(1600);
  });

  it('shows both versions of a fact that another tab corrected too', async () => {
    const figs = fact('a', 'figs');
    const { server } = await openFacts({ 'POST /v1/facts': sheet(figs) });
    await screen.findByDisplayValue('figs');
    Object.assign(server, {
      revision: 9,
      answers: { ...server.answers, facts: { [figs.id]: { ...figs, use: false } } },
    });
    await press('Yes, Use It');
    await press('Compare Versions');
    expect((await screen.findByRole('dialog')).textContent).toMatch(/A fact about your firm.*figs.*Left out: figs/);
  });

  it('can be skipped when the answers cannot be read', async () => {
    await openFacts({ 'POST /v1/facts': refusal(429, 'Too many readings.') });
    await screen.findByText('Too many readings.');
    await press('Continue to My Boards');
    await waitFor(() => expect(screen.getByTestId('address').textContent).toBe('/platform/build?board=all'));
  });
});
