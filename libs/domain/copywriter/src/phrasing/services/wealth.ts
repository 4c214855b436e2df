import type { ServiceWording } from './wording';

export const WEALTH_SERVICES: Record<string, ServiceWording> = {
  retirement: {
    practice: 'retirement planning',
    topic: 'retirement',
    theme: /\b(retire\w*|pensions?|social security|401\(?k|medicare)/i,
    taglines: `t:{A lifetime of work|A working life} deserves a {careful|thoughtful} plan
      t:A {steady|careful|considered} approach to retirement
      t:{For|Planning for} the years {after work|beyond the paycheck}
      m:Retirement, {thought through|in focus|step by step}
      m:{A clear view of|Clear thinking about} {retirement|life after work}
      m:A plan for {life after work|the years after the paycheck}
      p:{Here’s to|Plan for} the next chapter
      p:{Planning|A plan} for the days with no alarm clock
      p:{Retirement|Life after work} is worth planning for`,
    headlines: `t:{Thoughtful|Careful} planning for {retirement|the years after work}
      t:{A lifetime of work|Retirement} deserves {careful thought|a considered plan}
      m:Retirement, {planned|thought through} {step by step|one decision at a time}
      m:{A clear look at|Clear thinking about} {retirement|life after work} and how to pay for it
      m:From {years of saving|a working life} to a plan for {retirement|what follows}
      p:!What {would you like to|will you} do with your {Mondays|weekdays}?
      p:{Retirement|Life after work} comes with questions. {Bring them here|Just ask}.
      p:{There’s|There is} a lot of life after work, and it {deserves|could use} a plan`,
    hope: `{nobody|no one} has to {guess|wonder} whether they can afford to {retire|stop working}
      the last day of work {arrives|comes} with {a plan in hand|the big questions answered}
      people {reach|enter} retirement {knowing|understanding} how they will pay for it
      {leaving|stepping back from} work is a {choice|decision} made {calmly|with the facts in hand}
      retirees think more about {their days|how to spend their time} than about {their statements|paperwork}
      the years after work are planned {well|long} before they begin
      people {understand|can explain} their own retirement plans`,
    question: `How much {do I need|is enough} {for retirement|to retire on}?
      Will my savings {be enough|stretch far enough}?
      Where will my {income|money} come from in retirement?
      When should I {claim|start taking} Social Security?
      How much can I {afford to spend|spend each year} in retirement?
      What will retirement {cost|really cost}?`,
    description: `Retirement planning {deals with|addresses} when to stop working, what those years {may|might} cost and where the income will come from.
      We {offer|provide} retirement planning, which is about {turning years of saving into an income|paying for the years after work}.
      How much is enough, and how long will it need to last? {Those are the central questions of|Questions like these are at the heart of} retirement planning.
      Saving for retirement and living on {those|the} savings {raise|bring} different questions. Retirement planning {covers|deals with} both.
      {Timing, income and spending|Savings, income and health costs} all {shape|affect} life after work. Retirement planning {looks at|considers} how they fit together.
      Retirement can last for decades, so it {deserves|calls for} {careful|some} thought. We {help with|offer help with} planning for those years.
      Retirement planning {starts|begins} with a picture of life after work and asks {what it would take to pay for it|what that life would cost}.
      We help with planning for retirement, when {savings and benefits|other sources of income} have to {take the place of|stand in for} a paycheck.
      {Paychecks|Earnings} {end|stop} at retirement, but the {bills|expenses} {continue|keep coming}. Retirement planning is about {how to cover them|preparing for that change}.
      {Few|Not many} {changes|transitions} {raise|bring} as many {money|financial} questions as {leaving|stepping away from} work. We {can help|offer help} with {thinking them through|sorting through them}.
      Retirement planning {puts|attaches} {numbers|figures} to {a hope|an idea}: {a date|an age}, a {budget|way of life} and the savings to {support|go with} them.
      {Working|Staying on} {a year|a little} longer or {spending|living on} {somewhat|slightly} less can {change|alter|shift} the picture. Retirement planning {explores|compares|weighs} {choices|options} {of that kind|like those}.
      Whether {retirement|the last day of work} is {decades|years} {away|off} or {close at hand|just ahead}, there are {decisions|choices} to {make|weigh}. We {offer|provide} retirement planning to help with them.
      {Nobody|No one} knows how long {a retirement|their retirement} will {last|run} or what prices will do. Planning for it means {allowing|leaving room} for {both unknowns|that uncertainty}.
      What {should|will|might} an ordinary {week|month|year} look like after work, and what {would|will} it cost? Retirement planning {connects|links|joins} the two {questions|answers}.
      {Saving|Building savings} is one {skill|habit}, and {drawing on|spending} {that money|it} {wisely|sensibly} is another. Retirement planning {addresses|covers} both.
      Retirement planning {gathers|pulls together} {accounts|savings}, benefits and {expected|likely} {expenses|costs} to {ask|see} how they {line up|compare}.
      We {advise on|offer guidance on} retirement, and on the {decisions|choices} that {surround|come with} the last paycheck.`,
  },
  investment: {
    practice: 'investment management',
    topic: '{investing|investments}',
    theme: /\b(portfolios?|invest(?:ing|ments?|ed)?|rebalanc\w*|index funds?)\b/i,
    taglines: `t:Investing with {patience|care} and {purpose|perspective}
      t:A {measured|considered|thoughtful} approach to investing
      t:Investing with {the long term|the years ahead} in {mind|view}
      m:{Investing|Investments} with {a purpose|a reason}
      m:{Purpose|Goals} first. {Portfolio|Investments} second.
      m:{Clear thinking about|A clear view of} {investing|investments}
      p:!Get to know {what you own|your portfolio}
      p:{Investing|Investment} questions {welcome|are welcome here}
      p:There’s more to {life|investing} than the {ticker|headlines}
      t:{Capital|Savings}, {invested|managed} with {care|forethought}
      m:Invest {on purpose|with intention}
      p:Give {savings|every dollar} a direction`,
    headlines: `t:{Thoughtful|Careful} investing, with {the long term|the years ahead} in {mind|view}
      t:Investing that {begins|starts} with {a purpose|what the money is for}
      m:!{Know|Understand} what you own and {why|what it is for}
      m:{Every investment|A portfolio} should have a {reason behind it|job to do}
      m:First {the goal|the purpose}, then the {portfolio|investments}
      p:Questions about investing? {Start here|Just ask}.
      p:What is {the|all that} money for? Start there.
      p:{Markets|The headlines} are {noisy|loud}. It helps to have a {plan|long view}.`,
    hope: `people {understand|know} what they own and {why they own it|what it is for}
      a {falling|rough} market sends people to their plan {instead of|rather than} {the news|their phones}
      investing is {explained|discussed} in {words|terms} that {anyone|a newcomer} can follow
      {investors|people} {judge|measure} a portfolio {by|against} their own {goals|needs}
      risk is {discussed|understood} {before|well before} it is felt
      {a statement|an account statement} can be read without {a glossary|a dictionary}
      patience {gets more attention|counts for more} than a {hot tip|lucky hunch}`,
    question: `What do I {actually|really} own, and why?
      Am I taking {too much|the right amount of} risk?
      Do my investments {still fit|fit|match} my {goals|plans}?
      {Should I do anything|What should I do} when {markets fall|the market drops}?
      What am I paying for my {investments|funds}?
      How should {my savings|this money} be invested?
      Is too much of my money {in|riding on} one {thing|company}?
      How do I {know|tell} whether my {portfolio|mix of investments} {makes sense|suits me}?
      When {should I|is it time to} {rebalance|change my investments}?`,
    description: `Investment management is the work of {choosing and looking after investments|deciding how money is invested} in light of {what the money is for|goals, time and risk}.
      We {offer|provide} investment management, which deals with what to own, how much risk to take and when to make a change.
      What is the money for, and when will it be needed? {Investment management starts from|Investment decisions rest on} questions like {these|those}.
      {Goals, time and|Purpose, timing and} comfort with risk all {bear on|shape} how money should be invested. Investment management {weighs|considers} them together.
      Money {needed soon|for next year} and money for {decades from now|the distant future} call for different {choices|investments}. Investment management is about {matching each to its purpose|telling them apart}.
      We {offer|provide} investment management. It is about {weighing|balancing} risk against what the money {needs|is meant} to do.
      Every investment {involves|comes with} trade-offs. Investment management is about deciding which ones {make sense|are worth making} for a {given|particular} goal.
      A portfolio is {a means to an end|there to serve a purpose}. We {offer|provide} investment management for {people|those} who would like help with theirs.
      Markets {rise and fall|move} {for reasons of their own|on their own schedule}. Investment management {concerns|focuses on|deals with} what can be {chosen|decided}, {such as|including} the mix of holdings and the {level|amount} of risk.
      {A collection|An assortment|A handful} of {accounts|funds|holdings} is not {yet|necessarily|always} a {strategy|plan}. Investment management asks {how the parts fit together|what each part is for}.
      How much {of a drop|volatility|uncertainty} can {a person|an investor|someone} {live with|tolerate|accept}? The answer {matters|can matter} {a great deal|a lot} in investment management.
      {Choosing|Selecting|Picking} investments is {only|just} the {beginning|start}, since {needs|goals} and markets both {change|shift}. Investment management {includes|covers} the {decisions|choices} that {follow|come later}.
      We {manage investments|offer investment management} for {people|those} who would {rather not|prefer not to} {make|face|handle} {every|each} portfolio {decision|choice} {alone|on their own}.
      A portfolio should have a {clear|definite} purpose. We {manage investments|choose and review investments} with that purpose in {view|mind}.
      {Time horizon|Timing} and {temperament|comfort with risk} {matter|count} in investing, {along with|as well as} the numbers. Investment management {takes account of|considers} {them all|all three}.
      Investment management {means|involves} {deciding|choosing} how to {divide|spread} money among {different|various} {kinds|types} of {holdings|assets}, and {revisiting|reconsidering} that {choice|mix} over time.
      With {thousands of|so many|countless} funds {available|to choose from}, the {useful|real} question is which ones {suit|serve} the {goal|purpose}. Investment management {begins|starts} there.`,
  },
  tax: {
    practice: 'tax planning',
    topic: '{taxes|tax strategy}',
    theme: /\b(tax(?:es|able|ed)?|AMT|roth)\b/i,
    taglines: `t:{Forethought|Careful thought}, {well|long} before {April|tax season}
      t:{Planning|Decisions made} with taxes in {mind|view}
      t:A {considered|thoughtful|measured} approach to taxes
      m:{Think|Plan} ahead of {April|the tax bill}
      m:Taxes, {thought through|considered in advance}
      m:{A clear view of|Clear thinking about} taxes
      p:{Get|Stay} a step ahead of tax season
      p:Tax questions {welcome|are welcome here}
      p:Here’s to a {calmer|quieter} {April|tax season}`,
    headlines: `t:{Thoughtful|Careful} planning, with taxes in {mind|view}
      t:{Taxes deserve|Tax questions deserve} {thought|attention} {well|long} before {April|the deadline}
      m:Tax {decisions|questions}, {considered|thought through} {ahead of time|before the deadline}
      m:{See|Understand} the tax side {before deciding|of the next decision}
      m:{A clear look at|Clear thinking about} taxes, {this year and beyond|ahead of time}
      p:The time to {think|talk} about taxes is before {April|the bill arrives}
      p:{Taxes are|Tax season is} easier to face with {a plan|a little planning}
      p:Tax questions? {Just ask|Start here|We can help}.`,
    hope: `taxes are {planned for|considered} {ahead of time|long before April}
      a tax bill is {something|a number} people {saw coming|understand}
      {nobody|no one} {learns|discovers} the tax cost of a decision {after making it|too late}
      tax season {confirms|only confirms} what people already {knew|expected}
      people can {read|follow} their own tax forms {line by line|without dread}
      {big|major} {choices|decisions} are {weighed|made} with taxes in {mind|view}`,
    question: `What would this {decision|change} mean for my {taxes|tax bill}?
      Is there anything I should do before {the end of the year|December 31}?
      Why is my tax bill {what it is|different this year}?
      {Does|Would} a Roth account make sense for me?
      Am I {setting aside enough|setting enough aside} for taxes?
      How {will|might} my taxes change {in the years ahead|over time}?`,
    description: `Tax planning {looks at|considers} the tax side of a decision {before it is made|while there is still time to choose}.
      We {offer|provide} tax planning, which {deals with|considers|looks at} how {financial decisions|today’s choices} {affect|could affect} {the tax bill|taxes now and later}.
      {Most|Many} financial decisions have a tax {consequence|side}. Tax planning is about {seeing|understanding} it {in advance|ahead of time}.
      A tax filing {looks back at|reports on|covers} {last year|the past year}. Tax planning looks {ahead to|toward} {the years to come|this year and the next}.
      The timing of income and the type of account can both {change|affect} a tax bill. Tax planning {considers|looks at} {each|the two together}.
      Taxes touch {earning, saving and giving|nearly every part of financial life}. We help with planning for them {ahead of time|in advance}.
      A {sale|large purchase}, a move or a {change in income|retirement} can change what is owed. Tax planning asks {how, and by how much|what the change might be}.
      What will this mean at tax time? We offer tax planning for {that question and others like it|questions like that one}.
      By {filing time|the time a form is due|April}, {most|many} of the {year’s choices|decisions that matter} have {already been made|been settled}. Tax planning {takes place|happens|comes} {earlier|before that}.
      Two {routes|paths} to the same {goal|end} can be taxed {quite|very} differently. Tax planning {compares|weighs} them {beforehand|in advance|ahead of time}.
      Tax {rules|laws} {change|shift}, and so do {circumstances|financial situations}. We {offer|provide} tax planning to help {make sense of|keep up with} both.
      Tax planning {treats|sees} taxes as {part|one part} of {a decision|each choice} {rather than|instead of} {an afterthought|a surprise at the end}.
      What {lowers|reduces|trims} {this year’s|one year’s} {bill|tax} may {raise|add to} a later one. Tax planning {takes|is about taking} the {longer|multiyear} view.
      {Timing|The calendar} {matters|can matter} {a great deal|a lot} {when it comes to|with} taxes. Tax planning {considers|asks about} when to {earn, sell or give|act}, and not just {whether to|how}.
      We {can help|offer help} with tax planning, so that the tax {side|cost|effect} of a {choice|decision} {can be|is} {weighed|considered} along with {everything else|the rest}.
      {Saving|Investing}, giving and {retiring|selling} each {come with|have} tax rules of their own. Tax planning {asks|considers} how they {interact|affect one another}.
      A tax bill {reflects|is the sum of} {a year’s|twelve months of} {choices|decisions}. Tax planning is about {making|approaching} them with {taxes|that} in mind.`,
  },
};
