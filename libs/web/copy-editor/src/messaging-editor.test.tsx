import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { expect, it, jest } from '@jest/globals';
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { SAMPLE_MESSAGING } from '../test/sample-copy';
import { MessagingEditor } from './messaging-editor';

const board = {
  id: 'b1',
  brandId: 'r1',
  styleguide: { style: 'modern', about: { firm_name: 'Harbor' }, people: [] },
  messaging: SAMPLE_MESSAGING,
};
const status = (state, notice = null) => ({ data: { state, done: 3, total: 12, notice } });

function Host() {
  const [shown, setShown] = useState(board);
  return <MessagingEditor board={shown} onChange={setShown} />;
}

function open(replies, Editor = MessagingEditor) {
  const api = fakeApi({
    'GET /v1/brands/r1/writing/context': {
      data: { operatingModel: 'ria', avoidedTerms: [], modelAvailable: true, answers: [] },
    },
    'GET /v1/brands/r1/writing': status('off'),
    ...replies,
  });
  const onChange = jest.fn();
  renderPage(<Editor board={board} onChange={onChange} />);
  return { api, onChange };
}

it("shows a model's progress, and takes its copy when it is done", async () => {
  const written = { ...board, id: 'b2', messaging: { ...board.messaging, source: 'model' } };
  const { api, onChange } = open({
    'GET /v1/brands/r1/writing': status('writing'),
    'GET /v1/brands/r1/boards': { data: { boards: [written] } },
  });
  expect((await screen.findByRole('progressbar')).getAttribute('aria-valuenow')).toBe('25');
  api.replies['GET /v1/brands/r1/writing'] = status('done');
  await waitFor(() => expect(onChange).toHaveBeenCalledWith(written), { timeout: 30_000 });
});

it('keeps what was typed when the save fails', async () => {
  const { onChange } = open({ 'POST /v1/boards/b1/copy': refusal(500, 'The server is down.') });
  const headline = within(await screen.findByRole('group', { name: 'Headline' }));
  await userEvent.click(headline.getByText('Edit'));
  await userEvent.type(headline.getByRole('textbox'), ' today');
  await userEvent.click(headline.getByText('Save'));
  expect((await headline.findByRole('alert')).textContent).toBe('The server is down.');
  expect(headline.getByRole('textbox').value).toBe('Retire with a plan today');
  expect(onChange).not.toHaveBeenCalled();
});

it("sends a request in the user's own words when there is a model", async () => {
  const { api, onChange } = open({ 'POST /v1/boards/b1/copy/rewrite': { data: board } });
  const headline = within(await screen.findByRole('group', { name: 'Headline' }));
  await userEvent.click(headline.getByText('Rewrite'));
  await userEvent.type(headline.getByLabelText('Or say how'), 'rhyme{Enter}');
  await waitFor(() => expect(onChange).toHaveBeenCalled());
  expect(api.calls.at(-1).body).toEqual({ id: 'headline', instruction: 'rhyme' });
});

it('keeps what is being typed in a passage that has left the board', async () => {
  const passages = board.messaging.passages.filter(({ id }) => id !== 'headline');
  const without = { ...board, id: 'b2', messaging: { ...board.messaging, passages } };
  open({ 'POST /v1/boards/b1/copy/rewrite': { data: without } }, Host);
  const card = async (name) => within(await screen.findByRole('group', { name }));
  const [headline, tagline] = [await card('Headline'), await card('Tagline')];
  await userEvent.click(headline.getByText('Edit'));
  await userEvent.type(headline.getByRole('textbox'), ' today');
  await userEvent.click(tagline.getByText('Rewrite'));
  await userEvent.click(tagline.getByText('Shorter'));
  expect((await headline.findByRole('alert')).textContent).toContain('no longer on the board');
  expect(screen.getByDisplayValue('Retire with a plan today')).toBe(headline.getByRole('textbox'));
  await userEvent.click(headline.getByText('Cancel'));
  expect(screen.queryByRole('group', { name: 'Headline' })).toBeNull();
});
