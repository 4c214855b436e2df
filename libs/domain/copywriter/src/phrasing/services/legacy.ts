import type { ServiceWording } from './wording';

export const LEGACY_SERVICES: Record<string, ServiceWording> = {
  estate: {
    practice: 'estate planning',
    topic: '{estate plans|estate matters}',
    theme: /\b((?<!real )estates?|heirs?|inherit\w*|beneficiar\w*|wills|legacy)\b/i,
    taglines: `t:{Planning|Care} from one generation to the next
      t:{For|With care for} those who {come after|follow}
      t:A legacy, {thoughtfully|carefully} {planned|considered}
      m:{Wishes|Intentions}, {made clear|clearly stated}
      m:{A plan for|Clear thinking about} what {gets passed on|comes after}
      m:{Decide now|Plan today} for {those who follow|the people who matter}
      p:{Pass on|Leave} more than paperwork
      p:Leave {good stories|fond memories} and {clear|good} instructions
      p:{Planning ahead|A good plan} is a {kindness|gift to the family}`,
    headlines: `t:{Thoughtful|Careful} planning for {what will be passed on|those who come after}
      t:{A life’s work|What took a lifetime to build} deserves {a careful|a considered} plan
      m:{Decide|Think through} what {passes|goes} to whom, and {when|how}
      m:{Clear wishes|A clear plan} for {the people|the people and causes} that matter
      m:Estate planning, {one decision at a time|step by step}
      p:Who gets the {piano|photo albums}? It’s worth {writing down|talking about}.
      p:Estate planning is {a conversation|a subject} worth {making time for|starting early}
      p:An estate plan is a {kindness|gift} to {the people left to sort things out|those who come after}`,
    hope: `families {talk about|discuss} what will be {passed on|handed down} while there is {still time|time to ask}
      heirs receive {clear wishes|an explanation} along with {everything else|the paperwork}
      {grief|a loss} is not made harder by {missing papers|unclear instructions}
      {nobody|no one} has to {guess|wonder} what a loved one {wanted|intended}
      {values|stories} are {handed down|passed on} as carefully as {property|money}
      {making|writing} a will {feels like|is seen as} {a kindness|an act of care}`,
    question: `What happens to {everything I own|my money} {after I’m gone|when I die}?
      Would my family know {where to look|what I wanted|whom to call}?
      {Is my will|Are my beneficiaries} up to date?
      How do I treat {everyone|my heirs} fairly?
      Do I need a trust, or is a will enough?
      Who would {act|make decisions} for me if I couldn’t?`,
    description: `Estate planning {deals with|is about} what passes to whom, and who {makes decisions|steps in} when someone no longer can.
      We {offer|provide} estate planning, which is about making {wishes|intentions} clear for the people who will {carry them out|need to know them}.
      Who should inherit, and who should be in charge? Estate planning {addresses|deals with} questions like {these|those}.
      Wills, account titles and beneficiary forms all {have a say in|affect} where {property|money} goes. Estate planning {asks|considers} whether they agree.
      An estate plan {records|sets down} a person’s wishes for {family and property|the people and causes they care about}. We help with {the planning|thinking it through}.
      Estate planning is about people as much as property: who {is provided for|needs looking after}, {in what way|how} and when.
      A {marriage|divorce}, a birth or a {death|move} can {change|affect} what {an estate plan|a will} should {say|cover}. Estate planning {is about keeping|helps keep} {documents|instructions} {current|up to date}.
      We help with estate planning, the work of deciding {what to pass on and to whom|how property will be passed on}.
      {Without|In the absence of} {instructions|a plan}, {state law|the law} {decides|settles} {much|a great deal} about an estate. Estate planning is {a chance|the opportunity} to make those {decisions|choices} {personally|in advance}.
      {Clear|Written} {wishes|instructions} can {spare|save} {a family|loved ones} {guesswork|confusion} at a {difficult|painful} time. That is {much of the point|one purpose} of estate planning.
      Estate planning {covers|concerns|addresses} more than {inheritance|who inherits}. It also {asks|considers} who {would|should} {speak|act} for someone {too ill to do so|during a serious illness}.
      {Few|Not many} people {enjoy|look forward to} {thinking|talking} about {their estate|what they will leave behind|wills and inheritances}. We {can help|are here to help|would be glad to help} {get the discussion started|with that conversation|make it easier}.
      What {should|will} {be passed on|go to family}, and what {should|will} {the heirs|loved ones} {know|be told} {beforehand|in advance}? Both {belong in|are part of} estate planning.
      An estate {need not|does not have to} be {large|complicated} to {deserve|need|call for} a plan. {A home|A house}, {an account|some savings} or {a child|a dependent} is reason enough.
      Estate planning {puts|sets down} {a person’s|someone’s} {intentions|wishes} in writing, so that {others|those who follow} {can understand|are able to honor} them.
      Estate planning {asks|poses|raises} {sensitive|personal|delicate} questions in {practical|concrete} terms: who {receives|inherits} what, and who {decides|takes charge}.
      Documents {signed|drawn up} {long ago|years ago} may {name|list} the wrong people today. Estate planning is {a chance|an occasion} to {look again|bring them up to date}.`,
  },
  charitable: {
    practice: 'charitable planning',
    topic: 'charitable giving',
    theme: /\b(charit\w*|donor[- ]advised|donations?|philanthrop\w*|tith(?:e|es|ing)|bequests?)\b/i,
    taglines: `t:Generosity, {well|carefully} considered
      t:A {thoughtful|considered} approach to {giving|generosity}
      t:{For|Planning for} a {life|lifetime} of {giving|generosity}
      m:Giving, {with a plan behind it|thought through}
      m:{The cause|Purpose} first. Then the gift.
      m:{Clear thinking about|A plan for} {giving|generosity}
      p:{Good causes deserve|Generosity deserves} a good plan
      p:{Doing good|Generosity}, on purpose
      p:For the {generous|giving} side of {money|planning}`,
    headlines: `t:{Thoughtful|Careful} planning for {a generous life|the causes that matter}
      t:{Generosity|Giving} deserves as much {thought|care} as {saving|earning}
      m:Give {on purpose|with intention}, and with a plan
      m:What to give, {when|how much} and to whom
      m:From good intentions to a {giving plan|plan for giving}
      p:{A big|A generous} heart {deserves|could use} a good plan
      p:So many good causes. Where to {start|begin}?
      p:Giving {can|ought to} be the {fun|happiest} part of {a financial plan|planning}`,
    hope: `{generosity|giving} gets as much {thought|care} as {earning|saving} does
      people give what they mean to give, and {enjoy|take pleasure in} it
      families {choose|decide on} their causes together
      good causes can {count|rely} on {steady|thoughtful} supporters
      people give {with purpose|thoughtfully}, {all year round|without waiting for December}
      {children|young people} learn {generosity|to give} {at home|by example}`,
    question: `How much can I afford to give?
      Is there a {more thoughtful|more useful} way to give?
      Should I give {shares|stock} {instead of|rather than} cash?
      {Would|Does} a donor-advised fund make sense for me?
      Should I give now or {in my will|through my estate}?`,
    description: `Charitable planning {deals with|is about} how much to give, when to give it and in what form.
      We {offer help with|help with} charitable giving, which is about finding a place for generosity {in a financial plan|among other goals}.
      What is given, and when, can matter to both the giver and the {charity|cause}. Charitable planning {looks at|weighs} the {choices|options}.
      Which {causes|organizations|charities} {matter|mean the} most, and how much {can go to them|is there to give|should go to each}? Charitable planning {starts with|addresses|begins with} {questions like these|those questions}.
      There are many ways to give, from {a check today|a simple check} to a gift in a will. Charitable planning is about {choosing among them|finding the ones that fit}.
      Giving {deserves|is worth} as much thought as any other use of money. We help with {planning it|the planning}.
      Charitable planning {weighs|balances} the wish to give {against|with} {other needs|other goals}.
      {Generosity|Giving} often {happens|comes} {one request at a time|in response to whoever asks}. Charitable planning is {a chance|an opportunity} to {decide|choose} {ahead of time|more deliberately}.
      Cash is {only|just} one way to give. Charitable planning {considers|looks at|weighs} {gifts of other assets|other kinds of gifts} too, {along with|and} {their tax treatment|how each is taxed}.
      We {offer|provide} charitable planning for {people|those} who {want|would like} their {giving|gifts} to {reflect|follow|express} {their values|what they care about}.
      {Is it better|Does it make more sense} to give now or {later|over time}? Charitable planning {lays out|compares|explores} the {possibilities|alternatives}.
      A {gift|donation} {says|shows} something about what {a person|a family|the giver} {values|holds dear}. Charitable planning {starts|begins} there and {moves on|turns} to the {practical details|numbers}.
      Charitable planning {matches|connects|links} the {causes|organizations} {someone|a person|a family} {loves|cares about} with {a realistic|a workable} {budget|plan} for supporting them.
      {A tradition|A habit} of giving can {involve|include} {the whole family|several generations}. Charitable planning {considers|asks} who {takes part|has a say} as well as what is given.
      The {timing|form} of a gift can {affect|change} {its tax treatment|how it is treated at tax time}. Charitable planning takes that into {account|consideration}.`,
  },
};
