import { checkBrand, type BrandFinding } from '@brandwright/compliance';
import { cleanText, DISCLOSURE_FILES, listPassages, PACKET_ID, SEVERITIES } from '@brandwright/contracts';
import { holdsDisclosure } from '../details';
import type { Contents, KitInput } from '../kit';
import type { Producer } from '../producer';
import { taggedPdf } from '../typesetting/press';
import { needsBrokerCheck } from '../website/broker-check';

interface PacketInput extends Omit<KitInput, 'sources'> {
  findings: BrandFinding[];
}

/** What the kit holds, so that the packet speaks of no file that is not there, or that the firm has replaced. */
function deliveryData({ files, missing }: Contents): object {
  const ofOrigin = (origin: string): Contents['files'] => files.filter((file) => file.origin === origin);
  const piecesIn = (some: Contents['files']): string[] =>
    Object.entries(DISCLOSURE_FILES).flatMap(([piece, ids]) => (some.some(({ id }) => ids.test(id)) ? [piece] : []));
  return {
    held: piecesIn(ofOrigin('generated')),
    replacedPieces: piecesIn(ofOrigin('replaced')),
    replaced: ofOrigin('replaced').map(({ label }) => label),
    added: ofOrigin('added').length,
    missing: missing.filter(({ id }) => files.every((file) => file.id !== id)).map(({ label }) => label),
  };
}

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

function packetData({ styleguide, messaging, practice, reasons = [], findings }: PacketInput): object {
  const sorted = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const passages = listPassages(messaging).filter(({ text }) => text !== '');
  return {
    operatingModel: practice.operatingModel,
    brokerCheck: needsBrokerCheck(practice),
    inFull: { card: holdsDisclosure(styleguide, 'card'), letterhead: holdsDisclosure(styleguide, 'letterhead') },
    services: practice.services.map(({ label }) => label),
    source: messaging.source,
    people: styleguide.people.map(({ name, title, designations }) => ({ name, title, designations })),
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

export const compliancePacket: Producer = {
  folder: 'compliance',
  step: 'Checking the copy',
  last: true,

  describe: () =>
    'For your compliance officer: every passage of your copy, your disclosure, and what an automatic check found. ' +
    'The check supports a review and does not replace one.',

  async *produce(context) {
    const { typesetter, practice } = context;
    const delivery = deliveryData(await context.outcome());
    const packet = taggedPdf(() => {
      const data = packetData({ ...context, findings: checkBrand(context, practice) });
      return typesetter.document('compliance-packet.typ', { ...data, ...delivery });
    });
    yield { id: PACKET_ID, name: PACKET_ID, format: 'pdf', label: 'Compliance packet', ...packet, replaceable: false };
  },
};
