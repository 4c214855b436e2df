import { useAuth, useCan, useUser } from '@brandwright/auth';
import { BioWriter, newcomer, replaceBio, toFormPerson, type FormPerson } from '@brandwright/firm-forms';
import { CardModal, leave, WorkScope } from '@brandwright/ui';
import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import type { AnswerProps } from '../slide/question-props';
import { formDrafts, type FormDraft } from './form-draft';
import { PersonEditor } from './person-editor';
import { TeamList, type Opening } from './team-list';
import { UnmailedInvites } from './unmailed-invites';
import type { Invite, Team } from './use-team';

export const TEAM_TITLE = 'Edit Team Members';

interface OpenForm {
  /** Tells one opening of the form from the next. */
  key: number;
  draft: FormDraft;
  hasChanges: boolean;
  writesBio?: boolean;
}

interface TeamEditorProps extends AnswerProps {
  /** Null in the demo, where nobody is invited. */
  team: Team | null;
  onClose: () => void;
}

/** The team modal: the list, then the form of one person, then the list again. */
export function TeamEditor({ onClose, ...shared }: TeamEditorProps): ReactElement {
  const { brandId, answers } = shared;
  const user = useUser();
  const can = useCan();
  const drafts = useMemo(() => formDrafts(user.id, brandId), [user.id, brandId]);
  const [form, setForm] = useState<OpenForm | null>(() => {
    const draft = drafts.read();
    return draft && { key: 0, draft, hasChanges: true };
  });
  const sendsMail = useAuth().config?.sendsMail;
  const [invites, setInvites] = useState<Invite[]>([]);
  // Removing a person withdraws their invite.
  const unmailed = sendsMail ? [] : invites.filter(({ id }) => shared.team?.members.some((member) => member.id === id));
  const scope = useId();
  const openings = useRef(0);
  useEffect(() => drafts.write(form?.hasChanges ? form.draft : null), [drafts, form]);

  function open({ row, writesBio, withoutAccount }: Opening): void {
    const before = row?.isInBrand ? row.person : null;
    const account = row?.member && { name: row.member.name, email: row.member.email };
    const draft = {
      before,
      person: { ...(before ? toFormPerson(answers, before) : newcomer(answers)), ...account },
      memberId: row?.member?.id,
      withoutAccount,
    };
    setForm({ key: ++openings.current, draft, hasChanges: false, writesBio });
  }

  function change(changes: Partial<FormPerson>): void {
    // An upload can finish after its form has given way to another person's.
    setForm((current) =>
      current && current.key === form?.key
        ? { ...current, hasChanges: true, draft: { ...current.draft, person: { ...current.draft.person, ...changes } } }
        : current,
    );
  }

  return (
    <CardModal title={TEAM_TITLE} size={680} onClose={onClose}>
      {!form && unmailed.length > 0 && <UnmailedInvites invites={unmailed} />}
      {form ? (
        <WorkScope id={scope}>
          <PersonEditor
            {...shared}
            key={form.key}
            draft={form.draft}
            hasChanges={form.hasChanges}
            onDiscard={() => drafts.write(null)}
            onChange={change}
            onInvited={(invite) => setInvites((earlier) => [...earlier.filter(({ id }) => id !== invite.id), invite])}
            onSaved={(next) => (next === 'add' ? open({ withoutAccount: form.draft.withoutAccount }) : setForm(null))}
            onCancel={() => leave(() => setForm(null), { scope })}
          >
            {can('editPeople') && (
              <BioWriter
                person={form.draft.person}
                answers={answers}
                startsAtOnce={form.writesBio ?? false}
                onUse={(bio) => change(replaceBio(form.draft.person, bio))}
              />
            )}
          </PersonEditor>
        </WorkScope>
      ) : (
        <TeamList {...shared} onOpen={open} onDone={onClose} />
      )}
    </CardModal>
  );
}
