import type { ServiceWording } from './wording';

export const CAREER_SERVICES: Record<string, ServiceWording> = {
  business_succession: {
    practice: 'succession planning',
    topic: 'business succession',
    theme:
      /\b(succession|successors?|buy-sell|exit plan\w*|sell(?:ing)? (?:the|a|their|your) (?:business|company|practice)|handover)\b/i,
    taglines: `t:{A life’s work|Years of work}, {handed on|passed on} with care
      t:For the business and {those who follow|its next generation}
      t:A {thoughtful|considered} approach to succession
      m:{Succession|The handover}, {planned ahead|thought through}
      m:Step back {on purpose|with a plan}
      m:A plan for {who comes next|the next owner}
      p:!You built it. {Now what|What’s next}?
      p:{Every|A} good business deserves a next chapter
      p:{Someday|One day}, someone else gets the keys
      t:{Continuity|A future} for what took {years|a lifetime} to build
      m:{Build it|Grow it}. Then {pass it on|hand it on} well.
      p:{Plan|Make} a {graceful|good} exit`,
    headlines: `t:{Thoughtful|Careful} planning for the future of a business{ and its owner|}
      t:{A life’s work|A good business} deserves {an orderly|a well-planned} {succession|handover}
      m:Plan the handover {before it is urgent|while there is time}
      m:Who {takes over|comes next}, when and on what terms
      m:{A plan|Clear thinking} for the business and {its owner|the person behind it}
      p:Who gets the keys {next|someday}?
      p:Every owner {steps back|moves on} {someday|eventually}
      p:{Every|A} good business {deserves|could use} a plan for what comes next`,
    hope: `owners {hand over|step back from} {their businesses|what they built} {with a plan in hand|on terms they chose}
      a good business {outlasts|carries on after} {its founder|the person who started it}
      {leaving|stepping away from} a business gets as much {thought|care} as {starting|building} one
      owners have something to look forward to after the {sale|handover}
      businesses {settle|discuss} who comes next {while all is well|years ahead}
      {a successor|the next owner} takes over {well prepared|ready for the job}`,
    question: `Who {takes over|will run things} when I {step back|retire}?
      Could the business {run|carry on} without me?
      What is my business {really worth|worth to someone else}?
      Should I sell the business or pass it on?
      What will I live on after {the handover|I step back}?
      When should I {start|begin} planning my {exit|departure}?
      How do I {provide for|stay fair to} children who {are not in|don’t work in} the business?
      What {happens|would happen} to my {employees|staff} {when|if} I {leave|sell}?`,
    description: `Succession planning {deals with|is about} who takes over a business, when and on what terms.
      We {offer|provide} business succession planning, which {looks at|considers} what a change of ownership means for {the business and its owner|an owner’s own finances}.
      A business can be sold, {passed to family|handed down} or left in stages. Succession planning is about {choosing among those paths|weighing the choices}.
      Who will run the business next, and what will its owner live on? Succession planning {addresses|deals with} both questions.
      Every owner leaves a business {eventually|someday}. We help with planning for that {day|change}.
      A business is often {both a livelihood and a life’s work|its owner’s largest asset}. Succession planning is about {what becomes of it|how it passes to someone else}.
      {Handing over|Passing on} a business can take years. Succession planning {deals with|sets out} the {decisions|steps} along the way.
      A {sale|handover} {affects|touches} {family|relatives}, {employees|staff} and customers as well as the owner. Succession planning {takes account of|considers} {them all|each of them}.
      Could the business {run|keep going} for {a year|six months} without its owner? Succession planning {often starts|can begin} with that {question|thought}.
      {Building|Running} a business and {leaving|stepping away from} one {take|call for} different {skills|kinds of thinking}. Succession planning {is about|focuses on|addresses} the {second|latter}.
      Succession planning {prepares|helps prepare} the business for {new leadership|its next owner} and the owner for {life afterward|what comes after}.
      An owner {usually|generally|often} has more {options|choices} {years|long} before {an exit|a handover} than {on the eve of|just before} one. Succession planning is about {using|making use of} that time.
      A change of ownership can be planned for years, or arrive {suddenly|without warning}. Succession planning {covers|allows for} both.
      We {can help|offer help} with succession planning, where {questions|matters} of {price|value}, timing and {family|loyalty} {all meet|come together}.
      What a {business|company} is worth to its {founder|owner} and what a buyer {would|might} pay can {differ|be far apart}. Succession planning {addresses|looks at} that gap {early|ahead of time}.
      A {successor|new owner} needs time to {learn|grow into} the {job|role}. Succession planning {builds|works} that time into the {schedule|calendar}.`,
  },
  equity_compensation: {
    practice: 'equity compensation planning',
    topic: '{equity compensation|stock compensation|equity awards}',
    theme:
      /\b(equity (?:comp\w*|awards?|grants?)|(?:company|employer) stock|stock (?:options?|comp\w*|awards?|grants?)|RSUs?|ISOs?|ESPP|vest(?:s|ed|ing)?|10b5-1|IPO)\b/i,
    taglines: `t:{Careful|Considered} thinking about {hard-earned equity|company stock}
      t:A {measured|thoughtful} approach to {equity compensation|company stock}
      t:{Equity|Stock} that was earned deserves {a plan|careful thought}
      m:{Equity|Company stock}, {in focus|thought through}
      m:From {grant|grant date} to {plan|decision}
      m:A plan for {every grant|pay that comes in shares}
      p:Vested. Now what?
      p:{Equity|Stock compensation} questions welcome
      p:{Give those shares|Every share deserves} a {job|purpose}`,
    headlines: `t:{Thoughtful|Careful} planning for {equity compensation|pay that comes in shares}
      t:Hard-earned {equity|stock} deserves {careful thought|a considered plan}
      m:{Company stock|Equity compensation}, one decision at a time
      m:Hold or sell? {Think it through|Weigh the choices} first.
      m:{Grants|Shares}, {dates|deadlines} and taxes, {thought through|considered together}
      p:Paid in {stock|shares}? That comes with {questions|homework}.
      p:{Stock plans are|Equity compensation is} confusing. {Questions are welcome|Just ask}.
      p:That {grant letter|stock plan} {isn’t going to|won’t} {read|explain} itself`,
    hope: `{people|employees} paid in {equity|stock} {understand|know} what they hold
      {a grant letter|an equity award} is as {easy to read|familiar} as a pay stub
      {employees|people} decide about their {shares|company stock} {in good time|well before the deadline}
      a vesting date finds {people|employees} {prepared|with a plan}
      people can {compare|weigh} job offers {knowing|understanding} what the equity means
      the tax on {a stock award|equity compensation} {surprises no one|comes as no surprise}`,
    question: `Should I {hold|keep} my {shares|company stock} or sell?
      What happens to my {equity|grants} if I {leave|change jobs}?
      How will my {equity|stock awards} be taxed?
      How much {company stock|of my employer’s stock} is too much?
      What is my {equity|grant} {really|actually} worth?`,
    description: `Equity compensation planning {deals with|looks at} what a stock award is, how it is taxed and when to hold or sell.
      We help with the decisions that come with {company stock and options|shares and options}, from the grant to the sale.
      Vesting dates, deadlines and taxes all {affect|bear on} what to do with {a stock award|company stock}. Equity compensation planning {looks at|considers} them together.
      When pay and savings {depend on|ride on} one {company|employer}, how much of its stock is enough? {That is a central question of|Questions like that are at the heart of} equity compensation planning.
      Options, restricted stock and purchase plans each have their own rules. Equity compensation planning is about {understanding them before deciding|knowing which ones apply}.
      Being paid in stock {brings|comes with} decisions that a salary doesn’t. We {offer help with|help with} planning for them.
      Equity compensation planning asks how {company stock fits|stock awards fit} with the rest of a {financial life|household’s plans}.
      A {grant|stock award} can look {simple|straightforward} until {a deadline|a tax bill|a job change} {arrives|comes along}. Equity compensation planning is about {looking|thinking} ahead to {that moment|it}.
      We {offer|provide} equity compensation planning for {people|those} {deciding|weighing} what to {keep|hold}, what to sell and when.
      {Shares|Awards} on paper are not {yet |}{money|cash} in the bank. Equity compensation planning {considers|looks at} the {steps|decisions} {in between|that lie between the two}.
      {Believing|Having faith} in an employer and {depending|relying} on its stock are {different|separate} {things|matters}. Equity compensation planning {helps to tell|is about telling} them apart.`,
  },
};
