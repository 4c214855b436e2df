import type { ModalProps } from '@brandwright/remote-sdk';
import { CardModal, ErrorState } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useAnswerState, useBrandAnswers } from '../autosave/use-brand-answers';
import { useDemoStore } from '../autosave/use-demo-store';
import { DEMO } from '../slide/landmarks';
import { TEAM_TITLE, TeamEditor } from './team-editor';
import { useTeam, type Team } from './use-team';

function BrandTeam({ store, ...props }: ModalProps<'team'> & { store: AnswerStore; team: Team }): ReactElement {
  return <TeamEditor {...props} answers={useAnswerState(store).answers} update={store.update} />;
}

function BrandTeamModal(props: ModalProps<'team'>): ReactElement {
  const answers = useBrandAnswers(props.brandId);
  const team = useTeam(props.brandId);
  if (answers.data && team.data) return <BrandTeam {...props} store={answers.data.store} team={team.data} />;
  const failed = [answers, team].find(({ error }) => error);
  return (
    <CardModal title={TEAM_TITLE} size={680} loading={!failed} onClose={props.onClose}>
      <ErrorState title="We could not load your team" message={failed?.error?.message} onRetry={failed?.refetch} />
    </CardModal>
  );
}

function DemoTeamModal({ onClose }: ModalProps<'team'>): ReactElement {
  const store = useDemoStore();
  const { answers } = useAnswerState(store);
  return <TeamEditor brandId={null} team={null} answers={answers} update={store.update} onClose={onClose} />;
}

export function TeamModal(props: ModalProps<'team'>): ReactElement {
  return props.brandId === DEMO ? <DemoTeamModal {...props} /> : <BrandTeamModal {...props} />;
}
