import { describe, expect, it } from '@jest/globals';
import { refusal, type FakeApi } from '@brandwright/ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { openFlow, press, write } from '../../test/open-flow';
import { RATING_DELAY_MILLISECONDS } from './use-rating';

const RATING = 'POST /v1/text/rating';
const IMPROVEMENTS = "We've got a few possible improvements for you";
const rated = (rating: number, ...feedback: string[]) => ({ data: { rating, feedback, source: 'rater' } });
const ratingsAsked = (api: FakeApi) => api.calls.filter(({ name }) => name === RATING).map(({ body }) => body);

describe('the rating of a text answer', () => {
  it('offers its feedback below 7, and is perfect from 7', async () => {
    const { api } = await openFlow('process', { replies: { [RATING]: rated(6, 'Name a step.', 'Say how long.') } });
    await write('We meet');
    await screen.findByText(IMPROVEMENTS);
    await press('See Feedback');
    const modal = await screen.findByRole('dialog', { name: 'Some Feedback on your Prompt' });
    expect([...modal.querySelectorAll('li')].map((item) => item.textContent)).toEqual([
      'Name a step.',
      'Say how long.',
    ]);
    await press('Close');

    api.replies[RATING] = rated(7);
    await write(' twice');
    expect(screen.queryByText(IMPROVEMENTS)).toBeNull();
    await screen.findByText('Perfect');
    expect(ratingsAsked(api)).toEqual(['We meet', 'We meet twice'].map((text) => ({ question: 'process', text })));
  });

  it('never puts a late reply on newer text', async () => {
    let answerLate: (reply: Record<string, unknown>) => void;
    const late = new Promise<Record<string, unknown>>((resolve) => (answerLate = resolve));
    const { api } = await openFlow('process', { replies: { [RATING]: () => late } });
    await write('Old');
    await waitFor(() => expect(ratingsAsked(api)).toHaveLength(1));
    api.replies[RATING] = rated(2, 'Say more.');
    await write(' and new');
    await screen.findByText(IMPROVEMENTS);
    await act(async () => answerLate(rated(10)));
    expect([screen.queryByText('Perfect'), screen.queryByText('Say more.')]).toEqual([null, expect.anything()]);
  });

  it('shows nothing when it fails', async () => {
    const { api } = await openFlow('process', { replies: { [RATING]: refusal(500, 'Broken.') } });
    await write('We meet');
    await waitFor(() => expect(ratingsAsked(api)).toHaveLength(1));
    await waitFor(() => expect(screen.queryByText(/Reading your answer|Perfect|improvements|Broken/)).toBeNull());
  });

  it('is skipped for simple text', async () => {
    const { api } = await openFlow('disclosure', { replies: { [RATING]: rated(2) } });
    await write('Member SIPC');
    await act(() => new Promise((resolve) => setTimeout(resolve, RATING_DELAY_MILLISECONDS * 1.5)));
    expect(ratingsAsked(api)).toEqual([]);
  });
});
