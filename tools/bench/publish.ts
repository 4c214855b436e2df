import { readBrand, type Client } from '@brandwright/testing';

/** One round of review, which ends with the brand published in another primary color. */
export async function publishIn(hex: string, brandId: string, owner: Client, expert: Client): Promise<void> {
  const params = { brandId };
  const { styleguide, acts } = await readBrand(owner, brandId);
  if (acts.includes('requestChanges')) {
    await owner.call('POST /v1/brands/:brandId/request-changes', { params, body: { comments: 'Another color.' } });
  }
  const { boards } = await expert.call('GET /v1/brands/:brandId/boards', { params });
  const boardId = boards.find((board) => board.styleguide.style === styleguide?.style)?.id ?? '';
  const body = { kind: 'color', key: 'primaryColor', hex } as const;
  const { id } = await expert.call('POST /v1/boards/:boardId/change', { params: { boardId }, body });
  await expert.call('POST /v1/brands/:brandId/publish', { params, body: { board_id: id } });
}
