import { describe, expect, it } from '@jest/globals';
import { toBrief } from '../brief/to-brief';
import { SAMPLE_ANSWERS } from '../samples';
import { followDetails, withDetails } from './change-details';
import { detailsProblem } from './details-problem';
import { briefDetails, detailsAsAnswers } from './firm-details';
import { contactMoves } from './follow-offices';
import { followMoves } from './moves';

const answers = SAMPLE_ANSWERS.harborAndPine;
const brief = toBrief(answers);
const [margaret, daniel] = brief.people;
const changed = (change, before = answers) => followDetails(before, withDetails(before, change));
const ELM = '9 Elm Avenue\nBangor, ME 04401';
const bangor = { id: 'bangor', name: 'Bangor', address: ELM, phone: '207-555-0170' };
const branched = changed({
  offices: [{ id: 'main' }, bangor],
  people: [margaret, { ...daniel, office_id: 'bangor', phone: bangor.phone }],
});

describe('a change of details', () => {
  it('changes nothing when a version’s details are sent back', () => {
    const stored = toBrief(branched);
    const { about, offices, people, socials } = toBrief(
      changed(briefDetails(stored), detailsAsAnswers(briefDetails(stored))),
    );
    expect(stored).toMatchObject({ about, offices, people, socials });
  });

  it('keeps a person by id, and tells a successor at their address from them', () => {
    const people = [
      { id: daniel.id, name: 'Dan Erdős' },
      { name: 'Ann Lee', email: margaret.email },
    ];
    const [kept, successor] = toBrief(changed({ people })).people;
    expect(kept).toEqual({ ...daniel, name: 'Dan Erdős' });
    expect(successor.id).not.toBe(margaret.id);
    expect(toBrief(changed({ people: [{ ...daniel, id: undefined }] })).people).toEqual([daniel]);
  });

  it('takes people along with their office, and leaves a line of their own', () => {
    const people = [{ ...margaret, phone: '207.555.0142 ext. 4', address: '48 Commercial St, Suite 9' }, daniel];
    const moved = changed({ about: { address: ELM, phone: '207-555-0199' } }, { ...answers, people });
    expect(toBrief(moved).people).toMatchObject([
      { phone: '207-555-0199 ext. 4', address: ELM },
      { phone: daniel.phone, address: ELM },
    ]);
  });

  it('keeps everyone at their office when another becomes the main one, and moves them when theirs closes', () => {
    const swapped = toBrief(changed({ offices: [bangor, { id: 'main' }] }, branched));
    expect(swapped.about).toMatchObject({ address: ELM, phone: bangor.phone });
    expect(swapped.people).toEqual([
      { ...margaret, office_id: 'main' },
      { ...daniel, address: ELM, phone: bangor.phone },
    ]);
    const closed = toBrief(changed({ offices: [{ id: 'main' }] }, branched));
    expect(closed.offices).toBeUndefined();
    expect(closed.people[1]).toEqual({ ...daniel, phone: brief.about.phone });
  });

  it.each([
    ['Call 207.555.0142 or +1 (207) 555-0142.', 'Call 207-555-0199 or 207-555-0199.'],
    ['Call us (207-555-0142), not 207-555-01420.', 'Call us (207-555-0199), not 207-555-01420.'],
    ['Dániel is on (207) 555-0143.', 'Dániel is on (207) 555-0143.'],
    ['At 48 Commercial St., Ste 3, Portland, ME 04101.', 'At 9 Elm Avenue, Bangor, ME 04401.'],
    ['At 48 Commercial Street in Portland.', 'At 9 Elm Avenue, Bangor, ME 04401.'],
    ['At 48 Commercial Street, not 148 Commercial Street.', 'At 9 Elm Avenue, not 148 Commercial Street.'],
    [
      'See www.harborandpine.example/fees or a@harborandpine.example.',
      'See pine.example/fees or a@harborandpine.example.',
    ],
  ])('finds the old details in “%s”', (text, expected) => {
    const after = toBrief(changed({ about: { address: ELM, phone: '207-555-0199', website: 'pine.example' } }));
    expect(followMoves(text, contactMoves(brief, after))).toBe(expected);
  });

  it.each([
    [{ about: { website: 'not a site' } }, 'about.website'],
    [{ links: { form_crs: 'javascript:alert(1)' } }, 'links.form_crs'],
    [{ socials: [{ key: 'myspace', value: 'pine' }] }, 'socials.0.key'],
    [{ offices: [{ id: 'main' }, { name: 'Bangor' }] }, 'offices.1.address'],
    [{ people: [margaret, margaret] }, 'people.1.id'],
    [{ people: [{ name: 'Ann', email: 'ann at pine' }] }, 'people.0.email'],
    [{ people: [{ ...margaret, office_id: 'nowhere' }] }, 'people.0.office_id'],
  ])('refuses what it would otherwise drop: %j', (change, field) => {
    expect(detailsProblem(answers, withDetails(answers, change), change)?.[0]).toBe(field);
  });
});
