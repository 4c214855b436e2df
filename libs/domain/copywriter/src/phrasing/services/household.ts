import type { ServiceWording } from './wording';

export const HOUSEHOLD_SERVICES: Record<string, ServiceWording> = {
  cash_flow: {
    practice: 'cash flow planning',
    topic: 'cash flow',
    theme: /\b(cash[- ]flow|budget\w*|spending|debts?)\b/i,
    taglines: `t:{Steady|Good} habits, month {by|after} month
      t:A {steady|thoughtful} approach to {everyday money|spending and saving}
      t:{Know|See} where the money goes
      m:{Spend and save|Earn, spend and save} {on purpose|with intention}
      m:Cash flow, {in focus|thought through}
      m:A plan for {the year ahead|every month}
      p:Give {every|each} dollar a job
      p:{A budget|A spending plan} with room for {real life|what matters}
      p:A plan for {the good months and the lean ones|every month of the year}`,
    headlines: `t:{Thoughtful|Careful} planning for {everyday money|what comes in and what goes out}
      t:{Long-term plans|The years ahead} {begin|start} with {this month|everyday decisions}
      m:What comes in, what goes out and what {comes next|is left}
      m:{See|Know} where the money goes, then {decide|choose} where it should
      m:A {spending|cash flow} plan {made for|that allows for} real life
      p:Ever wonder where it all {goes|went}?
      p:{A budget|A spending plan} {can|should} have room for {enjoyment|the good things}
      p:{Every|Each} dollar deserves a purpose`,
    hope: `people {know|can see} where their money goes and {choose|decide} where it goes next
      the end of the month {holds|brings} {few|fewer} surprises
      {spending|everyday spending} {reflects|matches} what people {care about|value} most
      {a repair bill|an unexpected expense} is {an annoyance|a nuisance} and {nothing more|not a crisis}
      saving {is a habit|comes naturally} {for more people|at every age}
      people {know|can see} what is coming in, what is going out and what is left`,
    question: `Where does {it all|my money} go {each|every} month?
      How much can I {afford to spend|comfortably spend}?
      How {big|large} should my emergency fund be?
      How do I plan for {irregular|big, occasional} {bills|expenses}?
      How much should I {save|set aside} {each|every} month?`,
    description: `Cash flow planning {looks at|deals with} what comes in, what goes out and what {is left for the future|can be set aside}.
      We {offer|provide} cash flow planning, which is about {matching|lining up} {spending and saving|everyday spending} with what matters most.
      Bills, debts and savings all {draw on|compete for} the same income. Cash flow planning is about {deciding what comes first|setting the order}.
      Where does the money go, and where should it go? Cash flow planning {starts with|addresses} those two questions.
      {Long-term goals|Big plans} are paid for {one month at a time|out of ordinary months}. We help with planning the cash flow behind them.
      Some {costs|expenses} come every month and others {arrive without warning|come once a year}. Cash flow planning {makes room for|takes account of} both.
      Cash flow planning is the everyday side of a financial plan: how much to spend, how much to save and how much to keep {on hand|in reserve}.
      A {full |}year of spending {reveals|shows} patterns that {a single|one} month {can hide|does not}. Cash flow planning {starts from|takes} that {longer|wider} view.
      We {can help|offer help} with cash flow planning, which treats saving as a {decision|priority} {rather than|instead of} an afterthought.
      Bills {seldom|rarely} {wait|hold off} for a convenient {week|moment}. Cash flow planning is about {seeing them coming|getting the timing right}.
      Cash flow planning {gives|assigns} {each|every} {dollar|part of an income} a {purpose|job}, {now or later|whether it is spent or saved}.`,
  },
  education: {
    practice: 'education planning',
    topic: '{education costs|saving for education}',
    theme:
      /\b(college (?:costs?|savings?|funds?|funding|planning|bills?)|(?:for|through) college|tuition|529s?|financial aid|fafsa)\b/i,
    taglines: `t:{For|Planning for} the next generation’s {education|start in life}
      t:{An education|A good start}, planned {with care|in good time}
      t:A {thoughtful|considered} approach to {education costs|paying for school}
      m:{Tuition|Education costs}, {thought through|planned ahead}
      m:From {first grade|kindergarten} to {graduation|commencement}
      m:{A clear view of|Clear thinking about} {tuition|education costs}
      p:{Tuition|Graduation} comes {sooner than expected|quickly}
      p:From the first day of school to {college|graduation}
      p:Do the {homework|math} on {tuition|education costs}`,
    headlines: `t:{Thoughtful|Careful} planning for {an education|the cost of an education}
      t:{An education|A good start in life} is worth {planning|preparing} for
      m:{Education costs|Tuition}, {planned|thought through} {ahead of time|step by step}
      m:What school {may|might} cost, and how to {pay for it|prepare}
      m:{Fit|Work} {tuition|education} into the {rest of the|whole} plan
      p:{Tuition|The first tuition bill} has a way of {sneaking up|arriving early}
      p:Paying for school takes {some|a little} homework{ too|}
      p:{Questions about tuition|Thinking about college costs}? {Start here|We can help}.`,
    hope: `the cost of {college|an education} is planned for {years ahead|early} and {discussed|talked about} openly
      an acceptance letter brings more {joy|pride} than worry
      {students|families} {choose|pick} a school {knowing|understanding} what it costs
      {graduates|young people} {start|begin} {adult|working} life understanding what they {owe|borrowed}
      families can plan for {tuition|an education} and {still save for retirement|their other goals at the same time}
      the {conversation about cost|money conversation} {comes|happens} before the {campus tour|applications go out}`,
    question: `How much should I {save|set aside} for {college|tuition}?
      Can I help {pay for school|with tuition} and still {save for retirement|meet my other goals}?
      {Is a 529 plan right|Does a 529 plan make sense} for my family?
      How much {borrowing|student debt} is {too much|reasonable}?
      When should I start {saving|planning} for {college|tuition}?`,
    description: `Education planning {deals with|looks at} what school {may|might} cost and how to pay for it {alongside|without losing sight of} other goals.
      We {offer|provide} education planning, which is about {preparing|getting ready} for {tuition|the cost of school} before the bills arrive.
      Savings, {aid|scholarships} and loans can each {help pay for|cover part of} an education. Education planning {weighs|considers} {the mix|how much to expect of each}.
      How much should be set aside for school, and where? Education planning {starts with|addresses} questions like {these|those}.
      An education is a {large|major} {cost|expense}, but one that a family can see coming. We help with planning for it.
      {Tuition|Paying for school} has to share a budget with {retirement and everyday life|every other goal}. Education planning is about {finding the balance|deciding its share}.
      Education planning asks what a student will need, when the bills will {come|arrive} and who will pay {them|which part}.
      The {published|sticker} price of a school and {what a family pays|the final bill} can be {quite|very} different. Education planning {tries to estimate|looks at} the {real|likely} {cost|figure}.
      We {can help|offer help} with education planning, whether {the first tuition bill|enrollment} is {years|a decade} {away|off} or {close at hand|coming soon}.
      {Borrowing|A loan} for school {shapes|affects} the years {after it|that follow}. Education planning {weighs|compares} saving {now|today} against {repaying|paying} later.
      Education planning {works out|estimates} what {college|school} may cost, and how much to {set aside|save} along the way.`,
  },
  insurance: {
    practice: 'insurance planning',
    topic: '{insurance|insurance coverage}',
    theme: /\b(insurance|coverage|term life|premiums?)\b/i,
    taglines: `t:{Planning|Preparing} for {what may come|the unexpected}
      t:{Forethought|A plan} for life’s {harder|uncertain} days
      t:A {thoughtful|considered} approach to {insurance|life’s risks}
      m:{Coverage|Insurance}, {thought through|in focus}
      m:{A clear view of|Clear thinking about} {life’s risks|the what-ifs}
      m:{The need|The risk} first. Then the {policy|coverage}.
      p:Find the umbrella before {it rains|the storm}
      p:Insurance questions {welcome|are welcome here}
      p:“What if?” is a {good|fair} question`,
    headlines: `t:{Thoughtful|Careful} planning for {the unexpected|what no one can foresee}
      t:{The time|A good time} to {consider|think about} insurance is before it is needed
      m:{Know|Understand} what is covered and what {is not|isn’t}
      m:{Match|Fit} the {coverage|policy} to the {need|risk}
      m:Insurance {decisions|questions}, {thought through|taken one at a time}
      p:What does that policy in the drawer {actually|really} {say|cover}?
      p:{A sunny|An ordinary} day is a good time to ask “what if?”
      p:Insurance questions? {Just ask|Start here|We can help}.`,
    hope: `{people|families} {know|understand} what their insurance does before they {need it|have to use it}
      insurance is {chosen|bought} for a reason that its owner can {name|explain}
      a {bad|hard} day finds a family {already prepared|with its papers in order}
      {an illness|an accident} doesn’t have to become a financial {crisis|emergency}
      {nobody|no one} pays for coverage they {don’t need|have outgrown}
      {a policy|the fine print} is {read|understood} before {anyone signs|it is needed}`,
    question: `Do I have {enough|the right} {coverage|insurance}?
      How would my family {manage|get by} without me?
      What {does my insurance|do my policies} {actually cover|leave out}?
      Do I still need {this policy|the policies I have}?
      What {happens|would happen} if I {became seriously ill|were sick for a long time}?
      What would my {family|household} {live on|do} if I {couldn’t work|lost my income}?
      Am I paying for {coverage|insurance} I {no longer|don’t} need?`,
    description: `Insurance planning {looks at|considers} which risks can be {managed with savings|absorbed} and which ones call for coverage.
      We {offer|provide} insurance planning, which deals with what could go wrong and {what it would cost|how it would be paid for}.
      What is covered, what is {missing|not} and what is no longer needed? Insurance planning {addresses|deals with} questions like {these|those}.
      {Coverage|A policy} {bought|chosen} years ago may not {fit|suit} life today. Insurance planning asks {whether it still does|what is needed now}.
      Some losses can be {paid for|met} from savings and others cannot. Insurance planning is about {telling them apart|knowing which are which}.
      An illness, an accident or a death can change a financial picture {quickly|overnight}. We help with planning for the insurance side of those risks.
      Insurance planning {weighs|sets} the cost of coverage against the {risk|possible cost} of going without it.
      Policies are {often|usually} {bought|acquired} one at a time and {seldom|rarely} {read|reviewed} {together|side by side}. Insurance planning {looks|checks} for {gaps and overlaps|overlaps and gaps}.
      What would {happen|change} if a {main|key} source of income {stopped|were interrupted}? Insurance planning {begins|starts} with {questions like these|such questions}.
      Insurance is {easiest|simplest} to {think about|consider|discuss} {while|when} nothing is wrong. We {offer|provide} insurance planning for {just that|that very} reason.
      Too little {coverage|insurance} {leaves a gap|is a risk}, and too much is {an expense|a needless cost}. Insurance planning {is about finding|looks for} the {balance|middle ground}.
      Insurance planning {puts|considers} the {need|risk} {first|before anything else} and {asks|then asks} what {kind|type} of {policy|coverage}, if any, {suits|fits|addresses} it.
      {Premiums|Deductibles}, {limits|terms} and exclusions can be {hard|difficult} to {compare|weigh|decipher}. We {can help|offer help} with the {decisions|choices} behind {a policy|the paperwork}.
      {Even|Sometimes even} a {careful|well-made|sound} plan can be {upset|derailed} by one {bad|unlucky} {event|day}. Insurance planning {considers|asks} how {the cost would be covered|to prepare}.
      {A new loan|A major purchase} or a change in {income|responsibilities} can {alter|affect} how much {coverage|insurance} makes sense. Insurance planning {revisits the question|takes a fresh look}.
      Insurance planning {begins|starts} with {an uncomfortable|a hard|a sobering} “what if?” and {works toward|looks for} a {practical|sensible|workable} {answer|response}.`,
  },
};
