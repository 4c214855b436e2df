import { expect, test } from '@jest/globals';
import { initialsOf, parseName, printedName } from './person-name';

test.each([
  ['Dr. Walter Pruitt Jr.', 'Dr.', 'Walter', '', 'Pruitt', 'Jr.', 'WP'],
  ['Gordon A. Lind, Jr., CLU, ChFC', '', 'Gordon A.', '', 'Lind', 'Jr.', 'GL'],
  ['Capt. Russell "Rusty" Teal (Ret.)', 'Capt.', 'Russell', 'Rusty', 'Teal', '', 'RT'],
  ['Lt. Col. Jim Sayle, USAF (Ret.)', 'Lt. Col.', 'Jim', '', 'Sayle', '', 'JS'],
  ['The Rev. Peter Vander Meer, M.Div.', 'The Rev.', 'Peter', '', 'Vander Meer', '', 'PV'],
  ['Otis Bell III EA', '', 'Otis', '', 'Bell', 'III', 'OB'],
  ['Ana de la Peña (she/her)', '', 'Ana', '', 'de la Peña', '', 'AP'],
  ['Margaret (Peg) O’Neil', '', 'Margaret', 'Peg', 'O’Neil', '', 'MO'],
  ['Wei Wang (王伟)', '', 'Wei', '', 'Wang', '', 'WW'],
  ['Mrs. Pruitt', 'Mrs.', '', '', 'Pruitt', '', 'P'],
  ['Major Harris', '', 'Major', '', 'Harris', '', 'MH'],
  ['Mary Ann Cap', '', 'Mary Ann', '', 'Cap', '', 'MC'],
  ['Lee, Pat', '', 'Pat', '', 'Lee', '', 'PL'],
  ['sam okoro', '', 'Sam', '', 'Okoro', '', 'SO'],
  ['Cher', '', 'Cher', '', '', '', 'C'],
  ['', '', '', '', '', '', ''],
])('takes %j apart', (name, honorific, given, nickname, family, suffix, initials) => {
  expect(parseName(name)).toMatchObject({ honorific, given, nickname, family, suffix });
  expect(initialsOf(name)).toBe(initials);
});

test.each([
  ['Pat Lee, CFP®', 'CFP', 'Pat Lee, CFP®'],
  ['Pat Lee CPA', 'CFP®\ufe0f, CPA/PFS', 'Pat Lee, CPA/PFS, CFP®'],
  ['Pat Lee, CDFA', 'CDFA®; AAMS℠', 'Pat Lee, CDFA®, AAMS℠'],
  ['Pat Lee, Jr., J.D.', 'JD', 'Pat Lee, Jr., J.D.'],
  ['Pat Lee', 'cfp(r) and chfc', 'Pat Lee, CFP®, ChFC'],
  ['Pat Lee', 'Series 7, 66', 'Pat Lee, Series 7, 66'],
  ['Pat Lee CVPM', 'CVPM', 'Pat Lee, CVPM'],
  ['Pat Lee', 'n/a', 'Pat Lee'],
  ['Col. Pat Lee, USAF (ret)', 'EA', 'Col. Pat Lee, USAF (Ret.), EA'],
])('prints %j with %j as %j', (name, designations, printed) => {
  expect(printedName({ name, designations })).toBe(printed);
});
