import type { Role } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithKit, createFirm, createUser, type Account } from '@brandwright/testing';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, userMenu } from './support/screen';

type Who = Role | 'parent owner';

const STAFF: Who[] = ['superuser', 'tenant_admin'];
const EXPERTS: Who[] = ['superuser', 'parent owner'];
const MANAGERS: Who[] = [...STAFF, 'parent owner', 'owner', 'admin'];
const ALL_BUT_VIEWERS: Who[] = [...MANAGERS, 'editor'];
const EVERYONE: Who[] = [...ALL_BUT_VIEWERS, 'viewer'];
const SUPERUSER: Who[] = ['superuser'];

// Written from the roles table of the docs, never from the product's constants. Each is in the order shown.
const HEADER = {
  'Admin Page': STAFF,
  'Brands to Review': EXPERTS,
  Demo: EXPERTS,
  'New Brand': SUPERUSER,
  'the brand button': ALL_BUT_VIEWERS,
};
const USER_MENU = { Settings: MANAGERS, 'Messaging Sandbox': SUPERUSER, 'Edit User': EVERYONE, Logout: EVERYONE };
const SETTINGS = {
  'Your Account': EVERYONE,
  'Firm Details': MANAGERS,
  'Team Members': MANAGERS,
  'Billing & Plan': MANAGERS,
  Clients: ['parent owner'] as Who[],
};
const ADMIN_AREA = {
  Firms: STAFF,
  Requests: STAFF,
  'Audit Log': STAFF,
  Releases: SUPERUSER,
  'Email Preview': SUPERUSER,
};
const MEMBER_ACTIONS = { Edit: STAFF, Impersonate: SUPERUSER, Deactivate: STAFF };
const PAGES = {
  '/admin/firms': STAFF,
  '/admin/requests': STAFF,
  '/admin/audit': STAFF,
  '/admin/releases': SUPERUSER,
  '/email_preview': SUPERUSER,
  '/sandbox/messaging': SUPERUSER,
  '/platform/review': EXPERTS,
  '/platform/demo/flow': EXPERTS,
  '/settings/firm': MANAGERS,
  '/settings/team': MANAGERS,
  '/settings/billing': MANAGERS,
  '/settings/clients': ['parent owner'] as Who[],
};
const BRAND_BUTTON = /^(Create New Brand|Continue Your Brand|View Brand Options|View Your Brand)$/;

const givenTo = (who: Who, table: Record<string, Who[]>) =>
  Object.keys(table).filter((key) => table[key]?.includes(who));

async function expectExactly(controls: Locator, expected: string[]): Promise<void> {
  await expect(controls).toHaveText(expected.map((label) => (label === 'the brand button' ? BRAND_BUTTON : label)));
}

/** A closed page says so, or leads elsewhere. */
async function isOpen(page: Page, path: string): Promise<boolean> {
  await page.goto(path);
  const refusal = page.getByRole('heading', { name: 'You do not have access to this page' });
  await expect(refusal.or(page.getByRole('heading', { level: 1 })).first()).toBeVisible();
  return !(await refusal.isVisible()) && new URL(page.url()).pathname === path;
}

let accounts: Record<Who, Account>;
let client: { id: string; parentId: string; brandId: string };

test.use({ viewport: { width: 1440, height: 900 } });

// A client firm with everyone in it, a submitted brand, and a second one that is open at its team.
test.beforeAll(async ({ superuser }) => {
  const parent = await createFirm(superuser);
  const { id, owner } = await createFirm(superuser, { parentId: parent.id });
  await superuser.call('POST /v1/orgs/:orgId/plan', { params: { orgId: id }, body: { tier: 'professional' } });
  client = { id, parentId: parent.id, brandId: (await createBrandWithKit(owner)).id };
  const draft = await superuser.call('POST /v1/brands/create', { body: { org_id: id } });
  const body = { survey_answers: JSON.stringify(SAMPLE_ANSWERS.harborAndPine), currentSlide: 'about' };
  await owner.call('POST /v1/brands/:brandId', { params: { brandId: draft.id }, body });
  accounts = {
    superuser,
    tenant_admin: await createUser(superuser, superuser.orgId, 'tenant_admin'),
    'parent owner': parent.owner,
    owner,
    admin: await createUser(owner, id, 'admin'),
    editor: await createUser(owner, id, 'editor', 'Eda Torres'),
    viewer: await createUser(owner, id, 'viewer'),
  };
});

for (const who of EVERYONE) {
  test(`the ${who} finds exactly the buttons and pages of that role`, async ({ page }) => {
    const { email, password, orgId } = accounts[who];
    await expect(await page.request.post('/auth/login', { data: { email, password } })).toBeOK();
    const navigation = (name: string) =>
      page.getByRole('navigation', { name }).locator('a, button:not([aria-haspopup])');

    // Other specs may have given the provider's own firm a brand, whose status hides one button or the other.
    const status = (await accounts[who].call('GET /v1/orgs/:orgId', { params: { orgId } })).brands.at(-1)?.status;
    const hidden = { incomplete: 'New Brand', pending: 'the brand button', complete: '' }[status ?? 'complete'];
    await page.goto('/settings/account');
    await expectExactly(
      navigation('Main'),
      givenTo(who, HEADER).filter((label) => label !== hidden),
    );
    await expectExactly(navigation('Settings'), givenTo(who, SETTINGS));
    await userMenu(page).click();
    await expectExactly(page.getByRole('menuitem'), givenTo(who, USER_MENU));

    const open = [];
    for (const path of Object.keys(PAGES)) if (await isOpen(page, path)) open.push(path);
    expect(open).toEqual(givenTo(who, PAGES));

    await page.goto(`/platform/brands/${client.brandId}/assets`);
    await expect(page.getByRole('link', { name: 'Download Bundle' })).toBeVisible();
    for (const control of [button(page, 'Regenerate'), page.getByRole('button', { name: /^Change / }).first()]) {
      await expect(control).toBeVisible({ visible: ALL_BUT_VIEWERS.includes(who) });
    }

    if (STAFF.includes(who)) {
      await page.goto('/admin/firms');
      await expectExactly(navigation('Admin area'), givenTo(who, ADMIN_AREA));
      await page.goto(`/admin/firms/${client.parentId}/${client.id}/users`);
      await button(page, 'Actions for Eda Torres').click();
      await expectExactly(page.getByRole('menuitem'), givenTo(who, MEMBER_ACTIONS));
      await expect(button(page, 'Plan and Seats')).toBeVisible({ visible: who === 'superuser' });
    } else if (['owner', 'admin', 'editor'].includes(who)) {
      await page.goto('/platform/build');
      await button(page, 'Edit Team Members').click();
      const team = page.getByRole('dialog', { name: 'Edit Team Members' });
      await expect(team.getByText('Margaret O’Neill')).toBeVisible();
      const personActions = team.getByRole('button', { name: /^(Edit|Remove|Generate Bio for) Margaret/ });
      await expect(personActions).toHaveCount(who === 'admin' ? 0 : 3);
    }
  });
}
