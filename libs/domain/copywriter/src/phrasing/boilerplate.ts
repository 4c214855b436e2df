/** The paragraph that ends a press release, in the third person. */

export const BOILERPLATES = `
  $Firm is ~$practice {firm|business} {in|based in|located in} $town.
  {Based|Located} in $town, $firm {provides|offers|concentrates on} $practice.
  From its {office|base} in $town, $firm {advises on|offers|helps with} $practice.
  $Firm, {located|based} in $town, {offers|concentrates on|focuses on} $practice.
  $Practice is the {chief|principal} {work|business} of $firm, {a firm|a practice} {in|based in} $town.
  $Firm {has its office|is based|makes its home} in $town, where it {offers|provides|works in} $practice.`;

export const PLACELESS_BOILERPLATES = `
  $Firm is ~$practice {firm|business}.
  $Firm {provides|offers|advises on|concentrates on|focuses on} $practice.
  $Practice is the {chief|principal|main|central} {work|business|focus|concern} of $firm.
  The {work|practice|business} of $firm {centers on|begins with|is built around} $practice.
  $Firm is {a firm|a practice} {focused on|devoted to|dedicated to|centered on} $practice.
  At $firm, the {main|principal|primary} {focus|service|line of work} is $practice.
  $Firm {helps|assists|supports} its $clients {with|in matters of} $practice.`;

export const BOILERPLATE_CLIENTS = `
  {The firm|It} {works with|serves} $who, and also {offers|provides} $others.
  {For|On behalf of} $who, {it|the firm} also {undertakes|handles} $others.
  Its $clients include $who.
  {The firm|It} {chiefly|mainly} {serves|advises} $who.
  Among {those|the people} it {serves|advises|works with} are $who.`;

export const BOILERPLATE_SERVICES = `
  {Other|Further|Related|Additional} {services|areas of work} include $others.
  {It|The firm|$Name} also {helps with|advises on|takes on|offers|handles} $others.
  {Its|The firm’s} {work|practice} {extends to|also covers} $others.
  {Alongside|Beyond} {that|this work}, {it|the firm} {provides|offers} $others.
  $Others {can|may} also {form|be} part of {an engagement|the work}.
  People {can|may} also {turn|come} to {it|the firm} for $others.
  Help with $others is {also available|available too|offered as well}.
  {Its|The firm’s} {list|range} of services also {includes|takes in} $others.`;

export const BOILERPLATE_VALUES = `
  The {firm’s|team’s} {work|approach} is {guided|shaped} by $values.
  $Name {places|puts} $values at the {center|heart} of its {work|practice}.
  {Its|The firm’s} {stated|core} {values|principles} {begin with|include} $values.
  In {all its|its daily|its client} work, $name {looks to|holds to|aims for} $values.
  {The practice|Its advice|What it does} {rests|is built|is founded} on $values.
  {It|The firm} {names|counts} $values among its {core|chief} {principles|commitments}.
  {A regard|A concern} for $values {runs through|informs} {its|the firm’s} {advice|dealings}.
  {The firm|It} {seeks|aims} to {show|practice} $values in {each|every} {engagement|relationship}.
  {It|The practice} {hopes|wishes} to be known for {its regard for|its belief in} $values.
  {Its work|Its approach} {reflects|rests on} {a belief in|a commitment to} $values.
  {Day to day|In practice}, {it|the firm} {emphasizes|stresses} $values.`;

export const BOILERPLATE_AIMS = `
  {Its|The firm’s} {aim|purpose} is to help $clients {understand|weigh} their #options and {decide|choose} {with care|for themselves}.
  {It|The firm} {seeks|aims} to {make|keep} {financial|money} #decisions {understandable|clear} for {those|the people} {who face|making} them.
  {Listening|Careful listening} and {plain|clear} {explanation|language} are {central to|at the heart of} {its|the firm’s} {approach|method}.
  {Its|The firm’s} {advice|work} {starts from|begins with} {each|every} {household’s|person’s} {own |}{goals|circumstances}.
  {The firm|It} {favors|prefers} {long|lasting} relationships and {plans|advice} that people can {follow|explain}.
  In {each|every} {engagement|case}, {it|the firm} {tries|aims} to {explain|show} the {reasons|thinking} behind its {advice|views}.
  {Its|The} {guiding|working} {idea|belief} is that {informed|well-informed} people make {sounder|wiser} #decisions.
  {It|The firm} {treats|regards} {planning|advice} as {a continuing|an ongoing} {conversation|process}, {revised|adjusted} as {lives|needs} change.`;

export const BOILERPLATE_CLOSINGS = `
  {More information is|Details are|There is more} {available |}at $site.
  {To learn more|For more information|For details}, {visit|see} $site.`;
