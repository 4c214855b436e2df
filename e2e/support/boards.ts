import { expect, type Page } from '@playwright/test';
import { button } from './screen';

/** From the summary of a brand that has no boards yet, goes to the boards and leaves the facts unconfirmed. */
export async function skipToBoards(page: Page): Promise<void> {
  await button(page, 'See My Style Boards').click();
  await button(page, 'Continue to My Boards').click();
}

/** From the summary of a brand that has no boards yet, opens the first of the three. */
export async function openFirstBoard(page: Page): Promise<void> {
  await skipToBoards(page);
  await button(page.getByRole('dialog', { name: 'Your New Brand Awaits' }), 'Show My Boards').click();
  const boards = page.getByRole('button', { name: 'View This Board' });
  await expect(boards).toHaveCount(3);
  await boards.first().click();
}

/** From the summary, opens the first of the three boards and submits it. Ends on the brand's page. */
export async function chooseAndSubmit(page: Page): Promise<void> {
  await openFirstBoard(page);
  await button(page, 'Choose This Board').click();
  await button(page.getByRole('dialog'), 'Submit').click();
  await expect(page).toHaveURL(/\/brands\/[\da-f-]{36}$/);
}
