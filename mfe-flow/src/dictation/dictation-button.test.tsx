import { fakeApi, renderPage } from '@brandwright/ui/testing';
import { afterEach, expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { DictationButton } from './dictation-button';

function show(getUserMedia?: () => Promise<unknown>, reason: string | null = null) {
  fakeApi({ 'GET /v1/dictation': { data: { source: reason ? null : 'local', reason } } });
  Object.assign(navigator, { mediaDevices: getUserMedia && { getUserMedia } });
  renderPage(<DictationButton field={{ current: null }} onChange={jest.fn()} />);
}

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

afterEach(() => void Object.assign(window, { isSecureContext: undefined }));

test.each([
  ['NotAllowedError', /microphone is blocked/],
  ['NotFoundError', /No microphone was found/],
  ['NotReadableError', /Another program/],
])('a microphone that fails with %s gives the true reason, and may be tried again', async (name, reason) => {
  show(() => Promise.reject(new DOMException('', name)));
  await press('Dictate');
  expect((await screen.findByText(reason)).getAttribute('role')).toBe('status');
  expect(screen.queryByRole('button', { name: 'Dictate' })).not.toBeNull();
});

test('where the server cannot transcribe, the button says why and never asks for the microphone', async () => {
  const getUserMedia = jest.fn(async () => ({}));
  show(getUserMedia, 'Dictation is turned off on this installation.');
  await press('Dictation Unavailable');
  expect(screen.queryByText('Dictation is turned off on this installation.')).not.toBeNull();
  expect(getUserMedia).not.toHaveBeenCalled();
});

test('on a plain http address, the button says that it needs https', async () => {
  Object.assign(window, { isSecureContext: false });
  show();
  await press('Dictation Unavailable');
  expect(screen.queryByText(/https/)).not.toBeNull();
});

test('a microphone that is granted after the user has cancelled is turned off again', async () => {
  const track = { stop: jest.fn() };
  let grant: (stream: unknown) => void = () => undefined;
  show(() => new Promise((resolve) => (grant = resolve)));
  Object.assign(window, {
    MediaRecorder: class {
      static isTypeSupported = () => true;
      state = 'inactive';
    },
  });
  await press('Dictate');
  await press('Cancel Dictation');
  grant({ getTracks: () => [track] });
  await screen.findByRole('button', { name: 'Dictate' });
  expect(track.stop).toHaveBeenCalled();
});
