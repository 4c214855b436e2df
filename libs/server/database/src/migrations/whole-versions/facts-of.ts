import { parseUploadUrl, uploadUrl, type Styleguide } from '@brandwright/contracts';
import { readFile, toBrief, type Answers } from '@brandwright/questionnaire';

interface OldUpload {
  original: { file: string };
  shown: { file: string };
  picture: object | null;
}

export interface OldVersion {
  id: string;
  styleguide: Pick<Styleguide, 'about' | 'people' | 'socials' | 'disclosure'>;
  answers: string;
  /** Every disclosure that the firm's parent has ever required. */
  inherited: string[];
  uploads: Record<string, OldUpload | null> | null;
}

/** Named one by one, so that what a later release reads from answers does not reach a later migration unexpected. */
const READ_FROM_ANSWERS = `
  nameParts services values personality addressAs callToAction standout descriptorWords texts slogan designElements
  avoidedTerms brandingOpinion messagingOpinion deviation operatingModel colorTones logoLayout attributes
  attributeReasons oneToMany bioFields corrections`
  .trim()
  .split(/\s+/);

const BREAK = '\n\n';

/** What the version printed, less the parent's wordings that the firm did not type itself. */
function ownDisclosure(printed: string, typed: string, inherited: string[]): string {
  const plain = (text: string): string => text.replace(/\s+/g, ' ');
  return (
    inherited
      .filter((wording) => !plain(typed).includes(plain(wording)))
      // The longest first, since one wording can be a paragraph of another.
      .sort((first, second) => second.length - first.length)
      .reduce((padded, wording) => padded.replaceAll(BREAK + wording + BREAK, BREAK), BREAK + printed + BREAK)
      .trim()
  );
}

function uploadedLogo(answers: Answers, uploads: OldVersion['uploads']): object | null {
  const id = parseUploadUrl(readFile(answers.logo)?.url ?? '')?.uploadId;
  const upload = id && uploads?.[id];
  if (!upload || !upload.picture) return null;
  const original = { url: uploadUrl(id, 'original'), file: upload.original.file };
  return { ...upload.picture, url: uploadUrl(id, 'file'), file: upload.shown.file, original };
}

/** What a version prints is its own. The rest is in the answers, which have not changed since Submit. */
export function factsOf({ styleguide, inherited, uploads, ...version }: OldVersion): object {
  const answers: Answers = JSON.parse(version.answers);
  const { about, people, socials } = styleguide;
  const read = toBrief(answers, people);
  return {
    ...Object.fromEntries(Object.entries(read).filter(([key]) => READ_FROM_ANSWERS.includes(key))),
    about,
    people,
    socials,
    disclosure: ownDisclosure(styleguide.disclosure, read.disclosure, inherited),
    uploadedLogo: uploadedLogo(answers, uploads),
  };
}
