import type { FactForm } from '@brandwright/contracts';
import { NICHES } from '../phrasing/niches/all';

type Row = [kind: string, label: string, sentence: string, example: string, more?: Partial<FactForm>];

const ONE = { several: false };
const LEADING = { ...ONE, leading: true };
const NICHE_NAMES = NICHES.flatMap(({ called }) => Object.keys(called).slice(0, 1)).sort();

/** The kinds of fact about a firm, the most important first. In each sentence `_` is the value. */
export function firmForms(isOne: boolean): FactForm[] {
  const [we, our] = isOne ? ['I', 'My'] : ['We', 'Our'];
  const rows: Row[] = [
    ['audience', 'Whom you serve', 'Financial planning for _', 'nurses', LEADING],
    ['voice', 'How the firm speaks', 'The firm says “_.”', 'we', { ...LEADING, choices: ['we', 'I'] }],
    [
      'niche',
      'Whose concerns to write about',
      'The copy speaks to the everyday concerns of _.',
      'nurses',
      { ...LEADING, choices: NICHE_NAMES },
    ],
    ['town', 'Where you are', 'The firm is based in _.', 'Dayton, Ohio', LEADING],
    ['fees', 'How you are paid', `${we} charge _.`, 'a flat annual fee', LEADING],
    ['founded', 'Since when', 'The firm was founded in _.', '2016', LEADING],
    [
      'background',
      'What the founder did before',
      `Before starting the firm, ${isOne ? 'I' : 'our founder'} was _.`,
      'a nurse for fourteen years',
      ONE,
    ],
    ['languages', 'Languages that you work in', `${we} work in _.`, 'English or Spanish', ONE],
    [
      'investing',
      'Your work on investments',
      'The firm offers investment _.',
      'management',
      { ...ONE, choices: ['management', 'advice'] },
    ],
    ['strength', 'What sets you apart', '_', 'One fee, agreed in writing'],
    [
      'story',
      'Your story',
      '_',
      'I was a nurse for fourteen years, and my coworkers kept bringing me their statements.',
      ONE,
    ],
    ['slogan', 'Your slogan', '_', 'Know where you stand', ONE],
    ['saying', 'Your sayings', '_', 'Triage first'],
    ['term', 'Your own terms', `${we} say “_.”`, 'the one-page plan'],
    ['specialty', 'Another service', `${we} help with _.`, 'pension reviews for teachers', ONE],
    ['topic', 'What clients ask about', `Ask ${isOne ? 'me' : 'us'} about _.`, 'student loan forgiveness'],
    ['question', 'Questions that clients ask', '“_”', 'When can I afford to cut back my hours?'],
    ['wish', 'What clients want', `${our} clients want _.`, 'to work part time'],
    ['offering', 'What a client gets', 'Clients receive _.', 'a written plan'],
    ['step', 'The steps of your process', 'One step is _.', 'a first call'],
    ['practice', 'How you work', '_', `${we} meet in the evening, after your shift.`],
    ['service', 'What you do for clients', '_', `${we} review each tax return in the spring.`],
    ['skill', 'What you are good at', '_', `${we} can explain a pension on one page.`],
    ['approach', 'Your approach, in a paragraph', '_', `${we} teach first. Each meeting ends with a written summary.`],
    ['process', 'How the work begins', '_', `${we} start with a short phone call.`],
    ['problem', 'Why clients come', '_', 'Most people call a few years before they retire.'],
    ['clients', 'Who your clients are', '_', `${our} clients work nights and weekends.`],
    ['stake', 'What is at stake', '_', 'A pension election cannot be undone.'],
    ['benefit', 'What changes for clients', '_', 'They know what comes in each month.'],
  ];
  return rows.map(([kind, label, sentence, example, more]) => {
    const [before = '', after = ''] = sentence.split('_');
    return { kind, personId: null, label, before, after, example, choices: [], several: true, ...more };
  });
}
