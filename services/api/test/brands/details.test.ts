import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  createAnsweredBrand,
  createBrandWithBoards,
  createFirm,
  createUser,
  readBrand,
  TEST_PASSWORD,
  uniqueEmail,
} from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { readDraft, recolor } from '../review/review-steps';
import { newOwner, race, refusal, superuser } from '../support/site';

const sample = SAMPLE_ANSWERS.harborAndPine;
const { owner, id: orgId } = await createFirm(superuser);
const colleague = await createUser(owner, orgId, 'editor', 'Dániel Erdős');
const answers = {
  ...sample,
  people: [sample.people[0], { ...sample.people[1], email: colleague.email }],
  disclosure:
    'Harbor & Pine Wealth Partners, LLC is a registered investment adviser. Call 207-555-0142 for our Form ADV.',
};
const { id: brandId, boards } = await createBrandWithBoards(owner, answers);
const params = { brandId };
let board = boards[0];
for (const [path, text] of Object.entries({
  boilerplate: 'Harbor & Pine is in Portland, at 48 Commercial Street. Dániel runs the portfolios. Call 207.555.0142.',
  'bios.0.long': 'Margaret is our Founder and Lead Planner. She taught high school math for nine years. She is kind.',
})) {
  board = await owner.call('POST /v1/boards/:boardId/copy', { params: { boardId: board.id }, body: { path, text } });
}
const submitted = await owner.call('POST /v1/brands/:brandId/submit', { params, body: { board_id: board.id } });
const [margaret, daniel] = submitted.styleguide.people;
const ann = {
  name: 'Ann Lee',
  title: 'Associate Planner',
  email: 'ann@harborandpine.example',
  bio: 'Ten years as a tax accountant.',
};

const change = (body: object, client = owner) => client.attempt('POST /v1/brands/:brandId/details', { params, body });
const readDetails = () => owner.call('GET /v1/brands/:brandId/details', { params });

/** The passages that a change would alter, with their new texts. */
async function preview(body: object) {
  const { changes, ...rest } = await owner.call('POST /v1/brands/:brandId/details/preview', { params, body });
  const passages = changes.flatMap(({ passage_id: id, after }) => (id ? [[id, after[0]]] : []));
  return { ...rest, changes, copy: Object.fromEntries(passages) };
}

test('before Submit a change goes into the answers, and people follow their office', async () => {
  const other = await newOwner();
  const { id, revision } = await createAnsweredBrand(other);
  const body = { about: { phone: '207-555-0199' }, links: { form_crs: 'harborandpine.example/crs' } };
  const brand = await other.call('POST /v1/brands/:brandId/details', { params: { brandId: id }, body });
  expect(brand).toMatchObject({ status: 'incomplete', version: 0, revision: revision + 1 });
  expect(JSON.parse(brand.survey_answers)).toMatchObject({
    about: { phone: { value: '207-555-0199' } },
    people: [{ phone: '207-555-0199' }, { phone: daniel.phone }],
    links: body.links,
    inspiration: sample.inspiration,
  });
});

