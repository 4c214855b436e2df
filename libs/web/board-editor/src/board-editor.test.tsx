import { sampleBoard } from '@brandwright/board-view/sample-board';
import { fakeApi, refusal, renderPage, type FakeApi } from '@brandwright/ui/testing';
import { describe, expect, it } from '@jest/globals';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { BoardEditor, type BoardEditorProps } from './board-editor';

const changed = { ...sampleBoard({ paletteName: 'Morning Tide' }), id: 'changed', parentId: 'board' };

function Host(props: Partial<BoardEditorProps>) {
  const [board, setBoard] = useState(sampleBoard());
  return <BoardEditor board={board} onChange={setBoard} {...props} />;
}

function open(props: Partial<BoardEditorProps> = {}, replies: FakeApi['replies'] = {}) {
  const api = fakeApi({
    'POST /v1/boards/board/change': { data: changed },
    'POST /v1/boards/changed/undo': { data: sampleBoard() },
    ...replies,
  });
  renderPage(<Host {...props} />, '/');
  return api;
}

const sent = (api: FakeApi) => api.calls.filter(({ name }) => name.endsWith('/change')).map(({ body }) => body);

describe('BoardEditor', () => {
  it('shuffles a part, says what changed, and undoes it from the keyboard', async () => {
    const api = open();
    await userEvent.click(screen.getByText('Undo'));
    expect(api.calls).toEqual([]);

    await userEvent.click(screen.getByLabelText('Shuffle palette'));
    await screen.findByText('New palette: Morning Tide');
    expect(sent(api)).toEqual([{ kind: 'shuffle', part: 'palette' }]);
    await userEvent.keyboard('{Control>}z{/Control}');
    await screen.findByText('Evening Tide');
  });

  it('shows the contrast of a color as it is typed, and keeps it when the server refuses', async () => {
    const api = open({}, { 'POST /v1/boards/board/change': refusal(429, 'Too many changes.') });
    await userEvent.click(screen.getByLabelText('Set Color: Deep Harbor'));
    const dialog = within(await screen.findByRole('dialog'));
    const field = dialog.getByLabelText<HTMLInputElement>('Hex or RGB');
    await userEvent.clear(field);
    expect(dialog.getByText('Use This Color').closest('button')?.disabled).toBe(true);

    await userEvent.paste('119, 119, 119');
    expect(dialog.getByText('White text on it').closest('li')?.textContent).toContain('4.4:1 Large text only');
    await userEvent.keyboard('{Enter}');
    await dialog.findByText('Too many changes.');
    expect(sent(api)).toEqual([{ kind: 'color', key: 'primaryColor', hex: '#777777' }]);
    expect(field.value).toBe('119, 119, 119');
  });

  it('links to Pexels where it offers its photographs', async () => {
    const credit = { name: 'Ada Lens', source: 'Pexels', url: 'https://photos.example/page' };
    const images = [{ kind: 'photo', url: 'https://photos.example/1.jpg', alt: 'A harbor', credit }];
    open({}, { 'POST /v1/images': { data: { images, note: null } } });
    await userEvent.click(screen.getByText('Choose Photos'));
    expect((await screen.findByText('Photos provided by Pexels')).getAttribute('href')).toBe('https://www.pexels.com');
  });

  it("lets an expert choose any font, and shows the firm's comments without a field", async () => {
    const fonts = { ...sampleBoard().styleguide.fonts };
    const api = open(
      { expert: true, comments: { logo: 'More pine' } },
      {
        'POST /v1/typography': ({ body }) => ({
          data: { options: [{ ...fonts, pairing: `${(body as { attribute: string }).attribute} pair` }] },
        }),
      },
    );
    expect(screen.getByText('More pine').tagName).toBe('P');
    expect(screen.queryByText('Comment')).toBeNull();

    await userEvent.click(screen.getByText('Choose Fonts'));
    await userEvent.click(await screen.findByText('playful pair'));
    await userEvent.click(screen.getByText('Use These Fonts'));
    await screen.findByText('Morning Tide');
    expect(sent(api)).toEqual([{ kind: 'pairing', pairing: 'playful pair' }]);
  });

  it("keeps the experts' tools from a firm", () => {
    open();
    expect(screen.queryByText(/Choose Fonts|Upload a Logo/)).toBeNull();
  });
});
