import type { ServiceWording } from './wording';

export const CAREER_SERVICES: Record<string, ServiceWording> = {
  business_succession: {
    practice: 'succession planning',
    topic: '{business succession|succession|ownership transitions|succession plans}',
    theme: /\b(succession|successors?|buy-sell|exit|buyers?|valuation|handover|next generation)\b/i,
    taglines: `t:{A life’s work|What was built}, {handed on|passed on} with care
      t:So that the {work|business|name} {may continue|carries on|may endure}
      t:{An orderly|A graceful|A worthy} {handover|succession|passing of the keys}
      m:The {next owner|handover}, planned {early|ahead}
      m:{Exit|Step back|Hand over} {by design|on purpose|with a plan}
      m:{Owner|Founder} today. {Options|Choices} for {tomorrow|later}.
      p:You built it. Now what?
      p:{Every|A} good business {needs|deserves} a sequel
      p:{Pass on|Hand over} the {baton|keys|business}, not the headaches`,
    headlines: `m:Plan the handover {before it is urgent|while there is time}
      m:Who {takes over|comes next}, {when|how soon} and {on what terms|at what price}
      m:Prepare the {business|company}, and its {owner|founder}, for {what’s next|the handover}
      p:Who gets the keys {next|someday}? Let’s talk about it.
      p:{Even|Yes, even} the {boss|founder} gets to {clock out|go home} {someday|eventually}
      p:{Could|Would} the {shop|place} {survive|manage through} {a long vacation|a month off}? Let’s {see|talk}.`,
    hope: `owners {hand over|step back from} {a life’s work|what they built} {with a plan in hand|on terms they chose}
      {a good|a sound} business {outlasts|carries on after} {its founder|the person who started it}
      {leaving|stepping away from} a company is {planned|prepared} as {carefully|thoughtfully} as {starting|building} it
      {employees|staff} and {customers|neighbors} {hardly feel|barely notice} a change of {owner|hands}
      {founders|owners} have {something|a life} to {retire to|go on to} {after|beyond} the {sale|handover}
      {family firms|family businesses} {settle|discuss} who comes next {while all is well|years ahead}
      {a successor|the next owner} {takes|receives} the {keys|reins} {well prepared|by choice}`,
    question: `Who {takes over|runs things} when I {step back|stop}?
      {Could|Would} the {business|company} {run|carry on} without me?
      What is {the business|my company} {really|actually} worth{ to a buyer| without me|}?
      What if {only one|just one} of {my|the} {kids|children} wants {it|the business}?
      {Would|Could} {a sale|selling} {fund|pay for} {my retirement|our retirement}?`,
    description: `We help you #weigh who {takes over|comes next}, {when and on what terms|on what terms and when}, and what {that|the change} means for your own {finances|income}.
      A {sale|buyout}, a family {transfer|handover} and a {gradual|slow} exit each {ask|demand} something different, and we help you compare them.
      {A business|A company} is {often|for many owners} both {income|a livelihood} and {identity|a life’s work}, so we plan for {the owner|the person} as well as the {deal|transfer}.
      {Much|Most} of an owner’s {wealth|net worth} {can sit|may be tied up} in the {company|business}, and we help {estimate|work out} what {a sale|a transfer} {must|would need to} {provide|bring}.
      {Illness|An accident} can {force|bring on} a {handover|change}, so we {raise|ask about} the {unplanned|sudden} case {too|as well}.
      {Children|Relatives} who work in the {business|company} and those who do not {see|view} it differently, and we help {open|start} that {conversation|discussion}.
      {Readying|Preparing} {a successor|a company for sale} {takes|can take} years, and we help {lay out|draft} {a timetable|the stages}.`,
  },
  equity_compensation: {
    practice: 'equity compensation planning',
    topic: '{equity compensation|equity pay|company stock|stock awards|equity grants}',
    theme: /\b(equity|stock|RSUs?|ISOs?|vest\w*|grants?|exercise|10b5-1|IPO)\b/i,
    taglines: `t:{Careful|Considered} thinking {about|for} hard-earned equity
      t:{Patient|Sober} {counsel|judgment} for {hard-won|hard-earned} {equity|stock}
      t:{A share|A stake} {earned|worked for}, {and understood|wisely weighed}
      m:Equity, {decoded|thought through|in plain numbers}
      m:{Grant|Vest}. {Plan|Weigh}. {Decide|Act}.
      m:{Every|Each} {grant|vest}, {on one timeline|with a plan}
      p:{Vested|Granted}. Now what?
      p:{Alphabet soup|RSU soup|Grant-speak}, {translated|decoded|explained}
      p:{Cliffs|Vesting cliffs} are {less scary|easier} with {company|a map}`,
    headlines: `m:{Your|Company} equity, one decision at a time
      m:{Hold, sell or exercise|Hold or sell}? {See|Compare} each {path|choice} {first|in numbers}.
      m:{Grants|Awards}, {dates|windows} and taxes {on one page|in one plan}
      m:{A plan|A decision} {ready|in place} before the {window opens|next vest}
      p:You have options. Let’s talk them {through|over}.
      p:Stock plans are confusing. We {like|enjoy} that kind of puzzle.
      p:That {grant letter|stock portal} {isn’t going to|won’t} {read|explain} itself`,
    hope: `{everyone|anyone} paid in {equity|stock} {understands|knows} what they hold before a deadline {decides for them|arrives}
      {a grant letter|an equity award} is as {readable|familiar} as a pay stub
      {employees|people} {make|reach} their own #decisions about {their shares|company stock}, {in good time|well before the deadline}
      {a vesting date|a trading window} {finds|meets} {people|employees} {prepared|with a plan}
      {job offers|pay packages} are {compared|weighed} with the {equity|stock} {understood|properly counted}
      {loyalty to|belief in} {an employer|a company} and {a household’s|a family’s} {finances|savings} are {weighed|considered} separately
      the tax on {a grant|an exercise} {surprises|startles} {nobody|no one}`,
    question: `Should I {hold|keep} my {shares|company stock} or sell{ some|}?
      What {happens to|becomes of} my {options|grants} if I {leave|change jobs}?
      {When|How soon} should I exercise, and what {would|might} {it cost|the tax be}?
      How much of {my savings|what I own} {should|can} {sit|stay} in {one stock|my employer’s shares}?
      What is {this offer|the equity in this offer|my grant} {really|actually} worth?`,
    description: `We help you {understand|make sense of} your grants and #weigh when to {exercise, hold or sell|hold and when to sell}.
      {Vesting dates|Grants}, {trading windows|deadlines} and taxes {interact|affect one another}, and we put them on one {calendar|page}.
      When {salary|a paycheck} and savings {depend on|ride on} one {company|employer}, we help you {decide|judge} how much of that is {comfortable|enough}.
      {Options|Stock options}, {restricted units|restricted stock} and purchase plans are {each |}{taxed|treated} differently, and we {explain|sort out} {which is which|what applies}.
      {Leaving|Changing} a job can {start|trigger} a {short|tight} {clock|deadline} on {options|awards}, so we {read|check} the {terms|plan} {early|beforehand}.
      {Deciding|Settling} {ahead|in advance} how much to sell {takes|can take} some {heat|emotion} out of {each window|the day itself}, and we help {draft|write} that {rule|plan}.`,
  },
};
