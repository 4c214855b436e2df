import type { Claim } from '../rule';
import { ending, phrase, words } from '../text/words';
import { anyOf, isAnAim, precededBy, sentenceHas } from './exceptions';
import { FIRM } from './vocabulary';

// Most of these are harmless when true. Regulators fault them when the firm turns out not to do what it said.

const SCREENED = words`fossil fuels?|tobacco|weapons|firearms|coal|oil|gambling|alcohol|abortion|carbon|sin stocks?|polluters`;

export const diligence: Claim = {
  message: 'You must be able to show that the firm does this, every time.',
  suggestion: 'Describe the process as it really runs, with its exceptions, and keep its records.',
  phrasings: [
    {
      pattern: phrase`(every|each|all)( of)? ~2 (investments?|deals?|holdings?|funds?|offerings?|compan(y|ies)|securit(y|ies)|managers?) ~3 (vetted|screened|audited|undergo(es)?|hand ?(picked|selected)|stress tested)|
        (rigorous|extensive|thorough|exhaustive|careful|full|independent|strict)(ly)? (\w+ )?(vetted|vetting|screened|due diligence|underwriting)|(pre|fully) (vetted|screened)|
        (monitor|watch|scan)s? (all|every|each) ~2 (accounts?|positions?|trades?|holdings?)|(constant|continuous|continual)(ly)? monitor\w*|
        (not|never) back ?tested|(real|actual|live) (client )?(money|assets|accounts|trades) ~3 since`,
      unless: anyOf(isAnAim, precededBy(ending`your own|do|conduct|perform`)),
      evenIfDenied: true,
    },
    {
      pattern: phrase`(${SCREENED}) free|(shari'?ah?|halal|esg|biblically|paris) (compliant|screened|aligned|certified|responsible)|carbon neutral|
        (not|never|don't|won't) (invest|hold|own)\w* ~6 (${SCREENED})|(exclud|screen)\w* (out )?(all|any|every) ~4 (${SCREENED})`,
      evenIfDenied: true,
    },
  ],
};

export const payment: Claim = {
  message: 'You must be able to show that nobody else pays or sways the firm, its staff or its affiliates.',
  suggestion: 'State who pays you, and point to the conflicts that your Form ADV discloses.',
  phrasings: [
    {
      pattern: phrase`(no|not|never|don't) ~3 (compensation|compensated|payments?|paid|incentives?|kickbacks|revenue sharing|referral fees?) ~3 (third part(y|ies)|anyone|fund compan\w+|products?|outside|other source|recommend\w*)|
        never put our (own )?interests?|(not|never) (influenced|swayed|beholden|compromised)|(paid|compensated) (only|solely|exclusively) by`,
      evenIfDenied: true,
    },
  ],
};

export const reputation: Claim = {
  message: 'A claim to be known, expert or certified must rest on something that you can show.',
  suggestion: 'Give the fact behind it: the years, the credential and who grants it, or the number of clients.',
  phrasings: [
    {
      pattern: phrase`(renowned|acclaimed|celebrated|noted|famous|legendary|respected|sought after|(nationally|internationally|widely) known) ~2 (experts?|authority|guru|strategist|investors?|${FIRM})|
        (america|nation|world|country)'s ~2 (experts?|authority|guru|coach|${FIRM})|(an?|the) (leading |foremost )?authority (on|in)|
        (certified|chartered|accredited|registered) (senior|elder|retirement|income) (\w+ )?(advis[eo]r|specialist|consultant|expert|planner)(?!®)|
        (trusted|used|chosen|loved) by (hundreds|thousands|millions)|awards? (from|by)|
        (cutting edge|state of the art|institutional (grade|quality|caliber)|investment grade) (technology|research|platform|quality|tools|strateg(y|ies))|
        (matches|beats|exceeds|rivals) ~5 (other|major|competing|big) ~1 (brokerages|brokers|banks|${FIRM})`,
      unless: sentenceHas(phrase`university|college|scholarship|rotary|volunteer\w*|teaching`),
    },
  ],
};
