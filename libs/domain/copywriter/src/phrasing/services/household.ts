import type { ServiceWording } from './wording';

export const HOUSEHOLD_SERVICES: Record<string, ServiceWording> = {
  cash_flow: {
    practice: 'cash flow planning',
    topic: '{cash flow|everyday spending|budgeting|household budgets|monthly spending}',
    theme: /\b(cash flow|budget\w*|spending|debt|paychecks?)\b/i,
    taglines: `t:{Good order|A steady hand}, month {by|after} month
      t:A {well-kept|well-run|well-ordered} {household|home|ledger}
      t:{Thrift|Care} in {everyday|daily} {things|matters}
      m:Every dollar, {accounted for|in view}
      m:{Spend|Save|Earn, spend and save} {on purpose|by design|with intent}
      m:{The month|Each payday|Cash flow}, {mapped|planned ahead|made visible}
      p:Give every {paycheck|dollar} a job
      p:{Budgets|A budget|Spending plans} with room for {pizza|dessert|fun}
      p:{Less|No more} {month-end|payday} {suspense|drama}`,
    headlines: `m:What comes in, what goes out, what comes next
      m:{See|Trace} where {the money|each paycheck} goes, then {direct|steer} it
      m:A {monthly|spending} {plan|routine} {built|made} for {real life|uneven months}
      p:{Ever|Do you ever} wonder where it all {goes|went}? So do we.
      p:{A budget|A spending plan|Money tracking} without the {guilt trip|scolding|sad sandwiches}
      p:{Payday|The paycheck} was {just|only} {here|last week}. Let’s {solve the case|investigate}.`,
    hope: `people {know|can see} where their money {goes|is going} and {choose|have a say in} where it goes next
      the end of the month {holds|brings} {no|few} {surprises|mysteries}
      {spending|a budget} {reflects|matches} what people {care about|value} most
      {a car repair|a broken furnace} is {an annoyance|a nuisance} and {nothing more|not a crisis}
      {couples|partners} {go over|review} the {bills|month} {as teammates|without a quarrel}
      {saving|putting something by} {happens|takes place} {by habit|quietly} {each|every} {month|payday}
      {people|households} {enjoy|savor} a {treat|splurge} {without guilt|with a clear conscience}`,
    question: `Where does {it all|the money} go {each|every} month?
      Why does it {feel|seem} {tight|so tight} on a {decent|good} {income|salary}?
      How {big|large} should {our|my} emergency {fund|cushion} be?
      How {do|can} {I|we} {budget|plan} when {income|pay} {is uneven|changes every month}?
      Which {debt|loan} {do|should} {we|I} {tackle|pay off} first?`,
    description: `We {map|chart} what {comes in|you earn} and what {goes out|you spend}, so that {spending and saving|everyday choices} can {follow|reflect} your priorities.
      {Bills|Fixed costs}, {debts|loan payments} and {savings|goals} all {draw on|compete for} the same {income|paycheck}, and we help you {set the order|divide it up}.
      We {look for|work toward} a {monthly|simple} {routine|rhythm} that {survives|allows for} {real life|surprises}.
      {Yearly|Irregular} {bills|costs} such as {repairs|premiums} {upset|wreck} many budgets, so we help {spread|plan for} them {ahead of time|across the months}.
      A few months of {real|actual} {statements|spending} {say|show} more than {memory|a guess}, and we {read|review} them without {judgment|blame}.
      We help {decide|settle} how {large|big} a {cushion|reserve} to {keep|hold}, and how to {build|fund} it.
      {A raise|A bonus} {frees|releases} money that {soon|easily} {vanishes|disappears}, so we help {assign|give} it a {purpose|job} {first|early}.`,
  },
  education: {
    practice: 'education planning',
    topic: '{college costs|education costs|saving for college|tuition|paying for school}',
    theme: /\b(college|tuition|529|student loans?)\b/i,
    taglines: `t:For the {next generation’s|children’s} start in life
      t:{An education|A good start}, {provided for|planned} {with care|in good time}
      t:{Patient|Steady} {saving|preparation} for {bright|young} minds
      m:{Tuition|College}, {mapped out|year by year}
      m:From {crib|kindergarten|first grade} to {campus|commencement|college}
      m:{School|Degree} {costs|math}, {in view|worked out}
      p:They grow fast. Plan {early|ahead}.
      p:First {crayons|finger paint|recess}, then {campus|finals|dorm rooms}
      p:{Big|Tall} {dreams|plans}, {small|little} {backpacks|sneakers}`,
    headlines: `m:College costs, {mapped|laid out} year by year
      m:{What|How much} {school|college} {may|might} cost, and {who pays what|how to share it}
      m:{Fit|Work} {tuition|college} into the {rest of the|whole} plan
      p:{Kids|They} grow fast. Let’s talk tuition.
      p:{College|Move-in day} is {closer|nearer} than it {looks|seems}
      p:{Sticker shock|Tuition jitters|College math}? Let’s {take it apart|do it together|start small}.`,
    hope: `{paying for|the cost of} {college|an education} is {planned|thought about} {years ahead|early} and {discussed|talked about} openly
      an acceptance letter {brings|is met with} more {joy|pride} than {arithmetic|worry}
      {students|children} and parents {choose|pick} a school {knowing|understanding} what it costs
      {graduates|young people} {start|begin} {adult|working} life {understanding|knowing} what they {owe|borrowed}
      {parents|families} need not {choose|pick} {blindly|in the dark} between {tuition|a child’s degree} and their own {future|later years}
      {an aid|a financial aid} {letter|offer} is {easy|simple} to {read|compare}
      the {money|cost} {talk|conversation} {comes|happens} before the {campus tour|applications}`,
    question: `How much should we {save|set aside} for {college|tuition}?
      Can we {help with|pay for} {school|college} and still {retire|save for ourselves}?
      Is a 529 {plan|account} {right|the right home} for {us|this money}?
      How much {borrowing|debt} is {too much|reasonable} for {one degree|this school}?
      {The kids are|Our oldest is} {already|nearly} in high school. {Is it too late|Where do we start}?`,
    description: `We help you {estimate|work out} what {school|college} {may|might} cost and how {saving|paying} for it {fits with|affects} your other {goals|plans}.
      {Savings plans|Savings}, {aid|scholarships} and {loans|borrowing} can each {play a part|cover a share}, and we help you {compare|balance} them.
      We help {parents|families} {settle|decide} how much of {tuition|the bill} to {take on|cover}, and {when|how} to #start.
      {A school’s|The} {listed|published} price and what a family {pays|is asked for} {can differ|often differ}, and we help you {read|compare} the {offers|letters}.
      Whose name {is on|goes on} {an account|the savings} can {affect|matter for} {aid|taxes}, so we {go over|explain} the {choices|account types} {first|early}.
      {Grandparents|Relatives} {often|sometimes} {want|wish} to {help|chip in}, and we {look at|consider} {ways|how} to {fit that in|arrange it}.
      With {more than one child|several children}, {bills|costs} can {overlap|stack up}, so we {put|lay} them on {a timeline|one calendar}.`,
  },
  insurance: {
    practice: 'insurance planning',
    topic: '{insurance|insurance coverage|insurance policies|insurance needs}',
    theme: /\b(insurance|coverage|policy|policies|disability)\b/i,
    taglines: `t:{Prepared|Planning} for {what may come|the unexpected}
      t:{Forethought|Provision} for {life’s|the} {harder|uncertain} {days|turns}
      t:For {those|the people} who {depend|rely} on {one another|each other}
      m:Coverage, {explained|line by line}
      m:{Find|See} the {gaps|gap} {first|early}
      m:{Risks|What-ifs}, {named|listed} and {weighed|sized}
      p:We {like|enjoy} {reading |}the fine print
      p:{Umbrellas|Raincoats}, {before|ahead of} the {storm|bad day}
      p:{What if|And then what}? {Good|Great|Fair} question.`,
    headlines: `m:Know what is covered, and what is {not|missing}
      m:{Match|Fit} the {coverage|policy} to the {need|risk}
      m:{Every|Each} policy, {read|reviewed} {against|in light of} {today’s life|real needs}
      p:{Someone|Somebody} has to read the fine print. We volunteer.
      p:That policy in the {drawer|closet}? Let’s {see|find out} what it {says|does}.
      p:Let’s {play|talk through|do} “what if” {on a sunny day|while all is well|over coffee}`,
    hope: `families {know|understand} what their {coverage|insurance} does before they {need it|have to use it}
      insurance is {chosen|bought} for {a reason|a need} that its owner can {name|explain}
      {a bad|the worst} day {finds|meets} a family {already prepared|with its papers in order}
      {an illness|an accident} is {a sorrow|a hardship} without {also being|becoming} a {money|financial} {crisis|emergency}
      no {household|family} pays for {coverage|a policy} it {does not need|has outgrown}
      {a policy|the fine print} is {read|understood} {on the day it is bought|before it is signed}
      {talking|thinking} about {the worst|misfortune} is {treated as|seen as} {an act of love|plain good sense}`,
    question: `Do I have {too little|the right} {coverage|insurance}?
      How would my family {manage|cope} without my {income|paycheck}?
      Is the {coverage|insurance} I {get|have} {at|through} work {enough|sufficient}?
      {Do|Should} {we|I} {still need|keep} this {old |}policy?
      What {happens|do we live on|do we do} if I can’t work for {a year|months|a long stretch}?`,
    description: `We {review|go over} what your {policies cover|insurance covers}, what {is left out|is missing} and whether {the cost makes sense|it still fits}.
      We #start from what {a household|a family} could not {absorb|afford to lose} {alone|by itself}, and {look at|consider} coverage {from there|in that light}.
      {Policies|Coverage} bought {years ago|long ago} may no longer {fit|suit}, so we {reread|go through} the {terms|details} with you.
      Some {losses|risks} can be {met|paid for} from savings and {others|some} cannot, and we help you {tell|sort} which are which.
      {Premiums|Prices}, {exclusions|limits} and {definitions|terms} {differ|vary} {widely|a good deal}, so we {compare|set out} them {side by side|with care}.
      {Workplace|Employer} {benefits|plans} and {private|personal} policies {can overlap|may leave gaps}, and we {look at|review} them {together|as a set}.
      We {ask|consider} who {depends|relies} on {an income|a paycheck}, for how long, and what {replacing|doing without} it would {take|mean}.`,
  },
};
