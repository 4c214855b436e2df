import type { ServiceWording } from './wording';

export const WEALTH_SERVICES: Record<string, ServiceWording> = {
  retirement: {
    practice: 'retirement planning',
    topic: '{retirement|retirement income|retirement savings|life after work}',
    theme: /\b(retire\w*|pensions?|social security|401\(?k|medicare)/i,
    taglines: `t:{A lifetime of work|A long career} deserves a careful plan
      t:A {steady|careful} {hand|approach} {for|to} retirement
      t:For the {years|seasons|days} {after work|that were worked for|still to come}
      t:{Toward|Preparing for} a {well-considered|thoughtful} {retirement|next chapter}
      m:Retirement, {worked out|in writing|thought through}
      m:From {paycheck|salary|career} to {plan|what’s next}
      m:{The date|The income|The timing}, {thought through|mapped out|on paper}
      p:{Here’s to|Plan for} {longer|seven-day} weekends
      p:{Goodbye|So long}, {commute|alarm clock}. Hello, {garden|grandkids}.
      p:{What’s|So what’s} {after|next after} the {farewell cake|office party}?`,
    headlines: `m:Retirement, {worked out|planned|mapped out} {step by step|one decision at a time}
      m:{When|How} to {stop|leave} {work|the job}, and {what to live on|what comes after}
      m:{Turn|Translate} {a career’s|years of} {saving|savings} into {an income|a spending} plan
      p:So, what will you do with your {Mondays|Tuesdays|weekdays}?
      p:{Ready to|Shall we} talk about life after {work|the last paycheck}?
      p:{“Someday”|“One day”} {deserves|could use} {a circle|a place} on the {calendar|fridge}`,
    hope: `{nobody|no one} has to {guess|wonder} whether they can {afford to retire|stop working}
      the {last|final} day of work {arrives|comes} with {a plan in hand|the big questions answered}
      people {look forward to|walk into} retirement {knowing|having seen} {how it is paid for|the numbers}
      {leaving|stepping back from} work is {a choice|a decision} {made|taken} {with open eyes|calmly}
      {retirees|older people} think about {living|their days} more than about {statements|paperwork}
      {couples|partners} {reach|enter} retirement with {the same|a shared} {picture|idea} {in mind|of it}
      {the years|the decades} after {work|a career} {can be planned|may be imagined} as {eagerly|carefully} as {a first job|a wedding}`,
    question: `When {can|could} I {afford to |}{retire|stop working}?
      {Will|Would} my savings {be enough|stretch far enough}?
      What {would|might} I {live on|do for income} once the {paychecks|wages} {stop|end}?
      {When|At what age} should I {claim|start} {Social Security|my benefits}?
      How much {can|could} we {spend|draw} {each month|in a year}?
      Which {account|savings} {do|should} we {tap|use} first?
      What if I {went|tried going|worked} part-time {first|for a few years|instead}?`,
    description: `We help you #weigh when to {retire|stop working}, what {life|those years} {may|might} cost and {where the income comes from|how to pay for it}.
      {Leaving work|Retiring} {raises|brings} questions {of|about} timing, {spending and income|income and spending}, and we {take|consider} them {together|in turn}.
      The {move|shift} from {a paycheck|earning} to {drawing on|living on} savings is a {large|big} one, and we help you {rehearse|map} it.
      {Social Security|Benefits}, {savings|accounts} and {health costs|health coverage} each have their own {calendar|dates}, and we {line them up|look at them side by side}.
      We {sketch|estimate} the cost of {a year|a month} {of retired life|in retirement}, then {look at|trace} which {sources of income|accounts} {could|might} {cover|fund} it.
      {A long life|Rising prices} or {an early exit|a health scare} can {test|strain} any retirement, so we {talk|think} through {each|the what-ifs} {beforehand|in advance}.
      {Some|Many} people {stop work|retire} {all at once|on a set date} and others {ease out|taper off}, and we help you {compare|picture} {both|each path}.
      The {order|sequence} in which {accounts|savings} are {drawn on|used} {affects|bears on} {taxes|the tax bill}, and we help you {choose|settle on} one.`,
  },
  investment: {
    practice: 'investment management',
    topic: '{investing|investments|portfolios|investment strategy}',
    theme: /\b(portfolios?|invest\w*|rebalanc\w*|index funds?)\b/i,
    taglines: `t:Investing with {patience|care} and {purpose|perspective}
      t:{Patient|Measured} {investing|capital}, {clear|settled} {purpose|aims}
      t:{Investing|Portfolios} with {an eye to|regard for} {the long term|the years ahead}
      m:A reason {behind|for} every {holding|investment}
      m:{Purpose|Goals|The plan} first. {Portfolio|Holdings|Investments} second.
      m:{Risk|Cost and risk|Every holding}, {understood|in plain view|explained}
      p:{Get to know|Make friends with} {what you own|your portfolio}
      p:{Investing|Portfolios}, {translated|with subtitles|in human terms}
      p:More {living|weekends|sleep}, less {ticker-watching|chart-staring|refreshing}`,
    headlines: `m:Investments {chosen|held} for a reason {you can name|that is easy to state}
      m:{Know|See} what {each|every} {holding|fund} is {there for|meant to do}
      m:A {portfolio|mix} that {starts|begins} {from|with} {the goal|the purpose}
      p:Investing, {minus|without} the {mystery|smoke and mirrors}
      p:What’s {actually|really} in {that|the old} {account|portfolio}? Let’s {look|find out}.
      p:{Markets|Headlines} are {noisy|loud}. {We’re|This place is} {quieter|calmer}.`,
    hope: `people {understand|know} what they {own|hold} and why{ they own it| it is there|}
      {a falling|a rough} market {sends|turns} people to their plan {instead of|rather than} {the news|their phones}
      investing is {explained|discussed} in {words|terms} that {anyone|a newcomer} can follow
      {investors|savers} {judge|measure} {a portfolio|their holdings} by their own {goals|needs} and not {a neighbor’s|the day’s headlines}
      {risk|the chance of loss} is {discussed|understood} {before|well before} it {arrives|is felt}
      {a statement|an account report} can be {read|opened} {without a glossary|in five minutes}
      {patience|a long view} is {more common|more admired} than {a hot tip|a lucky hunch}`,
    question: `What do I {actually|really} own, and why?
      {Am I taking|Is this} {too much|the right amount of} risk?
      {Does|Would} {this|my} {mix|portfolio} still {make sense|fit} {for me|at my age}?
      {Should|Must} I {do|change} {anything|something} when {markets|prices} {fall|drop}?
      What {am I|are we} {paying|being charged} for {these funds|all this}, {in total|all told}?
      {I have|We have} {five|four} {old |}accounts. Do they {add up to|amount to} a {plan|strategy}?`,
    description: `We {match|fit} {a portfolio|an investment mix} to your {goals|plans}, your {timing|time frame} and the risk you {can live with|are willing to take}.
      {A|Any} portfolio should {reflect|follow from} what the money is for, {so|and so} we #start with {purpose|goals} and {tolerance|appetite} for risk.
      We {explain|discuss} what {each|every} holding is {meant|there} to do, what it costs and {how it might disappoint|what could go wrong}.
      {Time|Timing}, temperament and {taxes|costs} all {bear on|shape} how to invest, and we {weigh|consider} the three together.
      {Accounts|Holdings} {collected|opened} over {the years|a career} {often|can} {overlap|duplicate one another}, so we {view|read} them as {a whole|one portfolio}.
      {Money|Cash} needed {soon|next year} and money for {decades|years} ahead {call for|need} different {handling|treatment}, and we help {sort|tell} which is which.
      We {talk|think} through how {a decline|a bad year} {would|might} {feel|look} before {choosing|settling on} {a mix|an allocation}.
      {A portfolio|Any mix} {drifts|shifts} as {prices|markets} move and {lives|needs} change, so it {calls for|deserves} {a regular|a periodic} {look|review}.`,
  },
  tax: {
    practice: 'tax planning',
    topic: '{taxes|tax planning|tax matters|tax strategy}',
    theme: /\b(tax\w*|AMT|roth)\b/i,
    taglines: `t:{Forethought|Foresight} in every season
      t:{Prudent|Timely} {thought|attention}, {well before|long before} {April|the deadline}
      t:{Every|Each} {decision|step}, with {taxes|the tax} {considered|in mind}
      m:{Think|Plan} ahead of {April|the tax bill}
      m:{See|Know|Count} the tax {first|before deciding|in advance}
      m:{Twelve months|A full year|Four seasons} of tax {thinking|planning|attention}
      p:Taxes, {minus|without} the {dread|April scramble}
      p:We {actually|really} {like|enjoy} {tax talk|the tax code}
      p:{Make|Let’s make} {April|tax time} {boring|dull}`,
    headlines: `m:Tax #decisions, made {ahead of time|before the deadline}
      m:{See|Understand} the tax {effect|side} {before the decision|while there is time}
      m:{A tax|One tax} {plan|calendar} for {this year and the next|the whole year}
      p:Let’s talk taxes {long |well |}before April does
      p:{Tax season|April} {called|is coming}. Let’s {be ready|get ahead of it}.
      p:{Bring|Hand over} the {shoebox|receipts}. We {don’t flinch|won’t judge}.`,
    hope: `taxes are {planned for|considered} {ahead of time|in advance}, {not|rather than} {discovered|met} in April
      a tax bill is {something|a number} people {saw coming|expected|understand}
      {nobody|no one} {learns|finds out} the tax {cost|price} of a #decision {after making it|too late}
      {filing|tax} {season|time} {confirms|records} what {a household|a family} {already knew|had planned}
      {people|families} can {read|follow} their own {tax forms|filings} {line by line|without dread}
      the {tax code|tax law} {feels|seems} less like {weather|a trap} and more like {a map|a timetable}
      {big|major} {choices|moves} are {weighed|compared} {after tax|with the tax included}`,
    question: `What {would|could} this {mean for|do to} my {taxes|tax bill}?
      Is there {anything|something} I should do before {December ends|the year is out}?
      Why did {I|we} owe so much {this year|last April|this time}?
      {Would|Does} a Roth conversion {make sense|be worthwhile} {for me|this year}?
      {Am I|Are we} {withholding|setting aside} {enough|too much} {as we go|during the year}?
      {Is it|Would it be} {better|wiser} to sell {now|this year} or {wait|after New Year}?`,
    description: `We {look at|consider} the tax {side|effect} of a #decision before you {make it|commit}, while there {is still time to adjust|are still options}.
      {Most|Many} #money #decisions have a tax {consequence|effect}, and we help you {see|understand} it {in advance|ahead of time}.
      {When|The year in which} income {arrives|lands} and which account {holds|receives} it can {change|affect} the tax, so we {plan|think about} both.
      We {treat|see} taxes as a {year-round|multiyear} {subject|question} {rather than|instead of} a {spring|seasonal} {chore|scramble}.
      {Last year’s|A recent} tax filing {shows|reveals} {a great deal|a lot}, and we {read|use} it for {questions|ideas} to {raise|explore} this year.
      A {lean|quiet} year and a {strong|busy} one {raise|bring} different tax questions, so we {look|plan} {several years ahead|more than a year at a time}.
      {A sale|A bonus}, {a move|a new job} or {a gift|a retirement} can {change|alter} the tax picture, and we help you {estimate|see} {how|by how much}.
      We help you {prepare|frame} the {questions|figures} to {take|bring} to {a tax preparer|an accountant}, {in good time|before year-end}.`,
  },
};
