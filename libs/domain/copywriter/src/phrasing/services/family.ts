import type { ServiceWording } from './wording';

export const FAMILY_SERVICES: Record<string, ServiceWording> = {
  divorce: {
    practice: 'divorce planning',
    topic: '{divorce finances|divorce settlements|money after divorce|the finances of divorce}',
    theme: /\b(divorc\w*|settlements?|alimony|QDRO)\b/i,
    taglines: `t:Steady {guidance|company} through {change|a hard season}
      t:{Dignity|Composure} {in|through} {a time of change|a parting}
      t:A {calm|quiet} {voice|presence} for {the road ahead|a new beginning}
      m:Clear numbers for a new {chapter|start}
      m:{Facts|Figures} first. {Signatures|Settlement} {second|after}.
      m:{One|A new} {household|budget}, {one|a clear} plan
      m:{Divide|Settle} with {the facts|the figures} {in hand|in view}
      p:{The|A} next chapter, in your own hands
      p:On to the next {chapter|page}
      p:{New|Fresh} {keys|start}, {new|fresh} {plan|budget}
      p:{Onward|Forward}, {one|a} {step|box} at a time`,
    headlines: `m:{Understand|See} the numbers before {signing|anything is signed}
      m:What {each|the} {proposal|offer} {means|adds up to}, {now and later|after tax}
      m:From {one|a shared} {household|budget} to two, {in clear steps|with the math shown}
      m:{Know|List|See} what there is before {dividing it|deciding who keeps it|the talks begin}
      p:{Starting over|A fresh start} is easier with {company|someone alongside}
      p:{It’s|This is} a lot. Let’s {take|sort} it one {envelope|folder} at a time.
      p:Never {handled|managed} the {money|bills}? {That’s fine|No shame in that}.
      p:{Bring|Come with} the {folder|paperwork}. We’ll {bring|supply} the {tissues|calm}.`,
    hope: `{nobody|no one} {signs|agrees to} a settlement they {do not understand|have not had explained}
      the end of a marriage is not {also |}the end of {feeling|being} in {control|charge}
      both people {leave|come out of} a divorce {understanding|knowing} their own {finances|money}
      {a separation|a divorce} is {settled|decided} on {facts|full information} more than {fear|fatigue}
      the {spouse|partner} who never {kept|handled} the {books|accounts} {sits down|negotiates} {as an equal|well informed}
      {starting over|beginning again} {comes|begins} with {a budget|a plan} and {some hope|a little confidence}
      {children|families} are spared {years of|needless} {quarrels|arguments} {over|about} money`,
    question: `{Can|Could} I {afford to |}keep the house?
      What {will|would} {life|a month} cost on my own?
      Is this {offer|proposal} as {even|fair} as it {looks|sounds}?
      What {happens to|becomes of|do we do about} the {pension|retirement accounts|health insurance}?
      I {never|have never} {handled|managed} {the money|our accounts}. {Where do I begin|What comes first}?
      What {should|do} I {gather|collect} before {mediation|seeing a lawyer}?`,
    description: `We help you {see|understand} what a {proposed |}settlement {would|could} mean for your {finances|budget}, {now and later|this year and years from now}.
      Two {assets|accounts} of equal {size|value} on paper can {differ|be unequal} after tax, and we help you {look behind|look past} the {labels|totals}.
      We help you {gather|collect} the {figures|records}, {sketch|draft} a budget for one {household|home} and {prepare|list} questions for {an attorney|the lawyers}.
      {Keeping|Holding on to} the {house|family home} is {partly|largely} {a question|a matter} of {upkeep|running costs}, and we help you {test|run} the numbers {first|before deciding}.
      {Pensions|Retirement accounts} {follow|have} their own {rules|procedures} when {divided|split}, and we {explain|outline} {the steps|what is involved}.
      After the {decree|papers are signed}, {titles|accounts} and beneficiaries need {updating|a fresh look}, and we help {work through|keep} the list.
      {Support|A support payment} {may|can} {end|change} {in time|one day}, so we {look|plan} {past|beyond} that {date|point} {too|as well}.`,
  },
  elder_care: {
    practice: 'elder care planning',
    topic: '{elder care|a parent’s care|care costs|later-life care|care for aging parents}',
    theme: /\b(elder|aging|long-term care|caregiv\w*|assisted living|nursing home)\b/i,
    taglines: `t:Care for those who cared {first|for us}
      t:{Dignity|Respect} {in|for} {later life|the later years}
      t:{Honoring|Beside|Standing by} {our elders|those who raised us|an older generation}
      m:{Care|Later life}, planned {together|ahead}
      m:{Care|Aging} {options|choices}, {compared|costed} {early|calmly}
      m:{One|A shared} plan for the {whole family|siblings|years of care}
      p:Looking after the people who {looked after|raised} {you|us}
      p:{Their|Mom and Dad’s} turn to be {fussed over|looked after|spoiled}
      p:{Caregivers|Helpers} {need|deserve} {help|backup} too`,
    headlines: `m:Plan for a parent’s care before {it is urgent|the crisis}
      m:{Where|How} to live, {who helps|what it costs} and who {pays|decides}
      m:{Compare|Weigh} the {kinds|levels} of care {while there is time|before choosing}
      p:Worried about Mom or Dad? Let’s {talk|start there}.
      p:{The|That} {talk|chat} with {Mom|Dad} {goes|is} {better|easier} with {a plan|company}
      p:{Juggling|Looking after} {kids|a job} and {parents|a parent} {at once|too}? {Sit a minute|Take a breath}.`,
    hope: `families {plan for|talk about} a parent’s care {before it is urgent|ahead of any crisis}
      growing old {comes|happens} with {choices|dignity} and a family that has {talked|planned together}
      {caring for|looking after} a parent does not mean {facing|carrying} the {bills|decisions} alone
      {older people|parents} {have|keep} {a say|the first word} in {their own care|where they live}
      {brothers and sisters|siblings} {share|divide} the {work|load} of care {fairly|openly}
      {a fall|a diagnosis} {sets|puts} {a plan|agreed steps} in motion {instead of|rather than} {a scramble|a panic}
      {caregivers|those who give care} {keep|protect} their own {plans|footing} {too|as well}`,
    question: `How {would|do} we pay for {a parent’s|Mom’s|Dad’s} care?
      {Is it|When is it} time for {more help|help} at home, and who pays?
      What {does|will} Medicare {cover|pay for}, and what {is left to us|falls to the family}?
      Can {Mom|Dad} {afford|manage} to {stay|remain} {at home|in the house}?
      Who {can|is allowed to} {pay the bills|sign} if {Dad|Mom} {can’t|no longer can}?`,
    description: `We help {families|you} #weigh the {kinds|types} of care {available|on offer}, what each {may|might} cost and {how to pay for it|where the money could come from}.
      {Care|Looking after a parent} {raises|brings} questions of {housing|where to live}, {cost|money} and who {decides|signs}, and we help the family {take them in turn|work through them}.
      We help {siblings|relatives} {get|arrive at} one {set of facts|shared picture} before {a decision|the next move} is {forced|urgent}.
      {Public programs|Government benefits} {may cover|can pay for} less than many {expect|assume}, and we {explain|go over} {the outlines|the limits}.
      {Someone|A relative} {often|usually} {has to take|takes} over the {bills|accounts}, and we help {get|put} {the records|things} in order {first|beforehand}.
      {Cutting back|Leaving} work to {give|provide} care has {a cost|a price} of its own, and we help {count|weigh} {it|that} {too|as well}.`,
  },
  special_needs: {
    practice: 'special needs planning',
    topic:
      '{special needs planning|special needs plans|{planning|providing} for {a loved one|a relative} with {a disability|special needs}}',
    theme: /\b(special needs|disabilit\w*|ABLE|SSI|guardian\w*)\b/,
    taglines: `t:Planning for a lifetime of care
      t:{Devotion|Love}, {set down|carried forward} for {a lifetime|the years to come}
      t:{Steady|Lasting} {provision|care} for {someone dear|a loved one}
      m:One plan, two lifetimes
      m:{Support|Care} {designed|built} to {continue|carry on}
      m:{Benefits|Savings}, {trusts|housing} and {care|support}, {connected|coordinated}
      p:{A plan|Planning} shaped around someone {you love|dear}
      p:{Big|Full} {lives|futures}, {careful|loving} {plans|planning}
      p:Fewer {midnight|late-night|sleepless} {what-ifs|worries|searches}`,
    headlines: `m:A plan that {looks|thinks} a {whole |}lifetime ahead
      m:{Benefits|Public benefits}, {savings|family money} and {care|support}, {planned|considered} {together|as one}
      m:Who {helps|steps in|carries on} next, and {with what|how it is paid for|what they need to know}
      p:Tell us about the person {this|it} is all for
      p:{So many|All those} {forms|acronyms}. Let’s {split|share} the {load|pile}.
      p:Let’s plan {a good|a full} life, {favorite things|hobbies} {included|and all}`,
    hope: `{every|each} family {caring for|supporting} someone with a disability has a plan {for the long term|that looks decades ahead}
      parents can {picture|imagine} their child’s {later years|future} {with less fear|and see a plan}
      {support|care} for a loved one {does not depend on|outlasts} any one {person|caregiver}
      {people|adults} with disabilities {shape|help write} {their own plans|the plans made for them}
      {brothers and sisters|siblings} {inherit|receive} {guidance|a clear plan} {along with|as well as} the {responsibility|role}
      {a loving|a well-meant} {gift|bequest} {never|no longer} {upsets|disrupts} {needed|essential} {benefits|support}
      {parents|families} {give|devote} fewer {evenings|hours} to {forms|paperwork} and more to {each other|their children}`,
    question: `Who will {look after|be there for} my child when I {can’t|no longer can}?
      How do I {save|provide} for my child without {upsetting|affecting} their benefits?
      {Do|Would} we need a {special needs |}trust, an ABLE account or both?
      What {changes|happens} when {our|my} {son|daughter} {turns eighteen|leaves school}?
      How {do|can} we plan for {our own|our} {retirement|old age} {as well|too}?`,
    description: `We help you plan for a loved one’s {long-term|lifelong} {support|care}, {with attention to|keeping in mind} the benefits they {may rely on|depend on}.
      {A gift|An inheritance} can {affect|disturb} {public|government} benefits, so we help you {think about|consider} how support is {arranged|set up}.
      We help {families|parents} {write down|record} what good {care|support} {looks like|means}, who {might|could} {provide|oversee} it and how it is {funded|paid for}.
      {Adulthood|Leaving school} {changes|alters} {benefits|services} and who may {decide|sign}, and we help you {prepare|get ready} {in good time|early}.
      {Trusts|Special needs trusts} and ABLE accounts {serve|have} different {purposes|uses}, and we help you {frame|prepare} {questions|the issues} for {an attorney|a lawyer}.
      {Parents’|Caregivers’} own {later years|retirement} {belong|have a place} in the {plan|picture} too, so we {weigh|consider} {both|the two} {futures|lifetimes} {together|at once}.`,
  },
};
