import { refreshUser } from '@brandwright/auth';
import type { Role, User } from '@brandwright/contracts';
import type { Answers } from '@brandwright/questionnaire';
import { closeAllModals, useFlowControls, useOpenModals } from '@brandwright/remote-sdk';
import { ToastHost } from '@brandwright/toast';
import { useRoutes } from '@brandwright/ui';
import { fakeApi, refusal, renderPage, type FakeApi } from '@brandwright/ui/testing';
import { configure, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Suspense, type ComponentType } from 'react';
import remote from '../src/remote';

// Lazy features are compiled while a test waits for them.
configure({ asyncUtilTimeout: 30_000 });

/** As much of the shell as the flow talks to: the routes, the header's buttons and the modal host. */
function Host() {
  const controls = useFlowControls();
  return (
    <>
      {controls?.quickToEnd && <button onClick={controls.onBackToSummary}>Back to Summary</button>}
      {controls?.canRestart && <button onClick={controls.onRestart}>Restart</button>}
      {useRoutes([...remote.routes, { path: '*', element: null }])}
      {useOpenModals().map(({ key, name, props }) => {
        const Modal = remote.modals[name] as ComponentType<typeof props>;
        return (
          <Suspense key={key}>
            <Modal {...props} />
          </Suspense>
        );
      })}
      <ToastHost />
    </>
  );
}

interface Setup {
  answers?: Answers;
  role?: Role;
  status?: string;
  team?: Partial<User>[];
  path?: string;
  replies?: FakeApi['replies'];
}

/** Opens the flow of a firm whose brand, `own`, was left on `slide`. `server` is that brand as saved. */
export async function openFlow(
  slide: string,
  { answers = {}, role = 'owner', status = 'incomplete', team = [], path = '/platform/build', replies }: Setup = {},
) {
  localStorage.clear();
  closeAllModals();
  window.history.replaceState(null, '');
  const server = { answers, slide, revision: 1 };
  const acts = status === 'incomplete' ? ['answer'] : ['viewKit'];
  const brand = { id: 'own', org_id: 'firm', status, acts, has_boards: false };
  let erased: object | null = null;
  const api = fakeApi({
    'GET /auth/user': { id: 'user', type: role, org_id: 'firm' },
    'GET /v1/orgs/firm': { data: { id: 'firm', brands: [brand] } },
    'GET /v1/orgs/firm/subscription': () => ({
      data: {
        tier: 'essential',
        maxTeamMembers: 3,
        teamMembers: team.filter((member) => member.status !== 'deactivated').length,
      },
    }),
    'POST /v1/orgs/firm/users': ({ body }) => {
      team.push({ ...(body as Partial<User>), id: `member-${team.length}`, status: 'invited' });
      return { data: team.at(-1) };
    },
    'GET /v1/brands/own': () => ({
      data: {
        ...brand,
        team: [...team],
        revision: server.revision,
        survey_answers: JSON.stringify({ ...server.answers, currentSlide: server.slide, board_previews: [] }),
      },
    }),
    'POST /v1/brands/own': ({ body }) => {
      const { survey_answers, currentSlide, base_revision } = body as Record<string, string>;
      if (Number(base_revision) !== server.revision) return refusal(409, 'Stale');
      if (survey_answers === '{}') {
        const erased_at = new Date().toISOString();
        erased = { survey_answers: JSON.stringify(server.answers), currentSlide: server.slide, erased_at };
      }
      Object.assign(server, {
        answers: JSON.parse(survey_answers),
        slide: currentSlide,
        revision: server.revision + 1,
      });
      return { data: { revision: server.revision } };
    },
    'GET /v1/brands/own/erased-answers': () => ({ data: { erased, earlier: [] } }),
    'POST /v1/text/suggestions': { data: { suggestions: [] } },
    ...replies,
  });
  await refreshUser();
  renderPage(<Host />, path);
  return { api, server };
}

export const currentSlide = () => document.querySelector<HTMLElement>('[data-slide]')?.dataset.slide;

export async function press(name: string | RegExp, role = 'button') {
  await userEvent.click(await screen.findByRole(role, { name }));
}

export async function write(text: string, name?: string) {
  await userEvent.click(await screen.findByRole('textbox', { name }));
  await userEvent.paste(text);
}
