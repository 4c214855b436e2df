import type { ValueWording } from './wording';

export const CHARACTER_VALUES: Record<string, ValueWording> = {
  trust: {
    theme: /\b(trust\w*|honest\w*|whole story|our word|same person)\b/i,
    tagline: `t:{A word|A commitment} {given|made} and {kept|honored}
      m:Say it, then do it
      m:{Confidence|Credibility}, {built|gained} {step by step|in small steps}
      p:Get to know us first
      p:{Kick|Check} the tires, {we don’t mind|by all means|please}`,
    meaning: `Trust is {earned|built} {slowly|over time}, by {doing|following through on} what we {said we would do|agreed to}.
      {Talking about|Opening up about} money takes {trust|some courage}, and we {intend|mean} to {deserve|be worthy of} yours.
      We would {rather|sooner} {earn|win} your confidence {gradually|over years} than {ask for|expect} it {up front|on day one}.
      {Confidence|A good name} {comes from|rests on} {many|a long run of} commitments {kept|honored}, and {each|every} one {counts|matters}.
      {Private|Personal} matters {shared with|told to} us {deserve|call for} {discretion|care}, and we {take that seriously|never forget it}.
      We {try|aim} to be the same {people|firm} in {a hard|a bad} year as in {an easy|a good} one.
      {A small|A minor} commitment {matters to|counts with} us as much as {a large one|a signed one}.
      We {expect|understand} some {caution|skepticism} {at first|in the beginning}, and we {welcome|respect} hard questions.
      {Unpleasant|Unwelcome} surprises {wear away|erode} {confidence|a relationship}, so we {try|aim} to {speak up|share news} {early|promptly}.`,
  },
  integrity: {
    theme: /\b(say no|don’t know|the truth|turn (down|away)|straight)\b/i,
    tagline: `t:{Plain|Honest} {dealing|counsel}, {above all|first and last}
      m:Straight answers
      m:{Same|One} {answer|story} in {every room|public and private}
      p:We’ll tell it to you straight
      p:{Hold|Skip} the {spin|sugarcoating|runaround}`,
    meaning: `We {say|tell you} what we {think|believe}, {even when|including when} {it is unwelcome|agreeing would be easier}.
      We {want|intend} to {do the right thing|act the same way} whether or not {anyone|somebody} is {watching|checking}.
      {Advice|A recommendation} should be {something|one} we {could|would gladly} {repeat|defend} to our own {parents|families}.
      {When|If} we {make a mistake|get something wrong}, we {intend|want} to be the {first|ones} to {say so|mention it}.
      {Sometimes|Now and then} the {honest|truthful} answer is no, and we are {prepared|willing} to give it.
      Our {words|principles} and our {conduct|actions} {should|ought to} {match|agree}, {in private as in public|on every ordinary day}.
      We would {rather|sooner} {turn down|give up} {a piece of business|an engagement} than keep it by {shading|bending} the {truth|facts}.
      What is {permitted|legal} is {where our thinking starts|only the floor}; we {also|still} ask what is {fair|right}.
      {A half-truth|A convenient silence} {misleads|can mislead} as {surely|much} as {a falsehood|an untruth}, so we {try|aim} to {tell it whole|leave nothing out}.
      {Principles|Standards} {count|matter} most when they {cost something|are inconvenient}, and we {mean|intend} to {keep|hold to} ours.`,
  },
  transparency: {
    theme: /\b(fees?|charge|publish\w*|show our|the math|in writing)\b/i,
    tagline: `t:{Plainly|Openly} {stated|explained}, {from the start|at every step}
      m:{See|Check} the reasoning
      m:{Every|Each} {step|reason} {in view|on the table}
      p:Ask us {why|anything}
      p:{Peek|Look} {behind the curtain|under the hood|over our shoulder}`,
    meaning: `You should {be able to see|know} what we {recommend|suggest}, {why|the reasons for it} and what it {costs|would cost}.
      We {show|share} our {reasoning|thinking}, {including|along with} the parts that are {uncertain|still open}.
      {Costs|Fees} and {trade-offs|drawbacks} belong {in the open|on the table}, where you can {question|examine} them.
      {Nothing in|No part of} our {advice|thinking} should {need|have} to be taken on {faith|our say-so}.
      If {something|a point} would be {awkward|uncomfortable} to {explain|disclose}, that is {a reason|our cue} to {raise|mention} it {first|sooner}.
      “How is the firm paid?” is a {good|proper} question, and it {deserves|should get} a {full|complete} answer.
      We {want|would like} our {work|thinking} to be {easy|simple} to {check|follow}, {line by line|step by step}.
      {Important|Material} {facts|terms} {belong|should appear} in {large|ordinary} type, {near the top|on the first page}.
      We {welcome|encourage} {a second opinion|an outside look}, since {advice|a recommendation} should {have nothing to hide|stand up to scrutiny}.
      {When|If} our {view|opinion} {changes|shifts}, we {mean|want} to say so and {explain why|give the reason}.`,
  },
  wisdom: {
    theme: /\b(decades?|seen|experience\w*|learned)\b/i,
    tagline: `t:{The counsel|The benefit|The quiet} of {the long view|perspective|second thoughts}
      m:Perspective, applied
      m:{Context|Judgment} {before|ahead of} {reaction|speed}
      p:Sleep on it. We would.
      p:{Deep breath|Cup of tea} first, {decision|big moves} {second|after}`,
    meaning: `Knowing the {rules|facts} is {one thing|a start}; knowing {which ones matter|what matters} {for you|in your case} takes {judgment|perspective}.
      We take the long view, and {remember|know} that {waiting|doing nothing} is {sometimes|now and then} the {sensible|wiser} {course|choice}.
      {History|The past} {has|offers} {lessons|much to teach}, {chiefly|mostly} about {humility|patience}.
      We {try|aim} to {tell|distinguish} what is {lasting|durable} from what is {merely|only} {loud|recent}.
      {Knowing|Admitting} what {nobody|no one} can {know|predict} is {part|the beginning} of {good|sound} {judgment|advice}.
      A {clever|smart} answer and a {wise|sensible} one {can|may} differ, and we {look|hold out} for the {second|latter}.
      {Most|Many} {new|fresh} {worries|manias} have {older|earlier} {cousins|relatives}, and {remembering|recalling} them {steadies|calms} us.
      {“Enough”|“Later”} is {a useful|an underrated} {answer|idea}, and we {are not afraid of it|give it its due}.
      We {ask|consider} what {might|could} {go wrong|be regretted} as {seriously|carefully} as what {might|could} {go well|be gained}.
      {Information|Data} is {cheap|plentiful}; {a sense of proportion|perspective} is {scarcer|rarer}, and we {work at|cultivate} it.`,
  },
  stewardship: {
    theme: /\b(generations?|look after|careful\w*|long[- ]term)\b/i,
    tagline: `t:{Mindful|Respectful|Careful} of {what was built|all it took|those to come}
      m:Handled with care
      m:{Tended|Kept in order|Looked after} for {what’s next|the long run|who comes next}
      p:We know how long it took to save
      p:{Hard-earned|Long-saved} money {deserves|gets} {good manners|a little respect}`,
    meaning: `What you have {saved|set aside} {took|represents} years of {work|effort}, and we {treat|handle} it {accordingly|with that in mind}.
      We {think|plan} in {decades|generations}, {mindful of|remembering} the people who {will|may} {depend on|live with} today’s #decisions.
      The money is not ours, and we {keep|hold} that {fact|thought} {in front of us|close}.
      {Looking after|Caring for} {something|what others built} means {leaving|keeping} it {in good order|well kept} for whoever {comes next|follows}.
      We {try|aim} to be as {careful|thorough} with {small sums|the pennies} as with {large decisions|the big questions}.
      {Resources|Savings} {carry|come with} {responsibilities|obligations}, and we {are honored|feel it a privilege} to {share|help with} them.
      We {think of|see} ourselves as {caretakers|keepers}, {answerable|accountable} to {the owner|the family} and to {those who come after|the next generation}.
      Waste {bothers|troubles} us, whether of {money|savings}, {time|effort} or {goodwill|opportunity}.
      {Steady upkeep|Routine care} is {seldom noticed|easy to overlook}, but it is {most of|much of} {the job|good stewardship}.
      Before {a step|a change} is taken, we {ask|consider} who {would bear|might carry} the {consequences|cost}.`,
  },
  independence: {
    theme: /\b(own (research|minds?)|commissions?|quotas?|owned)\b/i,
    tagline: `t:{A mind|A view|A judgment} of {our own|one’s own}
      m:Think for yourself
      m:{Evidence|Reasons} {over|before} {consensus|fashion}
      p:We do our own homework
      p:{Not big on|No fans of|Allergic to} {bandwagons|fads|stampedes}`,
    meaning: `We {do our own thinking|form our own views}, and we {encourage|want} you to {do the same|do likewise}.
      {Popular|Fashionable} ideas get the same {scrutiny|hard look} {here|from us} as {any other|all the rest}.
      We {read|study} the {evidence|material} {ourselves|firsthand} before {agreeing|siding} with {anyone|the crowd}.
      {Being|Standing} in the minority does not {trouble|bother} us when the {reasoning|argument} {holds|is sound}.
      {Good|Useful} #advice {leaves|makes} a person {freer|better able} to {choose|decide}, not more {dependent|reliant} on {us|the adviser}.
      A {consensus|common view} is {worth knowing|useful to know}, and {then|also} worth {questioning|testing}.
      We {ask|want to know} who {benefits|gains} from {an idea|a claim} before {accepting|repeating} it.
      We {change|revise} our {position|view} when the {evidence changes|facts change}, not when the {crowd|fashion} does.
      {Each person’s|A person’s} {own |}{definition|idea} of {a good life|success} {outranks|matters more than} {the neighbors’|the usual one}.
      {Borrowed|Secondhand} {opinions|conclusions} are {convenient|tempting}, but we {prefer|like} to {work out|reach} our own.`,
  },
};
