import { describe, expect, it } from '@jest/globals';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { refusal } from '@brandwright/ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { currentSlide, openFlow, press, write } from '../../test/open-flow';

const { harborAndPine } = SAMPLE_ANSWERS;
const isDisabled = (name: RegExp) => screen.getByRole<HTMLInputElement>('checkbox', { name }).disabled;

describe('the flow', () => {
  it('saves a short answer but does not go on from it', async () => {
    const { server } = await openFlow('client_takeaway');
    await write('Too short');
    await press('Next');
    expect(screen.getByRole('alert').textContent).toBe('Write at least 50 characters (41 to go).');
    expect(screen.getByText('9/50').parentElement?.dataset.met).toBe('false');
    await waitFor(() => expect(server.answers).toEqual({ client_takeaway: 'Too short' }));

    await write('x'.repeat(1000));
    expect(screen.getByText('999+/50').parentElement?.dataset.met).toBe('true');
    await press('Next');
    expect(currentSlide()).toBe('call_to_action');
  });

  it('blocks colours that clash, and a third', async () => {
    const { server } = await openFlow('colors');
    await press(/^Red/, 'checkbox');
    expect([/^Green/, /^Burgundy/, /^Orange/, /^Navy/].map(isDisabled)).toEqual([true, true, true, false]);
    await press(/^Navy/, 'checkbox');
    expect(isDisabled(/^Gold/)).toBe(true);
    await waitFor(() =>
      expect(server.answers.colors).toEqual({ text: 'red, navy', colorTone: ['red', 'navy'], colors: [] }),
    );
  });

  it('skips the slides that an answer hides', async () => {
    await openFlow('current_messaging_opinion');
    await press(/^We don’t have any yet/, 'radio');
    await press('Next');
    expect(currentSlide()).toBe('language_to_avoid');
  });

  it('edits from the summary and comes back to it', async () => {
    await openFlow('finalize', { answers: { ...harborAndPine, disclosure: '' } });
    await press('Finish My Answers');
    await write('<b>Member SIPC</b>');
    await press('Back to Summary');
    await screen.findByText('<b>Member SIPC</b>');
    expect(screen.queryByRole('button', { name: 'Back to Summary' })).toBeNull();
  });

  it('removes the logo from the summary, which brings its questions back', async () => {
    await openFlow('finalize', {
      answers: { ...harborAndPine, logo: { url: '/v1/uploads/1/file', file: 'logo.png' } },
    });
    await screen.findByAltText('Uploaded logo');
    expect(screen.queryByText('What is your firm called?')).toBeNull();
    await press('Remove Logo');
    expect(screen.queryByText('What is your firm called?')).not.toBeNull();
  });

  it('restarts with empty answers, and can undo that', async () => {
    const { server } = await openFlow('values', { answers: harborAndPine });
    await press('Restart');
    await waitFor(() => expect(server).toEqual({ answers: {}, slide: 'intro', revision: 2 }));
    expect(screen.queryByRole('button', { name: 'Restart' })).toBeNull();

    await press('Undo Restart');
    await waitFor(() =>
      expect(server).toMatchObject({ answers: { inspiration: harborAndPine.inspiration }, slide: 'values' }),
    );
  });

  it('undoes an earlier restart without replacing what has been answered since', async () => {
    const survey_answers = JSON.stringify({ process: 'Old steps', difference: 'Old difference' });
    const erased = { survey_answers, currentSlide: 'process', erased_at: '2026-01-05T10:00:00Z' };
    const { server } = await openFlow('intro', {
      answers: { process: 'New steps' },
      replies: { 'GET /v1/brands/own/erased-answers': { data: { erased, earlier: [] } } },
    });
    await press('Undo Restart');
    await waitFor(() => expect(server.answers).toEqual({ process: 'New steps', difference: 'Old difference' }));
  });

  it('goes through three inputs and on to the next slide with Enter, and picks options by their letters', async () => {
    const { server } = await openFlow('descriptor_words');
    await screen.findByRole('textbox', { name: 'First word' });
    await userEvent.keyboard('Calm{Enter}Kind{Enter}Exact{Enter}');
    expect(currentSlide()).toBe('client_desires');
    await userEvent.keyboard('a{Enter}b');
    await waitFor(() =>
      expect(server.answers).toMatchObject({
        descriptor_words: [{ value: 'Calm' }, { value: 'Kind' }, { value: 'Exact' }],
        client_desires: 'a\nb',
      }),
    );

    await press('Brand Vision & Values');
    await press(/About You/, 'menuitem');
    await press('Get Started');
    await userEvent.keyboard('{Enter}ca{ArrowDown} ');
    await waitFor(() =>
      expect(server.answers.services).toMatchObject([{ key: 'tax' }, { key: 'retirement' }, { key: 'investment' }]),
    );
  });

  it('previews the logo once there is a name, and says why a name cannot be drawn', async () => {
    const design = { logo: 'data:image/svg+xml,logo', ground: '#ffffff', colors: { primaryColor: '#14284b' } };
    const { api } = await openFlow('firm_name', { replies: { 'POST /v1/design/preview': { data: design } } });
    await write('Alder', 'What is your firm called?');
    expect((await screen.findByAltText('Logo preview for Alder')).getAttribute('src')).toBe(design.logo);
    api.replies['POST /v1/design/preview'] = refusal(400, 'No font has the characters 財.');
    await write('財', 'What is your firm called?');
    expect((await screen.findByRole('alert')).textContent).toBe('No font has the characters 財.');
  });

  it('runs the demo on sample answers, storing nothing', async () => {
    const { api } = await openFlow('intro', { path: '/platform/demo/flow' });
    await press(/^Harbor & Pine/);
    await press('Edit: How do people reach you, and who will they meet?');
    await press('Edit Team Members');
    await press('Edit Dániel Erdős');
    await write(' Jr', 'Name');
    await press('Save and Close');
    await press('Done');
    expect(currentSlide()).toBe('about');
    await screen.findByText(/Dániel Erdős Jr/);
    expect(api.calls.filter(({ name }) => /brands|users|uploads/.test(name))).toEqual([]);
    expect(Object.keys(localStorage).filter((key) => key.startsWith('brandwright'))).toEqual([]);
  });

  it('shows both versions of an answer that a colleague also changed', async () => {
    const { server } = await openFlow('process');
    await screen.findByRole('textbox');
    Object.assign(server, { answers: { process: 'Their steps' }, revision: 2 });
    await write('My steps');
    await screen.findByText('An answer has two versions');
    await userEvent.keyboard(' go on');
    await press('Compare Versions');
    expect((await screen.findByRole('dialog')).textContent).toMatch(/My steps go on.*Their steps/);
    await press('Keep Both');
    await waitFor(() => expect(server.answers).toEqual({ process: 'Their steps\nMy steps go on' }));
  });

  it('warns when a save fails', async () => {
    await openFlow('process', { replies: { 'POST /v1/brands/own': refusal(503, 'Down for now.') } });
    await write('My steps');
    expect((await screen.findByRole('alert')).textContent).toContain('not saved yetDown for now.');
  });

  it('offers nothing to press, and saves nothing, when the answers cannot be loaded', async () => {
    const { api } = await openFlow('intro', { replies: { 'GET /v1/brands/own': refusal(404, 'No such brand.') } });
    await screen.findByText('No such brand.');
    expect(currentSlide()).toBeUndefined();
    expect(api.calls.filter(({ name }) => name.startsWith('POST'))).toEqual([]);
  });

  it('sends a submitted brand to its page', async () => {
    await openFlow('finalize', { status: 'pending' });
    await waitFor(() => expect(screen.getByTestId('address').textContent).toBe('/platform/brands/own'));
  });

  it('starts a brand for the provider’s staff only with a first answer, and keeps their field', async () => {
    const firm = { id: 'firm', is_provider: true, brands: [] };
    const { api, server } = await openFlow('intro', {
      role: 'tenant_admin',
      replies: { 'GET /v1/orgs/firm': { data: firm }, 'POST /v1/brands/start': { data: { id: 'own' } } },
    });
    await press('Get Started');
    await userEvent.keyboard('{Enter}');
    const other = await screen.findByRole('textbox');
    await waitFor(() => expect(Object.keys(localStorage)).toEqual([]));
    expect(api.calls.filter(({ name }) => name.startsWith('POST'))).toEqual([]);

    await write('Farms');
    await waitFor(() => expect(server.answers).toEqual({ services: [{ key: 'other', value: 'Farms' }] }));
    expect(document.activeElement).toBe(other);
  });

  it('has a viewer wait', async () => {
    await openFlow('intro', { role: 'viewer' });
    expect((await screen.findByRole('heading')).textContent).toBe('Your firm’s brand is on its way');
  });
});
