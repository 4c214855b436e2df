import { describe, expect, it } from '@jest/globals';
import { sampleBoard } from '@brandwright/board-view/sample-board';
import { STYLES } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { refusal, type FakeApi } from '@brandwright/ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { openFlow } from '../../test/open-flow';

const boardsNamed = (set: string) =>
  STYLES.map((style) => ({ ...sampleBoard({ style }), attribute: style, id: `${set}-${style}` }));

// A whole board is too large a page to search by role in jsdom.
const click = async (text: string) => userEvent.click(await screen.findByText(text));
const dialog = () => within(document.querySelector<HTMLElement>('[role="dialog"]'));
const submissions = (api: FakeApi) => api.calls.filter(({ name }) => name.endsWith('/submit'));

async function openBoards(stale: boolean, replies: FakeApi['replies'] = {}) {
  const stored = { boards: boardsNamed('old'), stale };
  const { api, server } = await openFlow('finalize', {
    answers: { ...SAMPLE_ANSWERS.harborAndPine, feedback: { modern: { logo: 'More pine', icons: ' ' } } },
    replies: {
      'GET /v1/brands/own/boards': () => ({ data: { ...stored } }),
      'POST /v1/brands/own/boards': () => ({
        data: { ...Object.assign(stored, { boards: boardsNamed('new'), stale: false }) },
      }),
      'POST /v1/brands/own/submit': { data: {} },
      ...replies,
    },
  });
  await click('See My Style Boards');
  await click('Continue to My Boards');
  return { api, server, stored };
}

async function chooseSecondBoard() {
  await userEvent.click((await screen.findAllByText('View This Board'))[1]);
  await click('Choose This Board');
  await userEvent.click(await screen.findByLabelText(/take another look/));
  await userEvent.paste('A deeper blue');
}

describe('choosing a board', () => {
  it('brings stale boards up to date, and submits one with its comments', async () => {
    const { api } = await openBoards(true);
    await chooseSecondBoard();
    await click('Submit');
    await waitFor(() => expect(screen.getByTestId('address').textContent).toBe('/platform/brands/own'));
    expect(submissions(api).map(({ body }) => body)).toEqual([
      {
        board_id: 'new-modern',
        attribute: 'modern',
        styleboard: {
          feedback: { logo: 'More pine', take_look_at: 'A deeper blue' },
          revision_status: { comments: '' },
        },
      },
    ]);
  });

  it('submits nothing unseen: a board that changed meanwhile is shown first', async () => {
    const { api, stored } = await openBoards(false);
    await chooseSecondBoard();
    stored.stale = true;
    await click('Submit');
    await screen.findByText(/Your answers were changed elsewhere/);

    const messaging = {
      ...sampleBoard().messaging,
      copy: { ...sampleBoard().messaging.copy, tagline: 'Just written' },
    };
    stored.boards = stored.boards.map((board) => ({ ...board, messaging }));
    await click('Submit');
    await screen.findByText(/The copy on this board has just changed/);
    await dialog().findByText('Just written');
    expect(submissions(api)).toEqual([]);

    await click('Submit');
    await waitFor(() => expect(submissions(api)).toMatchObject([{ body: { board_id: 'new-modern' } }]));
  });

  it('keeps the comments when the server refuses', async () => {
    const { server } = await openBoards(false, { 'POST /v1/brands/own/submit': refusal(409, 'Not now.') });
    await chooseSecondBoard();
    await click('Submit');
    await dialog().findByText('Not now.');
    expect(server.answers).toMatchObject({ feedback: { modern: { take_look_at: 'A deeper blue' } } });
  });

  it('says why no boards could be made, and leads back to the answers', async () => {
    await openBoards(true, { 'POST /v1/brands/own/boards': refusal(400, 'No font has 财.') });
    await screen.findByText('No font has 财.');
    await click('Back to My Answers');
    await screen.findByText('See My Style Boards');
  });
});
