import type { ToneWording } from './wording';

export const PLAIN_TONES: Record<string, ToneWording> = {
  direct: {
    guidance: `The {answer|point} {comes|goes} first, and the {explanation|reasoning} {follows|comes after}.
      We {skip|cut} the {warm-up|preamble} and {say|name} {the thing|what we mean}.
      A {yes-or-no|simple} question gets a {yes or a no|simple answer}, {then|followed by} the {reason|why}.
      {Requests|Instructions} are {put|made} {plainly|outright}, with {a date|a deadline} {attached|on them}.
      We {name|say} who {did|does} what, {instead of|rather than} {hiding in|retreating into} the passive.
      If {the first|the opening} {paragraph|sentence} {can go|could be deleted}, {it goes|we delete it}.
      {Hints|Euphemisms} {waste|cost} {time|everyone’s time}, so we {do without|avoid} them.`,
    example: `{Short|Quick} answer: {not yet|not this year}, and {here is|this is} {why|the reason}.
      {That|This} costs too much, and {there is|we see} a {simpler|plainer} {way|route}.
      {Sign|Send} the {first|top} {form|page} and {skip|hold} the {second|other}.
      We {need|are missing} {one thing|one item}: {the signed form|last year’s statement}, by {Friday|Monday}.
      {Don’t|Please don’t} {sign|renew} {it|that} yet. {Clause four|The second page} {needs|wants} {changing|a question}.
      {Cancel|Close} the {old|spare} {card|account}. It {does nothing|serves no purpose}.
      {Two|Three} {choices|options}, and we {prefer|favor} the {first|last}. {Reasons|Details} {below|follow}.`,
  },
  simple: {
    guidance: `We {keep|like} {sentences|our sentences} short and {swap|exchange} jargon for {words|terms} {anyone|everyone} knows.
      One {idea|thought} {goes in|fits in} {each|a} sentence, and {short|small} words come first.
      If a {teenager|newcomer} would {stumble on|trip over} it, we {rewrite|redo} it.
      {Acronyms|Initials} are {spelled out|explained} or {left out|dropped}.
      We {aim|write} for {one|a single} {reading|pass}, with no {doubling back|dictionary} {needed|required}.
      {One|A single} {good|clear} {example|picture} {does more than|stands in for} {three|a page of} {definitions|explanations}.
      {When|If} two words {mean|say} the same, we {take|use} the {shorter|plainer}.`,
    example: `This is what {comes in|arrives}, this is what {goes out|gets spent}, and this is {what is left|the rest}.
      {Pay|Clear} this {bill|card} first. {Save|Keep} {what is left|the rest}.
      A {bond|note} is a loan, and the {buyer|holder} is the {lender|one lending}.
      {Some|This} money is for {now|this year}. {Some|That} is for {later|much later}. We {keep|hold} them apart.
      A {share|stock} is a {small|tiny} {piece|slice} of a {company|business}, and its {price|value} {goes up and down|can rise or fall}.
      Interest is {the price of|the cost of|the rent on} {borrowed money|a loan|someone else’s money}.
      {There is|We have} one {job|task} {today|this week}: {open|find} the {letter|envelope}.`,
  },
  candid: {
    guidance: `We {give|deliver} {hard|unwelcome} news {kindly|gently} and {early|promptly}, without {burying|disguising} it.
      We {mention|include} the {downside|catch} {before|without} being asked.
      {Mistakes|Doubts}, {ours included|including our own}, get {named|stated} {plainly|outright}.
      We {call|describe} {a guess|a hunch} {exactly|just} that, {whoever|no matter who} {offered|proposed} it.
      {Flattery|Sugarcoating} {helps nobody|wastes a meeting}, so we {leave it out|go without}.
      The {important|uncomfortable} {part|caveat} {goes|belongs} in the {main text|first paragraph}, {not|never} {the small print|a footnote}.
      We {disagree|object} {openly|directly} and {politely|respectfully}, then {listen|hear the reply}.`,
    example: `{As things stand|Right now}, the {numbers|figures} do not {work|add up}, so let’s {see|look at} what could {change|give}.
      We {got that wrong|missed that}, and here is what we {mean|plan} to do {next|about it}.
      This {may|might} be {hard|unwelcome} to hear, but {that|the} {date|budget} looks {too tight|out of reach}.
      {Frankly|To be plain}, {that|the bigger} {house|car} would {squeeze|crowd out} {everything else|the other goals}.
      {Nobody|No one} {knows|can say} what {rates|markets} will do {next year|by spring}, {ourselves|us} included.
      {This|That} {job|question} {may not need|probably does not need} us at all, and {here is|this is} how to {do|handle} it {alone|at home}.
      We {like|admire} the {idea|ambition}, but {the timing|the debt} {worries|troubles} us.`,
  },
  precise: {
    guidance: `We {give|use} the {exact|actual} {date|figure}, and {mark|label} an estimate as {an estimate|such}.
      {“Soon”|“Shortly”} and {“a lot”|“roughly”} give way to {dates and amounts|a day and a figure}.
      {Each|Every} {term|word} {keeps|has} one meaning, {from page to page|wherever it appears}.
      {Amounts|Figures} {carry|come with} their {period|unit}: {monthly or yearly|gross or net}.
      We {distinguish|separate} {“must”|“will”} from {“may”|“might”}, and {choose|use} each {on purpose|deliberately}.
      {Documents|Accounts} are {called by|given} their {full|proper} {names|titles}, so there is no {mix-up|doubt}.
      If {a sentence|a line} can be {read|taken} two ways, we {rewrite|fix} it until it {cannot|has one}.`,
    example: `The {form|election} is due on {Friday|Tuesday}, and it {needs|takes} {two signatures|one signature}.
      {See|Check} the {third|second} line on page two, {under|beside} the {account|plan} {name|number}.
      {That|This} {figure|total} is {before|after} tax, as of the {end|close} of {March|June}.
      The {transfer|payment} {left|was sent} on the {third|ninth} and {should post|is due to arrive} by the {fifteenth|sixteenth}.
      {That|The amount} is per {person|owner}, per {calendar|tax} year, and it {excludes|does not count} {the match|rollovers}.
      {One|A small} correction: the {name|address} on {line four|the second form} {differs from|does not match} {the statement|our records}.
      By {“income”|“savings”} we mean {the figure|the amount} {in box one|on the last line}, {nothing else|and only that}.`,
  },
  practical: {
    guidance: `{Whatever|Everything} we write {ends with|leads to} something {to do|that can be done} {next|this week}.
      We {favor|prefer} {checklists|instructions} over {theory|essays}.
      A {reader|person} should {finish|come away} knowing what to {do|try}, and {how long it takes|by when}.
      We {attach|include} the {form|phone number} {itself|right there}, so {nobody|no one} has to {hunt|search}.
      {Advice|A suggestion} has to {survive|fit into} {a busy week|a lunch break}, or we {shrink|rethink} it.
      {Background|Theory} {appears|is included} only {where|when} it {changes|affects} {what to do|the next step}.
      We {warn of|mention} the {usual|likely} {snags|stumbling blocks} and {the way around them|how to get past them}.`,
    example: `{Start|Begin} by {finding|digging out} {last year’s|the latest} {statement|paperwork}, and {the rest can follow|we can go from there}.
      {Set aside|Block out} {ten|twenty} minutes, and have the {password|login} {handy|nearby}.
      {One|A single} {phone call|form} should {cover|handle} it, and here is what to {say|ask for}.
      {Set|Schedule} the {transfer|deposit} for {the day after payday|the first of the month}, and {let it run|it needs no remembering}.
      {Snap|Take} a {photo|picture} of {both sides|the first page} and {upload it|keep it with the rest}.
      {Call|Phone} {the benefits office|the plan’s help line} {early|before nine}, and {ask for|request} the {answer|details} in writing.
      {Keep|Put} the {originals|signed copies} in {one folder|a labeled box}, and {tell|show} {one other person|a relative} where.`,
  },
  organized: {
    guidance: `We {put|set} things in order, with {headings|lists} that show {what comes next|who does what}.
      {Every|Each} {document|message} {follows|keeps} the same {order|shape}, so things are {easy to find|where they were last time}.
      {Summary|The overview} first, {detail|particulars} second, {dates|tasks} {last|at the end}.
      {Each|Every} {task|item} {gets|has} {an owner|a name} and {a date|a deadline} {beside it|in the margin}.
      Related {points|matters} {sit|stay} together, {under|beneath} {a plain|a clear} {heading|label}.
      {Long|Lengthy} {documents|reports} {open|begin} with {a map|a contents list} and {close|end} with {a recap|the to-dos}.
      {Files|Attachments} are {named|titled} so they {can be found|turn up} {a year from now|in a search}.`,
    example: `There are {three|two} things to {settle|decide} {today|this month}, and we will take them {in order|in turn}.
      {Here is|Below is} what is {done|finished}, what is {waiting|pending} and what {comes|is due} in {May|June}.
      {Step one is ours, step two|The first item is ours, the second} is the {bank’s|accountant’s}, and then we {meet|talk}.
      {Today’s|Thursday’s} agenda {has|holds} {three|four} {parts|items}, {starting|beginning} with {last time’s list|what has changed}.
      {Tab|Folder} one {holds|contains} the {statements|policies}, and {the next|the second} has {the wills|tax papers}.
      {Done|Finished}: {the transfer|two forms}. {Open|Pending}: {one signature|a phone call}.
      {January|Spring} is for {gathering papers|the budget}, and {October|autumn} is for {benefits|giving}.`,
  },
  focused: {
    guidance: `{Each|Every} {message|note} {makes|has} one point, and {the rest|anything else} {waits its turn|is cut}.
      We {leave out|trim} whatever is {interesting|true} but {beside the point|not needed today}.
      {Tangents|Side issues} get {a note|a page} of their own, {later|another day}.
      We {decide|settle} what {a piece|a message} is for before {writing|drafting} {it|a word}.
      {One|A single} {request|ask} per {email|letter} is {the rule|our limit}.
      We {stick|keep} to {our own|a few} {subjects|themes}, and {let|watch} {passing|fashionable} ones go by.
      {Headings|Titles} {name|state} the {one thing|main idea}, and the {text|body} {keeps to it|does not wander}.`,
    example: `Only one #decision {matters|needs attention} {this month|today}, so let’s {start|stay} there.
      Let’s {park|set aside} the {rest|other items} and {finish|settle} {this one|the first}.
      The {whole|real} question is {the date|timing}, and {all else|everything else} {follows|hangs on it}.
      {This|Today’s} {note|call} is about {the mortgage|the pension form} and {nothing else|only that}.
      {Good|Fair} {point|thought}, and it goes on {next month’s|the spring} {list|agenda}. {Back|Now back} to the {deadline|budget}.
      Of {everything|all the figures} {here|on this page}, {watch|read} {the last line|just one}.
      {Until|Before} {the sale closes|the move is done}, {other projects|new ideas} {can wait|stay on the shelf}.`,
  },
};