test('a new phone changes only the passages and files that print the old one', async () => {
  const { copy, files, changes } = await preview({ about: { phone: '207-555-0199' } });
  expect(copy).toEqual({ boilerplate: expect.stringMatching(/portfolios\. Call 207-555-0199\.$/) });
  expect(changes.find(({ label }) => label === 'Disclosure').after[0]).toContain('Call 207-555-0199 for');
  const labels = files.map(({ label }) => label).join('\n');
  expect(labels).toContain('Business card: Margaret');
  expect(labels).not.toMatch(/Business card: Dániel Erdős \(PNG|logo/i);
});

test('someone who leaves is gone from all copy, and their story does not pass to another', async () => {
  const { copy } = await preview({ people: [margaret] });
  expect(copy.boilerplate).toBe('Harbor & Pine is in Portland, at 48 Commercial Street. Call 207.555.0142.');
  expect(Object.keys(copy).filter((id) => !/^(bios|launchPosts\.people)\./.test(id))).toEqual(['boilerplate']);

  const story = submitted.messaging.passages.filter(({ text }) => text.includes('My father fished'));
  expect(story).not.toEqual([]);
  const succeeded = await preview({ people: [{ ...daniel, title: 'Owner' }] });
  for (const { id } of story) expect(succeeded.copy[id]).not.toMatch(/Margaret|Dániel|My father/);
});

test('a move takes the town along, and an edited bio follows its person’s title and notes', async () => {
  const moved = await preview({ about: { address: '9 Elm Avenue\nBangor, ME 04401' } });
  expect(moved.copy.boilerplate).toMatch(/^Harbor & Pine is in Bangor, at 9 Elm Avenue\. Dániel/);
  const texts = submitted.messaging.passages.map(({ id, text }) => (id in moved.copy ? moved.copy[id] : text));
  expect(texts.join('\n')).not.toMatch(/Portland|Commercial/);

  const { copy } = await preview({ people: [{ ...margaret, title: 'Chair', bio: 'Sings in a choir.' }, daniel] });
  expect(copy[`bios.${margaret.id}.long`]).toMatch(/^Margaret is our Chair\. She is kind\. .*choir\.$/);
});

test('a corrected fact changes the passages that rest on it', async () => {
  const { facts } = await owner.call('POST /v1/brands/:brandId/details/facts', { params, body: {} });
  const { id, state, doubt, ...fact } = facts.find(({ value }) => /chess/.test(value));
  const { copy } = await preview({
    facts: { [id]: { ...fact, value: fact.value.replace('chess', 'hockey'), use: true } },
  });
  expect(copy[`bios.${daniel.id}.long`]).toContain('hockey');
  expect(Object.keys(copy).filter((passage) => !passage.startsWith(`bios.${daniel.id}.`))).toEqual([]);
});

test('a refused change, or one that changes nothing, makes no version', async () => {
  const admin = await createUser(owner, orgId, 'admin');
  const foreign = { url: '/v1/uploads/00000000-0000-4000-8000-000000000000/preview', file: 'a.png' };
  expect(await change({ base_version: 7, disclosure: '' })).toMatchObject(refusal(409, 'base_version'));
  expect(await change({ about: { firm_name: ' ' } })).toMatchObject(refusal(400, 'about.firm_name'));
  expect(await change({ about: { address: 'Suite 1\n'.repeat(30) } })).toMatchObject(refusal(400, 'business card'));
  expect(await change({ people: [{ ...ann, image: foreign }] })).toMatchObject(refusal(400, 'people.0.image'));
  expect(await change({ people: [margaret] }, admin)).toMatchObject(refusal(403, 'edit or remove'));
  const hiring = { params, body: { people: [margaret, daniel, ann] } };
  expect((await admin.attempt('POST /v1/brands/:brandId/details/preview', hiring)).status).toBe(200);
  expect((await change({ ...(await readDetails()), base_version: 1 })).status).toBe(200);
  expect((await readBrand(owner, brandId)).version).toBe(1);
});

test('what was changed in Settings is offered, and not applied', async () => {
  expect((await readDetails()).offers).toEqual([]);
  const email = uniqueEmail();
  const body = { name: 'Dan Erdős', email, current_password: TEST_PASSWORD };
  await colleague.call('POST /v1/users/:userId', { params: { userId: colleague.id }, body });
  await owner.call('POST /v1/orgs/:orgId', { params: { orgId }, body: { name: 'Tidewater Planning' } });
  expect((await readDetails()).offers).toMatchObject([
    { kind: 'firm_name', value: 'Tidewater Planning' },
    { kind: 'name', person_id: daniel.id, value: 'Dan Erdős' },
    { kind: 'email', person_id: daniel.id, value: email },
  ]);
  await owner.call('POST /v1/users/:userId/deactivate', { params: { userId: colleague.id } });
  expect(await readDetails()).toMatchObject({
    people: [{}, { name: daniel.name }],
    offers: [{}, { kind: 'departure' }],
  });
});

test('a new name and a hire at once both land, in the version and under the experts’ unpublished edits', async () => {
  await recolor(superuser, (await readDraft(superuser, brandId)).id, '#aa5500');
  const bodies = [{ about: { firm_name: 'Tidewater Planning, LLC' } }, { people: [margaret, ann] }];
  expect(await race(2, (index) => change(bodies[index]))).toEqual([200, 200]);

  const { status, version, styleguide, messaging } = await readBrand(owner, brandId);
  expect({ status, version }).toEqual({ status: 'pending', version: 3 });
  expect([styleguide.colors, styleguide.logos[0].symbol]).toEqual([
    submitted.styleguide.colors,
    submitted.styleguide.logos[0].symbol,
  ]);
  expect((await owner.download(styleguide.logos[0].svg.url)).toString()).toContain('<svg');
  expect(styleguide.logos[0].svg.url).not.toBe(submitted.styleguide.logos[0].svg.url);
  expect(messaging.copy.bios[1].long).toMatch(/^Ann Lee .*Tidewater Planning.*tax accountant/s);

  const draft = await readDraft(superuser, brandId);
  expect(draft.styleguide.colors.accentColor1).toBe('#aa5500');
  expect(draft.messaging.copy).toEqual(messaging.copy);
  expect(JSON.stringify([styleguide.disclosure, messaging.passages])).not.toMatch(/Harbor|Erdős|Dániel/);
  expect((await readDetails()).offers).toEqual([]);
});
