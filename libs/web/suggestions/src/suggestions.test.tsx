import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { describe, expect, it } from '@jest/globals';
import { configure, fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { Suggestions } from './suggestions';

configure({ asyncUtilTimeout: 30_000 });

const MEANT: Record<string, string> = { yrs: 'years', dont: 'don’t', loose: 'lose', widdow: 'widow' };

function Field({ first }: { first: string }) {
  const [text, setText] = useState(first);
  return (
    <>
      <textarea value={text} onChange={(event) => setText(event.currentTarget.value)} />
      <Suggestions text={text} onChange={setText} />
    </>
  );
}

async function open(text: string) {
  const suggestions = [...text.matchAll(/yrs|dont|loose|widdow/g)].map(({ 0: typed, index: start }) => ({
    start,
    end: start + typed.length,
    replacements: [MEANT[typed]],
    message: 'Mend it.',
    kind: 'spelling',
    certain: typed.length < 5,
  }));
  // Only the first text is ever answered, so whatever is shown for a later one was carried over.
  fakeApi({
    'POST /v1/text/suggestions': ({ body }) =>
      Object(body).text === text ? { data: { suggestions } } : new Promise(() => undefined),
  });
  renderPage(<Field first={text} />);
  await press(/spelling or grammar/);
  return screen.getByRole<HTMLTextAreaElement>('textbox');
}

const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }));

describe('suggestions', () => {
  it('change nothing until told to, take the certain ones at once, and can be undone', async () => {
    const text = 'for yrs we dont let them loose it';
    const field = await open(text);
    expect(field.value).toBe(text);
    await press('Accept the 2 Certain Ones');
    await press('Change “loose” to “lose”');
    expect(field.value).toBe('for years we don’t let them lose it');
    await press('Undo');
    expect(field.value).toBe('for years we don’t let them loose it');
  });

  it('follow their words through an edit, and go when those are touched', async () => {
    const field = await open('ten yrs on, and we still dont sell');
    fireEvent.change(field, { target: { value: 'nearly twenty yrsx on, and we still dont sell' } });
    expect(screen.queryByRole('button', { name: /“yrs”/ })).toBeNull();
    await press('Change “dont” to “don’t”');
    expect(field.value).toBe('nearly twenty yrsx on, and we still don’t sell');
  });

  it('ignore a word wherever it stands', async () => {
    const field = await open('a widdow and a widdow');
    await userEvent.click(screen.getAllByRole('button', { name: 'Ignore “widdow”' })[0]);
    expect([screen.queryByRole('button'), field.value]).toEqual([null, 'a widdow and a widdow']);
  });

  it('say so when the check fails', async () => {
    fakeApi({ 'POST /v1/text/suggestions': refusal(429, 'Too many.') });
    renderPage(<Field first="yrs" />);
    expect(await screen.findByText('Spelling could not be checked just now.')).toBeDefined();
  });
});
