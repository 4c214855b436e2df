import { fingerprint } from '@brandwright/contracts';
import { describe, expect, it } from '@jest/globals';
import { CORRECTION_LIMITS, readCorrections, readPeople, toBrief, withRecognizedIds } from '../index';

const idsOf = (people: unknown[], known = []) => readPeople({ people }, known).map(({ id }) => id);
const tom = { name: 'Tom Reyes', email: 'tom@firm.example' };
const ann = { name: 'Ann Lee', email: 'ann@firm.example' };

describe('a person’s id', () => {
  it('is the stored one, or else comes from the address, or else from the name', () => {
    expect(idsOf([{ ...ann, id: 'a_1' }, { ...tom, email: ' Tom@Firm.example' }, { name: 'Pat  Lee' }])).toEqual([
      'a_1',
      fingerprint('tom@firm.example'),
      fingerprint('pat lee'),
    ]);
  });

  it.each(['a.b', '', 'x'.repeat(65), 'constructor', 7, 'taken'])('is never the stored %j', (id) => {
    expect(
      idsOf([
        { ...ann, id: 'taken' },
        { ...tom, id },
      ]),
    ).toEqual(['taken', fingerprint(tom.email)]);
  });

  it('differs between namesakes, and between empty items', () => {
    expect(new Set(idsOf([tom, tom, { name: 'Pat' }, { name: 'Pat' }, null, 7])).size).toBe(6);
  });

  it('is that of the known person with the address, or else with the name', () => {
    const known = [
      { ...tom, id: 't' },
      { ...ann, id: 'a' },
    ];
    expect(
      idsOf(
        [
          { ...ann, email: 'lee@firm.example' },
          { ...tom, name: 'Thomas Reyes' },
        ],
        known,
      ),
    ).toEqual(['a', 't']);
    expect(idsOf([{ ...tom, name: ann.name }], known)).toEqual(['t']);
  });

  it('never passes to a colleague at a shared address', () => {
    const shared = [tom, ann].map((person) => ({ ...person, email: 'office@firm.example' }));
    const known = readPeople({ people: shared });
    expect(idsOf(shared.toReversed())).toEqual([known[1].id, known[0].id]);
    expect(idsOf([shared[1]], known)).toEqual([known[1].id]);
    expect(known.map(({ id }) => id)).not.toContain(idsOf([{ ...shared[0], name: 'New Hire' }], known)[0]);
  });

  it('is written into the answers only when they alone would give another', () => {
    const known = readPeople({ people: [tom] });
    expect(withRecognizedIds({ people: [tom] }, known)).toEqual({ people: [tom] });
    const moved = withRecognizedIds({ people: [{ ...tom, email: 'new@firm.example' }] }, known);
    expect(readPeople(moved)[0].id).toBe(known[0].id);
  });
});

describe('bio fields and corrections', () => {
  const correction = {
    kind: 'audience',
    personId: null,
    value: ' ﬁre\u0000fighters ',
    quote: 'ff',
    slide: 's',
    use: true,
  };

  it('reach the brief cleaned, and the browser as typed', () => {
    const bio_fields = { joined: ' 2019\n', family: ' ', languages: 7, unknown: 'x' };
    const answers = {
      people: [{ ...tom, id: 't', bio_fields }, ann],
      facts: { 's/1': correction, 's/2': [], 's/3': null },
    };
    const { bioFields, corrections } = toBrief(answers);
    expect(bioFields).toEqual({ t: { joined: '2019' } });
    expect(corrections).toEqual({ 's/1': { ...correction, value: 'fire fighters' } });
    expect(readCorrections(answers)).toEqual({ 's/1': correction });
  });

  it('are left out of the brief when there are none', () => {
    const keys = Object.keys(toBrief({ people: [{ ...tom, bio_fields: { joined: '' } }], facts: 'none' }));
    expect(keys.filter((key) => ['bioFields', 'corrections'].includes(key))).toEqual([]);
  });

  it('are bounded, and one that had to be cut is not used', () => {
    const { count, value } = CORRECTION_LIMITS;
    const many = Array.from({ length: count + 1 }, (_item, index) => [`s/${index}`, correction]);
    expect(Object.keys(readCorrections({ facts: Object.fromEntries(many) }))).toHaveLength(count);
    const { long } = readCorrections({ facts: { long: { ...correction, value: 'x'.repeat(value + 1) } } });
    expect([long.value.length, long.use]).toEqual([value, false]);
  });
});
