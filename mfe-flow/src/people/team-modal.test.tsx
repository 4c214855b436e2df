import { describe, expect, it } from '@jest/globals';
import type { User } from '@brandwright/contracts';
import { readPeople } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { closeAllModals } from '@brandwright/remote-sdk';
import { refusal } from '@brandwright/ui/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { openFlow, press, write } from '../../test/open-flow';

const answers = SAMPLE_ANSWERS.harborAndPine;

const [margaret, daniel] = readPeople(answers);
const member = (name: string, email: string, status: User['status'] = 'active') => ({ id: email, name, email, status });
const buttonNamed = (name: string) => screen.findByRole<HTMLButtonElement>('button', { name });

async function fillNewPerson(email: string) {
  await press('Edit Team Members');
  await press('Add New Team Member');
  await write('Łukasz', 'Name');
  await write('Planner', 'Title');
  await write(email, 'Email');
}

describe('the team modal', () => {
  it('saves a person once every required field has a value, starting from the firm’s address and phone', async () => {
    const { server } = await openFlow('about', { answers });
    await press('Edit Team Members');
    await press('Add New Team Member');
    await write('Łukasz', 'Name');
    await write('Planner', 'Title');
    expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Save and Close' }).disabled).toBe(true);
    await write('l@firm.example', 'Email');
    await press('Save and Add Another');
    expect(screen.getByRole<HTMLInputElement>('textbox', { name: 'Name' }).value).toBe('');
    await waitFor(() =>
      expect(server.answers.people).toMatchObject([{}, {}, { name: 'Łukasz', phone: '(207) 555-0142' }]),
    );
  });

  it('asks before dropping changes, and before removing someone', async () => {
    const { server } = await openFlow('about', { answers });
    await press('Edit Team Members');
    await press('Edit Dániel Erdős');
    await write(' Jr', 'Name');
    await press('Cancel');
    await screen.findByText('Are you sure you want to close without saving?');
    await press('Close Without Saving');
    await press('Remove Margaret O’Neill');
    const question = await screen.findByRole('dialog', { name: 'Please confirm' });
    expect(question.textContent).toContain('Are you sure you want to remove this person?');
    await userEvent.click(within(question).getByRole('button', { name: 'Remove' }));
    await waitFor(() => expect(server.answers.people).toMatchObject([{ name: 'Dániel Erdős' }]));
  });

  it('invites a new person once, as a viewer, and stops at the seat cap', async () => {
    const team = [member('Olive', 'olive@firm.example'), member('Pat', 'pat@firm.example')];
    const { api } = await openFlow('about', { answers, team });
    await fillNewPerson('l@firm.example');
    expect((await buttonNamed('Save and Add Another')).disabled).toBe(true);
    await userEvent.dblClick(await buttonNamed('Save and Close'));
    await screen.findByText(/3 of 3 seats taken/);
    expect((await buttonNamed('Add New Team Member')).disabled).toBe(true);
    expect(api.calls.filter(({ name }) => name === 'POST /v1/orgs/firm/users')).toMatchObject([
      { body: { type: 'viewer', name: 'Łukasz', email: 'l@firm.example' } },
    ]);
  });

  it('adds people without accounts at the seat cap, each with an office and labelled phones', async () => {
    const team = ['olive', 'pat', 'sam'].map((name) => member(name, `${name}@firm.example`));
    const bangor = { id: 'bangor', name: 'Bangor', address: '9 Elm St\nBangor, ME', phone: '207-555-0170' };
    const { api, server } = await openFlow('about', { answers: { ...answers, offices: [{}, bangor] }, team });
    await press('Edit Team Members');
    await press('Add without an account');
    await write('Łukasz', 'Name');
    await write('Planner', 'Title');
    await write('l@firm.example', 'Email');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Office' }), 'Bangor');
    await press('Add Another Phone');
    await write('207-555-0171', 'Phone 2');
    await write('Mobile', 'Label of phone 2');
    await press('Save and Add Another');
    const phones = [{ label: 'Mobile', number: '207-555-0171' }];
    const added = { office_id: 'bangor', address: bangor.address, phone: bangor.phone, phones };
    await waitFor(() => expect(server.answers.people).toMatchObject([{}, {}, added]));
    expect(screen.queryByText(/takes a seat/)).toBeNull();
    expect(api.calls.map(({ name }) => name)).not.toContain('POST /v1/orgs/firm/users');
  });

  it('corrects the mistyped address of someone invited, and withdraws the invite when they are removed', async () => {
    const team = [{ ...member(daniel.name, daniel.email, 'invited'), id: 'daniel', type: 'viewer' as const }];
    const replies = {
      'POST /v1/users/daniel': ({ body }) => ({ data: { ...Object.assign(team[0], body), invite_id: 'fresh' } }),
      'POST /v1/users/daniel/revoke': { data: null },
    };
    const { api, server } = await openFlow('about', { answers, team, replies });
    await press('Edit Team Members');
    await press('Edit Dániel Erdős');
    await write('s', 'Email');
    await press('Save and Close');
    const email = `${daniel.email}s`;
    await waitFor(() => expect(server.answers.people).toMatchObject([{}, { id: daniel.id, email }]));
    expect(team[0].email).toBe(email);
    await press('Remove Dániel Erdős');
    await press('Remove');
    await waitFor(() => expect(api.calls.map(({ name }) => name)).toContain('POST /v1/users/daniel/revoke'));
  });

  it('gives the firm’s new phone to those who had the old one', async () => {
    const { server } = await openFlow('about', { answers });
    await userEvent.clear(await screen.findByRole('textbox', { name: 'Phone' }));
    await userEvent.tab();
    await write('207-555-0199', 'Phone');
    await userEvent.tab();
    await waitFor(() =>
      expect(server.answers.people).toMatchObject([{ phone: '207-555-0199' }, { phone: daniel.phone }]),
    );
  });

  it.each([
    ['a member’s address, however typed', 'owner', 'Pat@Firm.example '],
    ['anyone whom an editor adds', 'editor', 'new@firm.example'],
  ] as const)('takes no seat for %s', async (_who, role, email) => {
    const { api, server } = await openFlow('about', { answers, role, team: [member('Pat', 'pat@firm.example')] });
    await fillNewPerson(email);
    await press('Save and Close');
    await waitFor(() => expect(server.answers.people).toHaveLength(3));
    expect(api.calls.map(({ name }) => name)).not.toContain('POST /v1/orgs/firm/users');
  });

  it('keeps the form when the invitation fails, and can save the person without an account', async () => {
    const replies = { 'POST /v1/orgs/firm/users': refusal(409, 'That email address already has an account.') };
    const { server } = await openFlow('about', { answers, replies });
    await fillNewPerson('l@firm.example');
    await press('Save and Close');
    await screen.findByText('Failed to add user');
    await screen.findByText(/already has an account/);
    await press('Save Without an Account');
    await waitFor(() => expect(server.answers.people).toMatchObject([{}, {}, { name: 'Łukasz' }]));
  });

  it('refuses a second person with one address, and keeps a half-filled form that was swept away', async () => {
    await openFlow('about', { answers });
    await fillNewPerson(margaret.email.toUpperCase());
    await screen.findByText('Margaret O’Neill already has this address.');
    expect((await buttonNamed('Save and Close')).disabled).toBe(true);
    act(closeAllModals);
    await press('Edit Team Members');
    expect((await screen.findByRole<HTMLInputElement>('textbox', { name: 'Title' })).value).toBe('Planner');
  });

  it('hides a deactivated member, and locks the name and address of an existing one', async () => {
    const team = [member(margaret.name, margaret.email), member(daniel.name, daniel.email, 'deactivated')];
    await openFlow('about', { answers, team });
    await press('Edit Team Members');
    await buttonNamed('Edit Margaret O’Neill');
    expect(screen.queryByText(/Erdős/)).toBeNull();
    await press('Edit Margaret O’Neill');
    const field = (name: string) => screen.getByRole<HTMLInputElement>('textbox', { name });
    expect(['Name', 'Email', 'Title'].map((name) => field(name).readOnly)).toEqual([true, true, false]);
    await userEvent.hover(field('Email'));
    await screen.findByText('Edit this field on the settings page');
  });

  it('generates a bio only from details, and keeps them when it takes their place', async () => {
    const { api, server } = await openFlow('about', {
      answers: { ...answers, people: [margaret, { ...daniel, bio: '' }] },
      replies: { 'POST /v1/generation/messaging/bio': { data: { source: 'composer', bio: 'A polished bio.' } } },
    });
    await press('Edit Team Members');
    await press('Generate Bio for Dániel Erdős');
    await screen.findByText("Add this user's details to generate a bio.");
    await press('Generate Bio for Margaret O’Neill');
    await screen.findByText('A polished bio.');
    expect(screen.getByRole<HTMLInputElement>('textbox', { name: 'Bio' }).value).toBe(margaret.bio);
    await press('Use This Bio');
    await press('Save and Close');
    await waitFor(() => expect(server.answers.people).toMatchObject([{ bio: 'A polished bio.' }, { bio: '' }]));
    await press('Edit Margaret O’Neill');
    await userEvent.click(screen.getByText('What the Bio field held before'));
    await press('Put Back');
    await press('Save and Close');
    await waitFor(() =>
      expect(server.answers.people).toMatchObject([{ bio: margaret.bio, earlier_notes: ['A polished bio.'] }, {}]),
    );
    expect(api.calls.filter(({ name }) => name.endsWith('/bio'))).toMatchObject([{ body: { bio: margaret.bio } }]);
  });

  it('keeps a person’s id through a new name and address, and writes the bio from the fields too', async () => {
    const { api, server } = await openFlow('about', {
      answers,
      replies: { 'POST /v1/generation/messaging/bio': { data: { source: 'composer', bio: 'He rows.' } } },
    });
    await press('Edit Team Members');
    await press('Edit Dániel Erdős');
    await write(' Jr', 'Name');
    await write('s', 'Email');
    await userEvent.click(screen.getByText('Details for the bio (optional)'));
    await write('rowing', 'Interests');
    await press('Generate Bio');
    await screen.findByText('He rows.');
    await press('Save and Close');
    const bio_fields = { interests: 'rowing' };
    await waitFor(() =>
      expect(server.answers.people).toMatchObject([{}, { id: daniel.id, email: `${daniel.email}s`, bio_fields }]),
    );
    expect(api.calls.filter(({ name }) => name.endsWith('/bio'))).toMatchObject([{ body: { bio_fields } }]);
  });

  it('lets an admin add people, but not change them', async () => {
    await openFlow('about', { answers, role: 'admin' });
    await press('Edit Team Members');
    await screen.findByRole('button', { name: 'Add New Team Member' });
    expect(screen.queryByRole('button', { name: /Erdős/ })).toBeNull();
  });
});
