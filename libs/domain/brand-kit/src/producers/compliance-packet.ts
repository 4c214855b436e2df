import { checkBrand, type BrandFinding } from '@brandwright/compliance';
import { cleanText, listPassages, SEVERITIES } from '@brandwright/contracts';
import { pageThumbnail } from '../pictures/compose';
import type { Seen } from '../plan/reads';
import type { Producer } from '../producer';
import { needsBrokerCheck } from '../website/broker-check';

/** A text cut where its findings begin and end, so that their words can be marked. */
function markedRuns(text: string, findings: BrandFinding[]): { text: string; marked: boolean }[] {
  const cuts = [...new Set([0, text.length, ...findings.flatMap(({ start, end }) => [start, end])])];
  return cuts
    .sort((first, second) => first - second)
    .slice(0, -1)
    .map((cut, index) => ({
      text: text.slice(cut, cuts[index + 1]),
      marked: findings.some(({ start, end }) => start <= cut && cut < end),
    }));
}

function packetData(brand: Seen<'packet'>): object {
  const { messaging, practice, reasons, inFull, checkedPeople: people } = brand;
  const findings = checkBrand({ styleguide: { ...brand, people }, messaging }, practice);
  const sorted = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const passages = listPassages(messaging).filter(({ text }) => text !== '');
  return {
    operatingModel: practice.operatingModel,
    brokerCheck: needsBrokerCheck(practice),
    inFull,
    services: practice.services.map(({ label }) => label),
    source: messaging.source,
    people,
    findings: sorted.map(({ text, start, end, ...finding }) => {
      const quote = text.slice(start, end);
      const recorded = reasons.find(
        ({ passage_id: id, rule, quote: words }) =>
          id === finding.passage_id && rule === finding.rule && words === cleanText(quote),
      );
      return { ...finding, quote, reason: recorded?.reason ?? null };
    }),
    groups: [...new Set(passages.map(({ group }) => group))].map((title) => ({
      title,
      passages: passages
        .filter(({ group }) => group === title)
        .map(({ id, label, text }) => {
          const own = sorted.filter((finding) => finding.passage_id === id);
          return { label, runs: markedRuns(text, own), numbers: own.map((finding) => sorted.indexOf(finding) + 1) };
        }),
    })),
  };
}

export const packet: Producer<'packet'> = ({ brand, typesetter }, delivery) => ({
  pdf: () => typesetter.pdf('compliance-packet.typ', { ...packetData(brand), ...delivery }),
});

export const packetLikeness: Producer<'packetLikeness'> = ({ typesetter }) => ({
  thumbnail: () => pageThumbnail(typesetter.svg('packet/likeness.typ')),
});
