import type { ToneWording } from './wording';

export const PLAIN_TONES: Record<string, ToneWording> = {
  direct: {
    guidance: `{Put|Give} the {answer|main point} first, and {let the explanation follow|explain afterward}.
      {Skip|Cut} the {warm-up|preamble} and {get to the point|say what needs saying}.
      Answer a yes-or-no question with a yes or a no, {then give|followed by} the reason.
      {Make requests|Ask for things} {plainly|outright}, and say when {they are due|a reply is needed}.
      Use the active voice, {so that it is clear|and say} who does what.
      If {a message|a draft} works without its {first|opening} {sentence|paragraph}, {cut it|leave it out}.
      Say it {outright|plainly}, without {hints|euphemisms} or {hedging|padding}.`,
    example: `Start with the {goal|deadline}. {The rest follows from there|Everything else comes second}.
      {Read it|Read every page} before {signing|agreeing to anything}.
      A goal {needs|should have} {a number and a date|a date and a dollar amount}.
      Ask what it costs. Then ask {why|what it is for}.
      {Putting off a decision|Waiting} is {also a decision|a decision too}.
      If {the terms are|an offer is} unclear, {don’t sign yet|ask before signing}.
      First question: what is {this|the} money for?
      {Pick|Choose} one {goal|priority}. {Start|Begin} there.
      If the {numbers|figures} {don’t work|fall short}, change the plan.
      {Set|Pick} a {date|deadline}, and {keep|hold to} it.`,
  },
  simple: {
    guidance: `Keep sentences short, and {swap|trade} jargon for words {anyone|everyone} knows.
      {Put one idea in|Keep to one thought in} {each|every} sentence.
      If a {teenager|newcomer} would {stumble on|trip over} a sentence, rewrite it.
      Spell out {acronyms|abbreviations}, or {leave them out|do without them}.
      Write so that one reading is enough, with no {doubling back|dictionary} {needed|required}.
      {Use|Give} one {good|clear} example {in place of|instead of} {three definitions|a long definition}.
      When two words mean the same thing, {use|choose|pick} the {shorter|plainer} one.
      {Prefer|Choose|Favor} {familiar|everyday} words and {short|brief} paragraphs.
      {Read|Say} it aloud, and {fix|rework} {whatever|anything that} {sounds tangled|is hard to follow}.
      {Cut|Drop|Remove} any {word|detail} the {meaning|point} can {do|survive} without.`,
    example: `Money comes in. Money goes out. A plan {looks at|starts with} {both|what is left}.
      A bond is a loan, and the {buyer|person who buys it} is the lender.
      Some money is for {now|this year}. Some is for {later|much later}.
      A {share|share of stock} is a small {piece|slice} of a company. Its {price|value} can rise or fall.
      Interest is the {price|cost} of {borrowing money|a loan}.
      A budget is {a plan|a simple plan} for {the month’s money|each dollar}.
      Inflation means {the same dollar buys|a dollar buys} less over time.
      A {debt|loan} is {tomorrow’s|future} {income|money}, spent {today|now}.
      Net worth is what {is owned|a person owns} minus what is owed.
      A {goal|target} {needs|has} two {parts|numbers}: how much and {when|by when}.
      An emergency fund is {cash|money} {kept|set aside} for {a bad day|surprises}.
      A {premium|monthly premium} is {the price of|what it costs to have} insurance.
      First, {list|write down} what comes in. Then {do the same for|note} what goes out.`,
  },
  candid: {
    guidance: `{Give|Deliver} {hard|unwelcome} news {kindly|gently} and early, without {burying|disguising} it.
      Mention the {downside|drawbacks} before {anyone has to ask|being asked}.
      {Admit|Own up to} {mistakes|doubts} in plain words.
      Call a guess a guess, and say {what is not known|where the doubt lies}.
      Leave out {flattery|the sugarcoating}, but keep the {kindness|courtesy}.
      Put the {important|uncomfortable} part in the {main text|first paragraph}, {not|never} in {the small print|a footnote}.
      Disagree {openly|directly} and {politely|respectfully}, and give the reason.`,
    example: `{Nobody|No one} knows what {the market|interest rates} will do next year.
      Sometimes the honest answer is “{not yet|it depends}.”
      Not every goal fits in the same budget. {Something may have to wait|Choosing is the hard part}.
      Every {choice|option} has a {downside|drawback}, and {it is worth knowing in advance|it helps to hear it first}.
      A plan is built on {estimates|assumptions}, and some of them will be wrong.
      {Saving|Spending less} is simple to {describe|explain} and hard to do.
      Some money questions have no {perfect|tidy} answer{, only trade-offs|}.
      {This|That} goal {may|might} take longer than {planned|hoped}.
      There’s a {catch|downside}, and {here it is|it’s worth hearing}.
      {Both|Those two} goals {won’t|may not} fit in {one|the same} {budget|year}.`,
  },
  precise: {
    guidance: `{Give|Use} the exact {date or figure|figure}, and {mark|label} an estimate as an estimate.
      Replace “soon” and “a lot” with {dates and amounts|a date and a number}.
      Give {each|every} term {one|a single} {meaning|definition}, and {keep to it|stick to it|use it consistently} {throughout|from page to page}.
      Say whether {an amount|a figure} is {monthly or yearly|before or after tax}.
      Choose {carefully|deliberately} between {“must” and “may.”|“will” and “might.”}
      Call {documents|accounts} by their {full|proper} names, so that there is no {mix-up|confusion}.
      If a {sentence|line} can be {read|taken} two ways, rewrite it until it {can’t|has one meaning}.
      {Name|State} the {unit|period} and the {date|source} {beside|with} {each|every} figure.
      {Use|Keep to} one term for one {thing|idea} {throughout|from start to finish}.`,
    example: `Is that {figure|amount} {monthly or yearly|per month or per year}, and is it before or after tax?
      One basis point is one hundredth of {one|a} percentage point.
      Net worth is {the value of what is owned|total assets}, minus {everything owed|total debts}, on a given date.
      A deduction {reduces|lowers} taxable income. A credit {reduces|lowers} the tax itself.
      “Someday” is not a date. Which {year|month and year}?
      Gross pay is the amount before deductions. {Net|Take-home} pay is {the amount after them|what remains}.
      An estimate is {only as good as|no better than} its assumptions, so {list them|write them down}.
      A {rise|move} from {4 to 5|2 to 3|6 to 7} percent is one percentage point.
      Is that {figure|amount|number} before or after {taxes|tax|fees}?
      {Note|Check} whether the {deadline|date} {applies to|refers to} mailing or {receipt|arrival}.
      This is {an estimate|a projection}, and its assumptions are {listed|stated} {below|beside it}.`,
  },
  practical: {
    guidance: `End {every|each} {message|piece} with something the reader can do {next|this week}.
      {Favor|Choose} {checklists|clear steps} over {theory|essays}.
      Say what to do, {how long it takes|where to start} and when it is due.
      {Include|Provide|Supply} the {form, link or phone number|link or the form|necessary link}, so {nobody|no one} has to {hunt|search} for it.
      Keep {suggestions|each step} small enough to fit into a {busy week|lunch break}.
      {Include|Give} background only {where|when} it changes {what to do|the next step}.
      Point out the {usual|likely} snags and {the way around them|how to get past them}.
      {Tie|Connect|Link} {each|every} {idea|point} to a {real|specific} {task|decision}.
      {Number|List} the steps in the order they {happen|should be done}.
      {Show|Give} a worked example {before|ahead of} the {general rule|principle}.`,
    example: `Start by {finding|gathering} the {latest|most recent} statement for {each|every} account.
      Set aside {ten|twenty} minutes, and have the {passwords|paperwork} {handy|nearby}.
      Write down {three questions|the main question} before {the meeting|making the call}.
      {Schedule|Set up} the transfer for {the day after payday|the first of the month}, so {that |}{there is nothing to remember|it happens automatically|it does not get missed}.
      Put {renewal dates|the deadline} on the calendar, with a reminder {a week|two weeks} {ahead|before}.
      When calling {a benefits office|a help line}, ask for the answer in writing.
      Keep important papers in one {folder|place}, and tell {one trusted person|someone} where.
      {Pick|Choose} one {account|bill} and {review|look over|check} it {tonight|this weekend|today}.
      {Take|Snap} a {photo|picture} of the {signed|completed} form before {mailing|sending} it.
      {List|Jot down} {every|each} {subscription|automatic payment}, and {cancel|drop} {the unused ones|any that go unused}.
      {Check|Confirm} the beneficiary on {one|each} account {this week|this month}.
      {Do|Tackle} the {five-minute|shortest|quickest} {task|job} first.`,
  },
  organized: {
    guidance: `Put things in order, with {headings|lists} that show {what comes next|who does what}.
      Give {every|each} {document|message} the same {structure|shape}, so that things are easy to find.
      {Put|Give} the summary first, the details second and the {next steps|dates} last.
      Put a name and a {date|deadline} beside {each|every} task.
      Keep related points together, under a {plain|clear} heading.
      {Open|Begin} a long {document|piece} with an outline, and {close|end} it with a recap.
      Number the steps {when|whenever} their order matters.`,
    example: `First the goals, then the {numbers|facts}, then the {plan|next steps}.
      There are three {questions|things to know}: what comes in, what goes out and what is left.
      Sort the list into three parts: {now, soon and later|this week, this year and someday}.
      Step one: gather the {statements|paperwork}. Step two: {list the questions|note what is missing}.
      One folder for {taxes|tax papers}, one for insurance and one for {accounts|everything else}.
      {Every|Each} task needs {two things|just two things}: a name and a date.
      A good agenda has three parts: what has changed, what {needs deciding|to decide} and what comes next.
      {Three|Two} items are {open|left}, {listed|sorted} by {due date|deadline}.
      One folder is for {taxes|tax forms}, and {another|a second} is for {insurance|policies}.
      Here is what is {done|finished} and what {comes next|remains}.`,
  },
  focused: {
    guidance: `Make one point in {each|every} {message|piece}, and {save the rest for later|let the rest wait}.
      {Leave out|Trim} whatever is interesting but {beside the point|not needed today}.
      Give {tangents|side issues} a {note|message} of their own{, on another day|}.
      Decide what a {piece|message} is for before {writing a word|starting to write}.
      Ask for one thing {per email|at a time}.
      {Stick|Keep} to a few {subjects|themes}, and let {passing fads|the others} go by.
      {Name|State} the main idea in the {heading|first line}, and {keep to it|stay with it}.`,
    example: `Which one decision matters most {this month|right now|this year}?
      One {goal|question} at a time. The {rest|others} can wait.
      Of everything on the list, what has {a deadline|to come first}?
      Finish the first {step|task} before {starting on|worrying about} the {second|fifth}.
      The {main|real} question is what the money is for. {Start there|Everything else follows}.
      Not every headline {needs|calls for} a {response|decision}.
      {Pick|Choose} the {one thing|goal} that matters most, and {begin there|give it a date}.
      {Today|This meeting} is about one {decision|question}.
      That can wait. {This|The deadline} {can’t|won’t}.
      Which {goal|question} matters most {this year|right now}?`,
  },
};
