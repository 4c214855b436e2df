import { expect, test } from '@jest/globals';
import { act, fireEvent, screen } from '@testing-library/react';
import { confirm, Link } from '..';
import { renderPage } from '../../test';

test.each([
  ['Back', () => fireEvent.popState(window)],
  ['a move to another page', () => fireEvent.click(screen.getByText('Away'))],
])('%s declines a confirmation, so that it cannot act on the earlier page', async (_name, move) => {
  renderPage(<Link to="/away">Away</Link>);
  let answer;
  act(() => void (answer = confirm('Deactivate this user?')));
  await screen.findByText('Deactivate this user?');
  move();
  expect(screen.queryByText('Deactivate this user?')).toBeNull();
  expect(await answer).toBe(false);
});
