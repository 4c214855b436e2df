import type { ServiceWording } from './wording';

export const FAMILY_SERVICES: Record<string, ServiceWording> = {
  divorce: {
    practice: 'divorce planning',
    topic: '{the financial side of divorce|the finances of divorce}',
    theme: /\b(divorc\w*|alimony|spousal support|QDROs?)\b/i,
    taglines: `t:{Steady|Thoughtful} {guidance|advice} {through|in} a time of change
      t:{For|Planning for} the years after {divorce|a marriage ends}
      t:Careful {thought|decisions} at a {hard|difficult} time
      m:{Clear thinking|A clear head} {for|at} a hard time
      m:{See|Understand} the numbers, then decide
      m:A plan for {what comes next|life after divorce}
      p:One {step|decision} at a time
      p:{There is|There’s} life after the paperwork
      p:{Hard|Big} changes are easier with {help|someone to ask}`,
    headlines: `t:{Thoughtful|Careful} financial {guidance|advice} through divorce{ and after|}
      t:{Lasting|Important} decisions deserve careful thought, {even|especially} in a divorce
      m:The financial side of divorce, {one decision at a time|step by step}
      m:{See|Understand} the numbers before {signing|deciding}
      m:{A clear look at|Clear thinking about} money, during divorce and after
      p:Divorce {comes with|brings} a lot of money questions. {Start with one|Ask them here}.
      p:{Nobody|No one} should have to {sort out|face} the finances of divorce alone
      p:{There is|There’s} life after divorce, and it {deserves|could use} a plan`,
    hope: `people understand {the numbers|what a settlement means} before they sign
      life after divorce {begins|starts} with a {clear plan|clear view of the money}
      {nobody|no one} has to face the {finances|financial side} of divorce alone
      both people leave a marriage {understanding their finances|knowing where they stand}
      decisions in a divorce are made with {the years ahead|the long term} in {mind|view}
      money is {a calmer|a less frightening} part of {divorce|ending a marriage}`,
    question: `Can I afford to {keep|stay in} the house?
      What will I {have to live on|live on} after the divorce?
      What would this settlement mean for me {in ten years|over time}?
      What happens to {the retirement accounts|my retirement savings}?
      Which {accounts and documents|documents} {need updating|should I update} after the divorce?`,
    description: `Divorce planning {deals with|looks at} the financial side of ending a marriage: what there is, how it might be divided and what comes {next|after}.
      We {offer help with|help with} the financial side of divorce, when one household’s {money|income} has to {support|stretch across} two.
      Two assets {of equal value|with the same value} on paper can {mean different things|turn out very differently} over time. Divorce planning is about {understanding|seeing} the difference.
      What will there be to live on, and what happens to the house? Divorce planning {addresses|deals with} questions like {these|those}.
      Decisions made in a divorce can {last|matter} for decades. We help with planning for the financial ones.
      Divorce changes income, housing, taxes and retirement {all at once|at the same time}. Divorce planning {looks at|considers} how {those changes|the changes} fit together.
      A settlement is {signed|agreed to} once and lived with for {years|a long time}. Divorce planning {considers|looks at} what its terms {could|might} mean {later on|over time}.
      We {offer|provide} divorce planning for {people|those} {facing|making} {large|major} financial {choices|decisions} at {a painful|an exhausting} time.
      {After|Following} a divorce, {accounts|budgets}, beneficiaries and goals all need {another|a fresh} look. Divorce planning {covers|includes} that {new start|stage}.
      Divorce planning {begins|starts} with {a plain|a simple|an honest} {inventory|accounting}: what is owned, what is owed and what {life|each household} will cost.`,
  },
  elder_care: {
    practice: 'elder care planning',
    topic: 'elder care costs',
    theme: /\b(elder ?care|aging parents?|long[- ]term care|caregiv\w*|assisted living|memory care|nursing homes?)\b/i,
    taglines: `t:{Dignity|Care and respect} in {later life|the later years}
      t:{Thoughtful|Careful} planning for {later life|the later years}
      t:For the later years and {those who help|the whole family}
      m:{Later life|Care}, {planned ahead|thought through}
      m:{A clear view of|Clear thinking about} {care and its cost|later life}
      m:{Plan for|Talk about} care before it’s {urgent|needed}
      p:{Growing older|Getting older} {goes better|is easier} with a plan
      p:For the {talk|conversation} every family puts off
      p:{Caregivers|Helpers} {need|deserve} {help|backup} too`,
    headlines: `t:{Thoughtful|Careful} planning for care in {later life|the later years}
      t:{Later life deserves|The later years deserve} dignity and a {considered|careful} plan
      m:{Plan for|Think about} care {before it is urgent|while there is time}
      m:Where to live, who {helps|will help} and {what it costs|how to pay}
      m:{A clear look at|Clear thinking about} {elder care|care in later life} and what it costs
      p:{The talk|The conversation} about care {goes better|is easier} with {a plan|some help}
      p:Questions about {elder care|care in later life}? {Start here|We can help}.
      p:{Nobody|No one} should have to {figure out|sort out} elder care alone`,
    hope: `families {plan for|talk about} care {before it is urgent|ahead of any crisis}
      growing old comes with {choices|dignity} and a family that has {talked things through|planned together}
      {caring for|looking after} {a parent|someone} doesn’t mean facing the {bills|decisions} alone
      older people {have|keep} a say in {their own care|where they live}
      families {share|divide} the work of care {fairly|openly}
      caregivers keep sight of their own {plans|futures}`,
    question: `How {would|will} care be paid for?
      What {does|will} Medicare {cover|pay for}, and what is left to the family?
      What would {care|help} at home cost?
      Who {can|would} {pay the bills|make decisions} if {that becomes necessary|the need arises}?
      When is it time to {start planning for|talk about} care?`,
    description: `Elder care planning {deals with|looks at} the care that later life may call for, what it {may|might} cost and how to pay for it.
      We {offer|provide} elder care planning, which is about {preparing for|thinking through} the {cost of care|financial side of care} in later life.
      Care raises questions of housing, money and who {decides|makes the decisions}. Elder care planning {considers each one|looks at them together}.
      What kind of help might be needed, and who will pay for it? Elder care planning {starts with|addresses} questions like {these|those}.
      Decisions about care often {come|arrive} {suddenly|with little warning}. Elder care planning is a way to {think about|consider} them {ahead of time|before they are urgent}.
      Growing older can change what a person needs and what a family {spends|has to manage}. We help with planning for {those changes|elder care}.
      Care at home and care {in a facility|elsewhere} {come with|carry} different {costs|price tags} and trade-offs. Elder care planning {compares|weighs} {them|the options}.
      We {can help|offer help} with elder care planning, whether the {need|question} is immediate or {years away|still far off}.
      {Wishes|Preferences} about care are {easiest|simplest} to {honor|respect} when they are {known|discussed} {early|in advance}. Elder care planning {makes room for|invites} that {conversation|discussion}.
      Elder care planning {considers|keeps in view} the person who {needs|receives} care and the {relatives|people} who {provide|arrange} it.`,
  },
  special_needs: {
    practice: 'special needs planning',
    topic: 'special needs planning',
    theme: /\b(?:[Ss]pecial[- ][Nn]eeds|with (?:a disability|disabilities)|ABLE|SSI|[Gg]uardianship)\b/,
    taglines: `t:Planning for a lifetime of {care|support}
      t:{Care|Devotion} that looks a lifetime ahead
      t:{Thoughtful|Careful} planning for a loved one’s future
      m:{A plan for|Planning for} two lifetimes
      m:{Support|Care}, planned for {the long term|the years ahead}
      m:Benefits, savings and {care|support}, in one view
      p:!{A plan|Planning} shaped around someone you love
      p:A {full|happy} life deserves a {careful|good} plan
      p:The person first, then the paperwork`,
    headlines: `t:{Thoughtful|Careful} planning for a loved one’s {future|lifetime of support}
      t:A lifetime of {care|support} deserves a {careful|considered} plan
      m:{A plan that looks|Planning that looks} a lifetime ahead
      m:Benefits, savings and {care|support}, {planned|considered} together
      m:Special needs planning, {step by step|one decision at a time}
      p:{It all starts|A good plan starts} with the person it is for
      p:So many {forms|acronyms}, and one person at the {heart|center} of it all
      p:Planning for a {good|full} life, favorite things {included|and all}`,
    hope: `every family {caring for|supporting} someone with a disability has a plan {for the long term|that looks decades ahead}
      families can {picture|imagine} a loved one’s future {with less worry|and see a plan}
      {support|care} for a loved one doesn’t depend on any one {person|caregiver}
      people with disabilities {shape|have a say in} their own {plans|futures}
      the next caregiver {receives|is handed} {guidance|a clear plan} along with the {responsibility|role}
      families spend fewer {evenings|hours} on {forms|paperwork}`,
    question: `Who will {look after|be there for} my loved one when I {can’t|no longer can}?
      How do I {save|provide} for someone without affecting their benefits?
      Does my family need a special needs trust, an ABLE account or both?
      What {might|could} a lifetime of {support|care} cost?
      How do I plan for my own {retirement|future} {as well|too}?`,
    description: `Special needs planning {deals with|is about} the {long-term|future} support of a person with a disability and how it will be paid for.
      We {offer|provide} special needs planning, which {looks ahead to|considers} what a loved one with a disability may need {over a lifetime|in the years to come}.
      {A gift|An inheritance} can affect {public|government} benefits. Special needs planning {considers|looks at} how family money and benefits {fit|can work} together.
      What does a good life look like, and who will help to support it? Special needs planning {starts with|addresses} questions like {these|those}.
      When a loved one has a disability, a plan may {need|have} to cover two lifetimes. We help with that {kind of planning|planning}.
      Benefits, savings and {care|daily support} each have their own rules and costs. Special needs planning {brings them into one picture|looks at them together}.
      Who will {step in|take over} when a {parent|caregiver} no longer can? Special needs planning {addresses|raises} that question {early|ahead of time}.
      We {can help|offer help} with special needs planning, which {starts|begins} with the person and {then turns|moves on} to the {money|finances}.
      {Needs|Support needs} and {benefit|program} rules both {change|shift} {with age|over the years}. Special needs planning {looks|is about looking} ahead to those {turning points|changes}.
      Special needs planning {balances|considers} one {person’s|family member’s} {lifelong|long-term} support with the {needs|goals} of {everyone else|the whole household}.`,
  },
};
