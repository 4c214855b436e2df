import { describe, expect, test } from '@jest/globals';
import { readText, suggestAnswers } from '../src';

const valuesIn = (text: string, place: string) =>
  suggestAnswers({ pages: [readText(text)] })
    .filter(({ slide, field }) => [slide, field].filter(Boolean).join('.') === place)
    .map(({ value }) => value);

const COVER =
  'This brochure provides information about the qualifications and business practices of Bluff Road Advisors, LLC.';

describe.each<[string, [string, ...string[]][]]>([
  [
    'about.phone',
    [
      ['Fax: (937) 555-0111'],
      ['Fax\n937-555-0111'],
      ['(937) 555-0111 (fax)'],
      ['You can fax us at 937-555-0111.'],
      ['937.555.0111 fax | 937.555.0110 office', '937.555.0110'],
      ['Tel 937-555-0110 Fax 937-555-0111', '937-555-0110'],
      ['F: 937-555-0111 P: 937-555-0110', '937-555-0110'],
      ['Securities offered through Keystone, member FINRA, (800) 555-0100.'],
      ['Call 937-555-0110 ext. 12', '937-555-0110 ext. 12'],
      ['Media inquiries: Laura Finn, 616.555.0177'],
    ],
  ],
  [
    'about.address',
    [
      ['Address: 12 Elm Street, Boise, ID 83702', '12 Elm Street\nBoise, ID 83702'],
      [
        'CRD number: 287766. 2559A School Rd, Suite 100 Wexford, PA 15090',
        '2559A School Rd, Suite 100\nWexford, PA 15090',
      ],
      ['© 2025 Elm Wealth, Boise, ID 83702'],
      ['We have moved from 88 Court Street, Salem, OR 97301.'],
    ],
  ],
  [
    'about.firm_name',
    [
      [COVER, 'Bluff Road Advisors, LLC'],
      [`Bluff Road Advisors, LLC\nDBA Tanner Wealth\n3 Park Road\n${COVER}`, 'Tanner Wealth'],
      ['Advisory services offered through Keystone Advisors, a registered investment adviser.'],
    ],
  ],
  [
    'services',
    [
      ['We do not sell insurance.'],
      ["We don't offer insurance planning or tax planning."],
      ['Estate planning is not a service that we offer.'],
      ['Unlike us, most firms offer tax planning.'],
      ['Do you offer estate planning? No.'],
      ['We do not offer:\n• Tax planning\n• Estate planning'],
      ['We provide a referral to an attorney for estate planning.'],
      ['We are advice-only. Our guide covers investment management.'],
      ['We offer retirement planning, but we do not offer tax planning.', 'retirement'],
      ['We offer retirement, estate and tax planning. We do not sell insurance.', 'retirement', 'tax', 'estate'],
    ],
  ],
  [
    'operating_model',
    [
      [
        'Elm Wealth is a registered investment adviser. We are not registered representatives of any broker-dealer.',
        'ria',
      ],
      ['Securities offered through Keystone, Member FINRA/SIPC.', 'broker_dealer'],
      ['Securities and advisory services offered through Keystone, Member FINRA/SIPC.', 'hybrid'],
      ['Elm Wealth is not a registered investment adviser.'],
    ],
  ],
  [
    'difference.fees',
    [
      ['We charge a flat fee of $200 a month.', 'We charge a flat fee of $200 a month.'],
      ['Our Fees\nPlanning is a flat fee of $2,000 a year.\nFirst $1,000,000 1.00%'],
    ],
  ],
  [
    'client_desires',
    [
      ['We work with your attorney to carry out your wishes.'],
      ['We serve as a fiduciary at all times.'],
      [
        'We opened in May. Our clients are nurses. They work nights. We charge by the hour.',
        'Our clients are nurses. They work nights.',
      ],
    ],
  ],
  [
    'difference',
    [
      [
        'Why Choose Us\nWe meet in the evening. We guarantee that you will beat the market. That is a promise.',
        'We meet in the evening.',
      ],
    ],
  ],
])('%s', (place, cases) => {
  test.each(cases.map(([text, ...values]) => [text, values] as const))('%j gives %j', (text, values) => {
    expect(valuesIn(text, place)).toEqual(values);
  });
});

test('an old bio gives its person, and somebody at another firm is left out', () => {
  const bio =
    'Jane Whitlock, CFP®, is the founder of Whitlock Financial Planning. She was an ICU nurse for eleven years.';
  const text = `${bio}\n\nSam Ortiz is a partner at Ortiz Tax Group. He prepares returns for some of our clients.`;
  expect(valuesIn(text, 'about.people')).toEqual([
    { name: 'Jane Whitlock', title: 'Founder', designations: 'CFP®', email: '', phone: '', bio },
  ]);
});

test('a supplement’s bio keeps the sentence that names its person, without the year of birth', () => {
  const text = `This brochure supplement provides information about Walter Brandt that supplements the Elm Wealth brochure.
Educational Background and Business Experience
Mr. Brandt (born 1961) joined Elm Wealth in 1994. He holds a degree in history from St. Olaf College.`;
  expect(valuesIn(text, 'about.people')).toMatchObject([
    { bio: 'Mr. Brandt joined Elm Wealth in 1994. He holds a degree in history from St. Olaf College.' },
  ]);
});
