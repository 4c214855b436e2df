import type { ValueWording } from './wording';

export const PEOPLE_VALUES: Record<string, ValueWording> = {
  empathy: {
    theme: /\b(empath\w*|listen(?:s|ing)?|compassion\w*|(?:no|without) judgment|been there)\b/i,
    tagline: `t:Understanding comes {first|before advice}
      t:{Advice|Good advice} {begins|starts} with {understanding|listening}
      m:People{, then| before} numbers
      m:{Listen|Understand} first. {Advise|Plan} second.
      p:There’s more to money than {math|numbers}
      p:{Here|Ready} to listen`,
    meaning: `Money is {personal|emotional}, and we {want|try} to understand the {person|life} behind the numbers.
      Empathy means seeing {a decision|things} from {the client’s side of the table|another person’s point of view}. {That is what we aim for|We try to start there}.
      {Worry, hope|Hope, doubt} and family history all {shape|play a part in} financial decisions. We {believe|think} they deserve {respect|attention}.
      We {believe|think} {good|useful} advice {begins|starts} with {listening|understanding how someone feels}.
      Asking for help with money can take courage, and we {try|aim} to {remember that|keep that in mind}.
      The same number can {mean|bring} relief to one person and worry to another. That is why empathy matters to us.
      To us, empathy {is|means} caring how {a decision|a plan} feels as well as how it adds up.
      We {want|would like} people to feel {heard and understood|understood}, whatever the {question|subject}.
      Money {stirs up|carries|comes with} {feelings|emotions}, and we {believe|think} they deserve to be {heard|taken seriously}.
      We {try|aim} to see {a decision|a choice} from the {other side of the table|point of view of the person facing it}.
      {To us|In our view}, understanding a {situation|problem} includes {knowing|asking} how it feels.
      We {want|would like} people to feel {heard|understood} before they are offered any advice.`,
  },
  service: {
    theme:
      /\b(customer service|client service|(?:answer|pick up) (?:the|our|my) (?:own )?phones?|return (?:every )?calls?|house calls?|call (?:you |them )?back)\b/i,
    tagline: `t:{Attention|Care} in {small things|matters large and small}
      t:{In the spirit of|A commitment to} service
      m:Here to {be useful|help}
      m:{Service|Being useful} comes first
      p:{Happy|Glad} to {help|be of use}
      p:{Always glad|It’s a pleasure} to help`,
    meaning: `To us, service means being {useful|of real use}, whether the {question|request} is large or small.
      We {believe|think} {small things|the details} {matter|count}, because they are how people know they are {cared for|being looked after}.
      !Your time is valuable, and we {try|aim} to treat it that way.
      Good service {makes|should make} life {easier|simpler} for the person {receiving it|on the other end}. {That is our aim|We aim for that}.
      We {want|would like} people to feel comfortable {asking|bringing} us any question.
      Service means {paying attention to|noticing} what someone needs, and that is how we {want|aim} to work.
      We {see|think of} our work as a way of {helping|serving} people, and we {try|aim} to do it with {care|courtesy and care}.
      {Courtesy|Kindness} and {attention|follow-through} are simple things, and {they matter to us|we value them highly}.
      We {believe|think} {helpfulness|good service} is {measured|judged} by the person {being helped|on the receiving end}.
      Being {useful|helpful|of use} is the {reason for|point of} this work, and we {try|aim} not to {lose sight of|forget} {that|it}.
      We {hope|want} to be {easy|pleasant} to {deal|work} with, on {routine|ordinary|quiet} days and {hard|difficult} ones alike.
      {A small|An ordinary|A routine} {request|question} can {mean|matter} {a lot|a great deal} to the person {asking|who brings it}. We {try|aim} to {remember that|treat it accordingly}.
      We would like {people|everyone} to {come away|leave} feeling {well treated|looked after|that their time was respected}.
      {Serving|Looking after} people well {starts|begins} with {caring|wanting to know} how things {turn out|go} for them, {in our view|as we see it}.`,
  },
  collaboration: {
    theme: /\b(collaborat\w*|work(?:s|ing)? (?:together|alongside)|side by side|coordinat\w* with)\b/i,
    tagline: `t:{Side by side|In partnership}, {step by step|through the years}
      t:Good {plans|decisions} are made together
      m:{Planning|Thinking it through}, together
      m:Shared {work|thinking}, one {plan|direction}
      p:Two heads, one plan
      p:Planning is {a team effort|better together}`,
    meaning: `We {believe|think} good {plans|decisions} are made {together|in conversation}, with {everyone’s ideas on the table|room for every view}.
      !It is your life, so we {see|think of} planning as shared work.
      {Good|Better} {answers|ideas} tend to {come out of|turn up in} conversation. That is why we value {collaboration|working together}.
      Collaboration means that everyone involved has a {voice|say}. {That is how we want to work|We aim to work that way}.
      A plan means more to {someone|a person} who helped to {shape|make} it, so we {value|believe in} working together.
      To us, collaboration {is|means} listening as {much|readily} as {talking|advising}.
      Each person at the table {knows|sees} something the others don’t, and we {want|try} to hear it.
      We {see|think of} advice as a conversation, with {questions|ideas} going in both directions.
      We {believe|think} {plans|decisions} {improve|get better} when {more than one person|a second person} {works on|goes over} them.
      People know their own {situations|circumstances} well, and we {want|hope} to {build on|draw on} what they know.
      We would rather {plan|think|work} with {someone|a person} than {hand down|simply deliver} {answers|instructions}.
      Good ideas can come from {either|any} side of the table, and we {try|aim} to {listen for|stay open to} them.`,
  },
  community: {
    theme: /\b(communit(?:y|ies)|neighbors?|volunteer\w*|hometown|give back|giving back)\b/i,
    tagline: `t:{In the spirit of|With a sense of} community
      t:With {care for|respect for} {neighbors and community|the wider community}
      m:Community {matters|comes first}
      m:{Nobody|No one} {gets there|does it} alone
      p:Hello, neighbor
      p:{Planning|Advice}, the neighborly way`,
    meaning: `We care about community, because {nobody|no one} {gets ahead|builds a good life} {entirely alone|alone}.
      To us, community means {looking out for|taking an interest in} {other people|the people nearby}, and we {want|hope} to do our part.
      We {believe|think} a community is stronger when its members are on {steady|firm} financial footing.
      {Doing well|Prosperity} means more when {it is shared|others share in it}. That is why community matters to us.
      We {want|would like} our work to {be good for|do some good in} the wider community.
      Communities {hold together|thrive} when people {show up|pitch in} for one another, and we {value|believe in} that.
      A business is part of a community and {owes something to it|has a responsibility to it}. We {take that seriously|try to remember that}.
      Money is one part of a life {shared with|lived among} {family, friends and neighbors|other people}, and we {try|aim} to keep that in {view|mind}.
      {Nobody|No one} {prospers|thrives|gets far} without {help from|the support of} others, and we {try|aim} to {remember that|give back in turn}.
      We {believe|think} a {business|firm} {owes|should give} something to the {people|community} around it.
      Being a good neighbor matters to us {as much as|no less than} being good at {the job|our work}.
      {Businesses|People} and their communities {depend on|strengthen} {each other|one another}, and we care about both.
      We {want|hope|would like} to be {a useful|a helpful|a contributing} {part|member} of something {larger|bigger} than {a business|one firm}.`,
  },
  inclusion: {
    theme:
      /\b(inclusi(?:on|ve)|(?:every|all|any) backgrounds?|everyone is welcome|no (?:account |asset )?minimums?)\b/i,
    tagline: `t:{Respect|Room} for every {story|background}
      t:{Everyone|Every person} deserves {respect|to be heard}
      m:Every story {counts|matters}
      m:{Every starting point|Everyone} is welcome
      p:!Come as you are
      p:{There’s|There is} room at the table`,
    meaning: `We {believe|think} people of every background deserve to {feel welcome|be taken seriously} when they talk about money.
      Inclusion means {respecting|making room for} different {backgrounds|histories} and different {priorities|ways of living}. {That is our aim|We try to live up to that}.
      No two clients are {alike|the same}, and we {believe|think} {advice|a plan} should {reflect|respect} that.
      {Nobody|No one} should need {the right vocabulary|a background in finance} to be {taken seriously|heard}. That matters to us.
      There is more than one good way to {live|manage money}, and we {aim|try} to respect each person’s choices.
      To us, inclusion {is|means} asking {instead of|rather than} assuming.
      We {want|would like} people to feel {welcome|respected} here, whatever their {story|background}.
      Different experiences {make for|lead to} better {thinking|conversations}, and we value {them|the differences}.
      We {believe|think} good {advice|guidance} should be {open|available} to people of every background.
      People come from {many|all sorts of} {backgrounds|circumstances}, and we {want|would like} everyone to feel {welcome|respected} here.
      We {try|aim} to ask about a person’s life rather than make assumptions.
      {Nobody|No one} should {have|need} to {hide|leave out} part of who they are to {talk about|get help with} money.`,
  },
  education: {
    theme: /\b(educat(?:e|es|ing)|teach(?:es)?|explain\w*|plain (?:english|language)|workshops?)\b/i,
    tagline: `t:{Understanding|Knowledge} {comes first|is worth sharing}
      t:Good decisions {begin|start} with understanding
      m:Understand it, then decide
      m:{Know|Learn} why, then {choose|act}
      p:{Never stop learning|Every question is a good one}
      p:Here’s to the {aha|lightbulb} moments`,
    meaning: `We {believe|think} people {decide|choose} with more confidence when they understand {why|the reasons}.
      !We {want|would like} you to understand a decision well enough to explain it to {a friend|someone else}.
      No question about money is too {basic|small}. We value {learning|understanding}, wherever it {starts|begins}.
      {People|Anyone} can learn about money at any age, and we {want|hope} to make {the learning|that} easier.
      To us, education means helping people {understand|make sense of} {the choices in front of them|their own finances}.
      Few people were {ever taught|taught in school} how money works. That is why education matters to us.
      We {see|think of} {explaining|teaching} as part of {giving advice|good advice}, and we {aim|try} to do it {well|clearly}.
      A plan is more useful when it is understood, so we {put a high value on|care about} {clear explanations|learning}.
      We {believe|think} knowledge is {meant|there} to be {shared|passed along}, {especially|above all} when it {concerns|is about} someone’s own money.
      Finance can {seem|feel} like {a foreign|another} language, and we {want|hope|would like} to help people {learn|understand} it.
      {Something|An idea} {learned|understood} once can {inform|guide|improve} {decisions|choices} for {years|a lifetime}, {which|and that} is why we value {teaching|education}.
      We {hope|want} to leave people {knowing|understanding} {a little|a bit} more {each|every} time {they talk with us|they hear from us}.
      We {believe|think} learning {starts|begins} with feeling {free|comfortable enough} to ask.
      We would rather be understood than {sound impressive|seem clever}.`,
  },
};
