import { refusal } from '@brandwright/ui/testing';
import { describe, expect, it } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { asset, brand, openRemote, unfinishedBrand } from '../../test/open-remote';

const PATH = '/platform/brands/own';
const BRAND = 'GET /v1/brands/own';
const KIT = 'GET /v1/assets/own';
const FILES = [
  asset('bundle', 'kit.zip', { type: 'bundle' }),
  asset('guide', 'style-guide.pdf', { type: 'pdf' }),
  asset('logo', 'logos/color/logo.svg', { label: 'Logo (SVG)' }),
  asset('picture', 'logos/color/logo.png', { label: 'Logo (PNG)', thumbnail: '/thumbnails/logo' }),
];
const kit = (state: string, common: unknown[] = []) => ({ data: { state, common, missing: [] } });
const bundleAddress = async () => (await screen.findByText('Download Bundle')).closest('a')?.getAttribute('href');

describe('the brand view', () => {
  it('shows the board at once, and the download when the kit is done', async () => {
    const api = await openRemote(PATH, { [BRAND]: { data: brand() }, [KIT]: kit('generating') });
    await screen.findByText("This brand's assets are still being generated! Please check again later.");
    expect(screen.queryByText('Evening Tide')).not.toBeNull();
    expect(screen.queryByText('Download Bundle')).toBeNull();

    api.replies[KIT] = kit('ready', FILES);
    expect(await bundleAddress()).toBe('/files/bundle');
    expect(screen.getByRole('status').textContent).toMatch(/draft kit is ready.*3 files/);
  });

  it('regenerates a failed kit', async () => {
    const api = await openRemote(PATH, {
      [BRAND]: { data: brand({ status: 'complete', is_draft: false }) },
      [KIT]: kit('failed'),
      'POST /v1/brands/own/regen': () => {
        api.replies[KIT] = kit('ready', FILES);
        return {};
      },
    });
    await userEvent.click(await screen.findByText('Try Again'));
    expect(await bundleAddress()).toBe('/files/bundle');
    expect(screen.queryByText('The brand kit is ready')).not.toBeNull();
  });

  it('offers a viewer the previous kit after a failure, but no retry', async () => {
    await openRemote(PATH, { [BRAND]: { data: brand() }, [KIT]: kit('failed', FILES) }, 'viewer');
    expect(await bundleAddress()).toBe('/files/bundle');
    expect(screen.getByRole('status').textContent).toMatch(/could not be generated.*previous kit/);
    expect(screen.queryByText('Try Again')).toBeNull();
  });

  it('leads an unfinished brand to the questionnaire', async () => {
    await openRemote(PATH, { [BRAND]: { data: unfinishedBrand({ has_boards: true }) } });
    const link = await screen.findByRole('link', { name: 'Choose a style board' });
    expect(link.getAttribute('href')).toBe('/platform/build');
  });

  it('leads back to the list from a brand that does not exist', async () => {
    await openRemote(PATH, { [BRAND]: refusal(404, 'Not found') });
    const link = await screen.findByRole('link', { name: 'Back to Brands' });
    expect(link.getAttribute('href')).toBe('/platform/brands');
  });
});
