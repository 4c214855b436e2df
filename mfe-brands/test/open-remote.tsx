import { BrandPrefix, refreshUser } from '@brandwright/auth';
import { sampleBoard } from '@brandwright/board-view/sample-board';
import type { Asset, Brand, Role } from '@brandwright/contracts';
import { useRoutes } from '@brandwright/ui';
import { fakeApi, renderPage, type FakeApi } from '@brandwright/ui/testing';
import { configure } from '@testing-library/react';
import remote from '../src/remote';

// Longer than the wait between two looks at a kit, even on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

const TIME = '2026-03-04T12:00:00.000Z';

/** A submitted brand of the signed-in user's firm. */
export function brand(changes: Partial<Brand> = {}): Brand {
  const { styleguide, messaging } = sampleBoard();
  return {
    id: 'own',
    org_id: 'firm',
    org_name: 'Harbor & Pine',
    name: 'Harbor & Pine',
    status: 'pending',
    acts: ['viewKit', 'changeDetails', 'changeFiles'],
    is_draft: true,
    has_boards: true,
    preview: { logo: '/logo.svg', ground: '#ffffff', colors: ['#14283f'], tagline: messaging.copy.tagline },
    created_at: TIME,
    updated_at: TIME,
    submitted_at: TIME,
    revision: 1,
    team: [],
    survey_answers: '{}',
    styleguide,
    messaging,
    revision_status: null,
    feedback: {},
    ...changes,
  };
}

export function unfinishedBrand(changes: Partial<Brand> = {}): Brand {
  return brand({
    status: 'incomplete',
    acts: ['answer', 'design', 'editBoard', 'submit'],
    is_draft: false,
    has_boards: false,
    preview: null,
    styleguide: null,
    messaging: null,
    ...changes,
  });
}

export function asset(id: string, path: string, changes: Partial<Asset> = {}): Asset {
  return { id, label: id, type: 'image', path, size: 2048, thumbnail: null, download: `/files/${id}`, ...changes };
}

function Pages() {
  return useRoutes([...remote.routes, { path: '*', element: null }]);
}

/** Signs in to a firm whose active brand has the id `own`, and shows the remote at `path`. */
export async function openRemote(path: string, replies: FakeApi['replies'], type: Role = 'owner') {
  const api = fakeApi({
    'GET /auth/user': {
      id: 'user',
      name: 'Pat',
      email: 'pat@pine.example',
      type,
      org_id: 'firm',
      impersonating: false,
    },
    'GET /v1/orgs/firm': { data: { id: 'firm', brands: [brand()] } },
    ...replies,
  });
  await refreshUser();
  renderPage(
    <BrandPrefix value={/^\/(\w+)\//.exec(path)?.[1] ?? 'platform'}>
      <Pages />
    </BrandPrefix>,
    path,
  );
  return api;
}
