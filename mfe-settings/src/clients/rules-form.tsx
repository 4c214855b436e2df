import { request, useCall } from '@brandwright/api-client';
import { HOME_OFFICE_LIMITS, type ClientRules } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { QueryState, Textarea } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

const QUESTION = {
  title: 'Apply these rules to every client?',
  message:
    'Each submitted brand that does not keep to them gets a new version and new files. An earlier compliance approval covers the earlier files only.',
  confirmLabel: 'Apply Rules',
};

/** People paste lists in every form, so commas and semicolons part terms too, and quotes and bullets are dropped. */
function readTerms(text: string): string[] {
  const terms = text.split(/[\n\t;]|,(?!\d{3})/).map((term) => term.replace(/^[\s•*"“-]+|[\s"”]+$/g, ''));
  return terms.filter(Boolean);
}

function LoadedRules({ orgId, rules }: { orgId: string; rules: ClientRules }): ReactElement {
  const form = useForm({
    values: { disclosure: rules.disclosure, banned_terms: rules.banned_terms.join('\n') },
    labels: { disclosure: 'Required disclosure', banned_terms: 'Banned terms' },
    question: () => QUESTION,
    onSubmit: async ({ disclosure, banned_terms: terms }) => {
      const body = { disclosure, banned_terms: readTerms(terms) };
      await request('POST /v1/orgs/:orgId/rules', { params: { orgId }, body });
      toast.success('The rules were saved, and are being applied to your clients.');
    },
  });

  return (
    <SettingsCard
      title="Brand rules"
      description="Every client's copy and files inherit these."
      submitLabel="Save Rules"
      canSubmit={form.isChanged}
      form={form}
    >
      <Textarea
        {...form.field('disclosure')}
        description={`Follows each client's own disclosure, wherever that is printed. Up to ${HOME_OFFICE_LIMITS.disclosureCharacters.toLocaleString('en-US')} characters.`}
        rows={4}
      />
      <Textarea
        {...form.field('banned_terms')}
        description="One on each line. Capitals and plurals count too. Passages that hold one are redrafted; names are left alone."
        rows={6}
      />
    </SettingsCard>
  );
}

export function RulesForm({ orgId }: { orgId: string }): ReactElement {
  const query = useCall('GET /v1/orgs/:orgId/rules', { params: { orgId } });
  return (
    <QueryState query={query} errorTitle="The rules could not be loaded">
      {(rules) => <LoadedRules orgId={orgId} rules={rules} />}
    </QueryState>
  );
}
