import { anyOf, entries } from './lists';

export const FEMALE_KIN = anyOf(
  'wife mother mom daughter sister grandmother grandma aunt niece granddaughter stepdaughter fiancée',
);
export const MALE_KIN = anyOf(
  'husband father dad son brother grandfather grandpa uncle nephew grandson stepson fiancé',
);
export const SPOUSE = anyOf('wife husband spouse partner fiancée?');
export const KIN = String.raw`(?:${FEMALE_KIN}|${MALE_KIN}|spouse|parent|cousin|grandparent|sibling)(?:-in-law)?`;
/** Stands before a word for kin, and fails where that word describes the person: "hockey dad", "is a pastor’s wife". */
export const NOT_ONESELF = String.raw`(?<!\b(?:girl|boy|dog|cat|soccer|hockey|softball|swim|dance|band|baseball|foster|new|proud|single|Army|Navy|Force|military) |(?:^|\b(?:is|am|and) )an? (?:[\w’]+ )?)`;
export const OFFSPRING =
  anyOf(`kids? kiddos children child sons? daughters? boys? girls? twins triplets teenagers? teens toddlers?
  baby grandbaby newborn grandkids? grandchildren grandchild grandsons? granddaughters? grandbabies stepkids stepchildren stepsons?
  stepdaughters? great-grandchildren nieces nephews`);
export const PET = `${anyOf(`dog cat puppy puppies pup kitten horse mutt rescue labrador lab retriever golden beagle greyhound corgi
  poodle doodle goldendoodle labradoodle terrier dachshund shepherd collie spaniel hound bulldog pug boxer husky huskies
  aussie Aussie Yorkie sheltie chihuahua pit_bull mastiff schnauzer pointer setter heeler Dane parrot tortoise rabbit chicken hen goat alpaca donkey mule pony ponies llama whippet basset bloodhound coonhound
  rottweiler doberman weimaraner vizsla malamute samoyed akita shiba newfoundland sheepdog bernedoodle cockapoo maltese havanese
  Pyrenees pittie Frenchie tabby tabbies bunny bunnies ferret gecko guinea_pig hamster cockatiel parakeet turtle bearded_dragon`)}s?`;

export const LANGUAGE =
  anyOf(`English Spanish French German Italian Portuguese Mandarin Cantonese Chinese Japanese Korean
  Vietnamese Tagalog Hindi Urdu Punjabi Gujarati Tamil Telugu Bengali Marathi Malayalam Kannada Arabic Farsi Persian Hebrew Russian
  Ukrainian Polish Greek Turkish Dutch Swedish Norwegian Danish Finnish Hmong Somali Amharic Swahili Yoruba Igbo Thai Lao
  Khmer Armenian Romanian Hungarian Czech Serbian Croatian Bosnian Albanian Navajo Haitian_Creole Creole ASL Nepali Yiddish
  American_Sign_Language sign_language Taiwanese Indonesian Twi Hawaiian Samoan Tongan Chaldean Basque Catalan Pashto Dari Kurdish Burmese Karen
  Malay Sinhala Tibetan Mongolian Uzbek Kazakh Georgian Bulgarian Slovak Slovenian Macedonian Lithuanian Latvian Estonian Icelandic
  Afrikaans Zulu Shona Wolof Hausa Oromo Tigrinya Ilocano Cebuano Chamorro Lakota Ojibwe Cherokee Quechua Konkani Sindhi Odia Hokkien
  Shanghainese Assyrian Welsh Kreyol Pennsylvania_Dutch`);

/** By its postal letters, a state's name. */
export const STATES: ReadonlyMap<string, string> = new Map(
  entries(`AL=Alabama AK=Alaska AZ=Arizona AR=Arkansas CA=California CO=Colorado CT=Connecticut DE=Delaware FL=Florida GA=Georgia
    HI=Hawaii ID=Idaho IL=Illinois IN=Indiana IA=Iowa KS=Kansas KY=Kentucky LA=Louisiana ME=Maine MD=Maryland MA=Massachusetts
    MI=Michigan MN=Minnesota MS=Mississippi MO=Missouri MT=Montana NE=Nebraska NV=Nevada NH=New_Hampshire NJ=New_Jersey
    NM=New_Mexico NY=New_York NC=North_Carolina ND=North_Dakota OH=Ohio OK=Oklahoma OR=Oregon PA=Pennsylvania RI=Rhode_Island
    SC=South_Carolina SD=South_Dakota TN=Tennessee TX=Texas UT=Utah VT=Vermont VA=Virginia WA=Washington WV=West_Virginia
    WI=Wisconsin WY=Wyoming`).map((entry) => [entry.slice(0, 2), entry.slice(3)]),
);
export const STATE = `(?:${[...STATES.values()].join('|')})`;

export const COUNTRY =
  anyOf(`Mexico Canada Cuba Brazil Colombia Venezuela Peru Argentina Haiti Jamaica Guatemala El_Salvador Honduras England
  Ireland Scotland France Germany Italy Spain Poland Russia Ukraine Greece Turkey Israel Lebanon Iran Egypt Nigeria Ghana Kenya Ethiopia
  Somalia India Pakistan Bangladesh China Taiwan Japan Korea South_Korea Vietnam Laos Australia Bosnia Romania Bulgaria Puerto_Rico`);

/** After a home town, these begin the next thought: a school or a job. */
export const RUNS_PAST_PLACE =
  / as an? | at \p{Lu}|\bin \p{Lu}\S+ (?!and |with |near |for |in |on |until |before |since |from |after |to )\p{Ll}/u;
