import type { Message } from './messages';

const MOST_NAMED = 20;

/** `missing` is empty for a kit that failed as a whole. */
export function kitTroubleMessage(facts: { firm: string; url: string; kitId: string; missing: string[] }): Message {
  const { firm, url, kitId, missing } = facts;
  const more = missing.length > MOST_NAMED ? `, and ${missing.length - MOST_NAMED} more` : '';
  const trouble = missing.length > 0 ? 'lacks some files' : 'could not be made';
  return {
    template: 'kit-trouble',
    subject: `The kit of ${firm} ${trouble}`,
    paragraphs: [
      missing.length > 0
        ? `The firm has the rest of its kit, but these could not be made: ${missing.slice(0, MOST_NAMED).join('; ')}${more}.`
        : 'The firm has no files from this try. Its brand and any earlier kit are safe.',
      `The worker’s log gives the cause, under the kit’s id ${kitId}. Regenerating tries again.`,
    ],
    action: { label: 'See the kit', url },
    footnote: 'Every superuser gets this message.',
  };
}
