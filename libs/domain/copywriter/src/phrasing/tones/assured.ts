import type { ToneWording } from './wording';

export const ASSURED_TONES: Record<string, ToneWording> = {
  authoritative: {
    guidance: `We {state|give} our {view|position} and {the grounds for it|what it rests on}, without {hedging|throat-clearing}.
      We {speak|write} from {study|the evidence}, and {reach|come to} a {conclusion|firm conclusion}.
      {Claims|Statements} are {few|measured}, {definite|firm} and {explained|backed by reasons}.
      {A piece|An article} from us {takes|argues} one {position|view} and {shows|sets out} the {evidence|support}.
      We {write|comment} {only|chiefly} on {subjects|matters} we have {studied|researched}, and {then|there} we {commit|are definite}.
      {Weight|Authority} {comes from|lies in} {the argument|sound reasons}, so {volume|emphasis} is {unnecessary|not needed}.
      {Readers|People} {come|turn} to us for {a verdict|an assessment}, and we {supply|deliver} one {early|outright}.`,
    example: `{Three|A few} {things|factors} {decide|settle} this {question|matter}, and {timing|cost} {comes first|is the first}.
      The {rule|law} here is {clear|settled}, and {two|three} {consequences|things} follow{ from it|}.
      {In our judgment|On the evidence}, the {simpler|earlier} {course|route} is the {sounder|wiser} one.
      {The usual|The common} {reading|account} of this {rule|provision} is {mistaken|incomplete}, as {the text shows|a closer look shows}.
      {Both|The two} {routes|methods} are {permitted|allowed}, but {only|just} one {suits|fits} {these facts|this case}.
      {After|Following} {a full|a close} {review|reading}, we {advise|recommend} {leaving|keeping} the {arrangement|account} {alone|unchanged}.
      The {deciding|governing} {fact|point} is {the date of purchase|who owns the account}, and {the rest|all else} is {secondary|detail}.`,
  },
  polished: {
    guidance: `{Each|Every} {sentence|page} is {finished|edited} with care before it {leaves us|goes out}.
      {Spelling|Grammar}, {layout|figures} and {phrasing|tone} all get a {second|final} {reading|look}.
      We {revise|edit} until nothing {snags|jars} the {reader|eye}.
      {A draft|A first version} {rests|waits} {overnight|a day} before {it is sent|anyone sees it}.
      We {give|bring} {the same|equal} {finish|care} to {a two-line email|a short reply} and {a full report|a formal letter}.
      {Greetings|Openings} and {closings|sign-offs} are {consistent|correct}, and {abbreviations|acronyms} are {spelled out|used sparingly}.
      {Our pages|Our letters} should {look|feel} {well tailored|freshly pressed}, with {no loose threads|nothing out of place}.`,
    example: `{Enclosed|Attached} is a {short|brief} summary of our #talk, with {the next steps|two points} {marked|noted}.
      {Many thanks|Our thanks} for {yesterday’s|this morning’s} {meeting|visit}; the {notes|papers} {follow|are below}.
      It was a pleasure to {meet|speak}, and {a draft|the outline} is {ready|enclosed} for {review|comment}.
      {Please find|We enclose} the {revised|updated} {figures|pages}, with {each change|the amendments} {highlighted|noted in the margin}.
      {Thursday|Wednesday} at {ten|two} {suits us well|is confirmed}, and {an agenda|a short outline} will {follow|arrive beforehand}.
      With {apologies|our regrets} for the {delay|wait}, we {attach|enclose} the {completed|corrected} {summary|schedule}.
      Should {anything|any point} {need|require} {clarifying|a word more}, a {brief|short} {reply|note} will {suffice|do nicely}.`,
  },
  credible: {
    guidance: `We {claim|say} only what we can {support|back up}, and we {name|give} our {sources|assumptions}.
      {Facts|Findings} and {opinions|our own views} are kept {apart|separate}.
      We would {rather|sooner} {understate|qualify} a point than {stretch|oversell} it.
      {Each|Every} {number|figure} {travels|appears} with {its date|its source} {attached|beside it}.
      We replace {adjectives|superlatives} with {facts|particulars} that {a skeptic|a reader} could {check|look up}.
      {Where|When} {experts|studies} {disagree|differ}, we {report|present} {both sides|each view} {fairly|evenly}.
      {A correction|An error of ours} gets {as much|the same} {space|notice} as the {original|first version}.`,
    example: `{Here is|This is} {the figure|our estimate}, and {here are|these are} the assumptions {behind|under} it.
      {That|This} {number|figure} comes from {the latest|last year’s} {statement|filing}, and we {can show|have marked} the {page|line}.
      We {are sure of|know} {the first part|this much}; the {rest|remainder} still {needs|wants} {checking|confirming}.
      {Two|Three} {sources|references} {agree on|confirm} this {date|amount}, and {links|copies} are {below|attached}.
      {Treat|Read} this as {an illustration|a rough estimate}, {since|because} it {assumes|supposes} {steady spending|today’s rules}.
      We have not {confirmed|verified} that {yet|so far}, and would {rather|sooner} {ask the custodian|read the document} than {guess|speculate}.
      The {research|evidence} {here|on this point} is {mixed|thin}, so our {view|opinion} is {tentative|a cautious one}.`,
  },
  refined: {
    guidance: `We {prefer|choose} the {quiet|exact} word, and {leave out|do without} {the exclamation marks|any flourish}.
      {Restraint|Understatement} sets the tone, and {slang|hype} {stays out|has no place}.
      We let {a few|well-chosen} words {do the work|carry the thought}, {without|free of} {ornament|fuss}.
      {Praise|Enthusiasm} is {used|spent} {sparingly|lightly}, so that it {keeps|holds} its {value|meaning}.
      We {suggest|propose} where {others|advertisers} {might|would} {insist|urge}.
      {Sums|Amounts} are {mentioned|handled} {discreetly|with tact}, and {never|not} {paraded|made a show of}.
      {A page|A letter} should have {wide margins|an even cadence} and {few|no needless} {adornments|adjectives}.`,
    example: `There is no {need to hurry|hurry}; {a good|the right} #decision {will keep|can wait} until {Monday|next week}.
      {Perhaps|If it suits,} we might {return to|revisit} the {matter|question} in the {spring|autumn}.
      A {small|modest} {adjustment|change} {seems|appears} to be all that is {called for|required}.
      {The matter|The question} {merits|deserves} a {quieter|longer} {look|conversation}, {perhaps|possibly} {over lunch|after the holidays}.
      We have {taken the liberty of|gone as far as} {preparing|drafting} {two|a few} {alternatives|possibilities} for {consideration|review}.
      On {reflection|balance}, the {plainer|simpler} {arrangement|design} has {much|a good deal} to {recommend|commend} it.
      {It may be|It would be} {as well|prudent} to {let|have} {the family|the trustees} {hear|know} of this {first|beforehand}.`,
  },
  confident: {
    guidance: `We {make|give} a {clear|definite} recommendation and {stand behind|own} {our reasoning|it}.
      We {write|speak} in {statements|plain declarations}, and {drop|cut} the {maybes|apologies}.
      {Asked|When asked} what we {think|would do}, we {answer|say}.
      {Active|Plain} verbs {carry|drive} {our sentences|the message}, and {“perhaps”|“sort of”} {rarely|seldom} {appears|survives}.
      We {make|state} {a point|our case} once and {trust it to stand|move on}.
      {Being sure|Assurance} {allows|frees} us to {admit|say} {simply|calmly} what {we do not know|is uncertain}.
      We {narrow|cut} {a long menu|ten possibilities} to {one or two|a short list}, and {say|explain} why.`,
    example: `{Of the two|Between these}, we would {take|choose} the {second|first}, and {here is|this is} why.
      We have {seen|met} this {question|kind of question} before, and we know {where|how} to #start.
      Our {advice|view} is to {go ahead|proceed}, for {two|three} {reasons|good reasons}.
      {The plan|The reasoning} {stands|holds}, and {this week’s|today’s} {news|headline} gives no {reason|cause} to {revisit|alter} it.
      {We know|We can see} what {comes|happens} next: {two forms|one call}, then {a decision|a review}.
      {Go|Proceed} with the {shorter|simpler} {term|option}. The {case|argument} for it is {strong|sound}.
      {Yes|Certainly}, we can {take that on|answer that}, and {here is|this is} {our approach|the method}.`,
  },
  composed: {
    guidance: `Our {tone|voice} stays {level|even}, {whatever|no matter what} the {markets are|news is} doing.
      We {avoid|do without} {alarms|urgent words}, and {give|offer} {context|perspective} instead.
      The {louder|wilder} the {day|news}, the {quieter|slower} our {sentences|writing}.
      We let {a day|an hour} {go by|pass} before {commenting on|writing about} {a scare|a sudden event}.
      {Capital letters|Exclamation marks} and {countdowns|dire warnings} have no {place|home} in {our messages|what we send}.
      {Good news|A fine quarter} and {bad|its opposite} {arrive|are delivered} in {the same|one} {steady|level} voice.
      We {begin|open} with {proportion|scale}: how {large|unusual} is this, {really|in fact}?`,
    example: `It has been a {noisy|loud} {week|month}, so let’s {look at|check} what has {really|actually} changed.
      {Nothing|None of this} {needs|has} to be {decided|done} {today|this afternoon}, so let’s {read|think} first.
      {This|That} is {unwelcome|unsettling} news, and we can {consider|take} it {calmly|one part at a time}.
      {Prices|Markets} {moved|swung} {sharply|a good deal} {today|this week}, as they {sometimes|occasionally} do.
      The {deadline|due date} is {close|near}, but {the steps are few|there is time enough} if we {begin|start} {tomorrow|on Monday}.
      Before {deciding|doing anything}, let’s {reread|revisit} {the plan|our notes} together.
      {A form|One page} {went astray|was missed}. It is {a nuisance|an inconvenience}, and {a fixable one|easily put right}.`,
  },
  knowledgeable: {
    guidance: `We {know|learn} the {details|fine print}, and {share|mention} only what bears on the {decision|question} {at hand|in front of us}.
      {Depth|Knowledge} shows in the {example|detail} we {choose|pick}, not in the {length|vocabulary}.
      We {explain|give} the {reason|history} behind a rule {along with|as well as} the rule.
      We {answer|address} the question {asked|at hand}, then {flag|raise} the one {behind it|that usually follows}.
      {A technical|The proper} {term|name} {appears|is given} once, {beside|along with} its {everyday|plain} {meaning|sense}.
      We {note|point out} when a {rule|limit} {last changed|was revised}, since {old|stale} {advice|information} {lingers|dies hard}.
      {Edge cases|Exceptions} {interest|fascinate} us, but {they go|they belong} {in a footnote|at the end}.`,
    example: `{That|This} rule has an exception, and it {may|might} {apply to|matter for} you.
      {Two|Several} {deadlines|rules} {overlap|meet} here, and the {earlier|stricter} one {governs|is the one to watch}.
      People {often|commonly} {confuse|mix up} these two {accounts|forms}, so here is {the difference|how they differ}.
      {That|This} {limit|threshold} is {adjusted|reset} {most years|from time to time}, so {last year’s|an older} {figure|number} may {mislead|be wrong}.
      {State|Local} and federal {rules|treatment} {can differ|may diverge} {here|on this}, so we {read|check} both.
      The {summary|brochure} says one thing, but the {plan document|contract} is what {governs|counts}.
      {There is|We know of} a {lesser-known|little-used} {provision|method} {for|covering} {cases|situations} like this, with {conditions|strings} attached.`,
  },
};
