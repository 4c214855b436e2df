import type { ValueWording } from './wording';

export const PEOPLE_VALUES: Record<string, ValueWording> = {
  empathy: {
    theme: /\b(listen\w*|feel\w*|grief|judg\w*|been there)\b/i,
    tagline: `t:{First|Above all}, {to understand|we listen|a patient ear}
      m:People, then numbers
      m:{Listen|Understand|Hear it} first. {Calculate|Advise|Plan} second.
      p:Feelings welcome, spreadsheets too
      p:{Worries|Mixed feelings|Big sighs} {allowed|accepted|welcome} here`,
    meaning: `Money is {personal|emotional}, so we {listen for|ask about} what {lies|is going on} behind the {numbers|figures}.
      Before we {offer|give} {an opinion|a view}, we {try|want} to {see|understand} things from where you {sit|stand}.
      {Worry|Doubt}, {hope|pride} and family history all {shape|color} a #decision, and we {make|leave} room for them.
      The same {number|figure} can mean {relief|freedom} to one person and {fear|guilt} to another, so we {ask|do not assume}.
      We {remember|bear in mind} that {asking for help|a first meeting} can take {nerve|courage}, and {respond|act} {accordingly|with that in mind}.
      Some days {call for|need} {listening|an ear} more than {answers|analysis}, and we {try|want} to {know which|notice them}.
      {Few|Not many} people {arrive|come in} {at their calmest|on an easy day}, and we {try|want} to {meet|greet} them {as they are|where they are}.
      {Shame|Embarrassment} {keeps|leaves} {many|a lot of} questions {unasked|in the drawer}, so we {want|try to keep} {judgment|blame} out of {the room|it}.
      {A sensible|A tidy} {answer|plan} that {ignores|overlooks} how {someone|a person} feels is {unfinished|of little use}.
      We {listen|watch} for {the hesitation|the pause} as {closely|carefully} as for {the facts|the figures}.`,
  },
  service: {
    theme: /\b(phone|answer\w*|house calls?|same day|on hold|come to|drive)\b/i,
    tagline: `t:{Attentive|Faithful|Careful} in {small things|every particular|matters large and small}
      m:Details, {handled|attended to}
      m:{Asked|Raised}. {Answered|Heard}. {Done|Followed up}.
      p:Happy to help, and we mean it
      p:{Consider us|Think of us as} {an extra|a spare|another} pair of hands`,
    meaning: `Small {things|details} {matter|count} here: the {returned call|prompt reply}, the {finished form|completed paperwork}, the {remembered detail|follow-up}.
      We are here to {be useful|make things easier}, whether the {question|request} is {large or small|weighty or routine}.
      Your {time|attention} is {valuable|precious}, and we {try|intend} to {treat it that way|use it well}.
      We {try|aim} to {notice|see} what {is needed|would help} before {anyone|someone} has to {ask|chase it}.
      {Being|Making ourselves} {helpful|of use} {includes|extends to} the {dull|tedious} {parts|errands}.
      {A request|A question} {should|ought to} {feel|be} welcome here, {never|not} {an interruption|a bother}.
      {Nobody|No one} {enjoys|likes} wondering whether {a message|a request} {arrived|got through}, so we {try|aim} to {send word|confirm it}.
      We {fit|shape} our {habits|routines} around {the people we help|those we work for}, {as far as we can|wherever possible}.
      {A task|A job} is {finished|done} when it is off {the client’s mind|everyone’s list}, not when it leaves our {desk|inbox}.
      {Courtesy|Good manners} {should|ought to} {last|continue} {long|well} after the {first meeting|welcome}.`,
  },
  collaboration: {
    theme: /\b(together|accountant|attorney|whole team|coordinat\w*)\b/i,
    tagline: `t:{Side by side|In partnership|Together}, {at every step|through the years|from the first day}
      m:Built together
      m:{Shared|Joint} {work|thinking}, {one|a clear} {plan|direction}
      p:Two heads, one plan
      p:{Planning|Money|This} is a {team sport|group project|duet}`,
    meaning: `You {know|understand} your life and we {know|bring} the {technical side|planning}, so the {plan|work} {needs|takes} {us both|both sides}.
      {Plans|Decisions} are {made|worked out} with you, {at the same table|side by side}, {not|rather than} {handed down|delivered finished}.
      {Good|Better} {answers|ideas} {come from|turn up in} {conversation|discussion}, so we {think|work} {out loud|in the open}.
      We are #glad to {compare notes|share the table} with {the other|any other} {professionals|people} {involved|in the picture}.
      A plan {people|a family} helped to {write|shape} is {one|a plan} they {recognize as|can call} their own.
      We {offer|bring} {drafts|proposals} {rather than|instead of} verdicts, and {expect|hope for} {corrections|edits}.
      {Everyone|Each person} at the table {knows|sees} something the {others|rest} {do not|lack}, and we {want|try} to {hear it|draw it out}.
      We {make room for|draw out} the {quieter|less confident} {partner|voice}, whose {view|say} {counts|matters} {equally|as much}.
      Who gets the credit {matters|interests us} {less|far less} than {reaching|finding} {a sound|a shared} {answer|decision}.
      {Sharing|Dividing} {the work|a task} {goes|works} {well|smoothly} when {each side|everyone} knows {their part|what is theirs}.`,
  },
  community: {
    theme: /\b(local\w*|neighbors?|volunteer\w*|town|county|community|ferry)\b/i,
    tagline: `t:{Among|For|In the company of} {neighbors|friends and neighbors|our neighbors}
      m:Close to home
      m:{Rooted|At home|At work} in {this place|the neighborhood|our community}
      p:Hello, neighbor
      p:{See you|Catch us|Wave to us} {around town|at the market|down the street}`,
    meaning: `We {care about|feel responsible to} the {place|community} we {work in|belong to}, and {the people|those} who {share it with us|make it what it is}.
      A {household|family} on a {steadier|firmer} footing is {good for|a help to} everyone around it, and that {matters to|motivates} us.
      We {like|want} to think of the people we {advise|work with} as {neighbors|part of one community}.
      {Prosperity|Doing well} {means|counts for} more when {it is shared|the neighbors share in it}.
      We {want|hope} to be {useful|good neighbors} {outside|beyond} {office hours|the office} {too|as well}.
      {Places|Towns} {thrive|hold together} when people {show up|pitch in}, and we {mean|want} to be among them.
      {A firm|A business} {draws|takes} {a great deal|much} from its {surroundings|neighbors}, and {owes|should give} something back.
      {Schools|Libraries}, {shops|clinics} and {clubs|congregations} {hold|knit} a place together, and we {want|like} to see them {flourish|last}.
      We {like|try} to {work|behave} as though we will {meet|see} everyone again {at the market|on the sidewalk}.
      {Nobody|No one} {gets ahead|prospers} {entirely|wholly} alone, and we {try|want} to {remember|honor} that.`,
  },
  inclusion: {
    theme: /\b(immigrants?|first[- ]generation|languages?|we speak|everyone|minimum)\b/i,
    tagline: `t:A {place|seat} for {every|each} {family|household}
      m:Advice with the door open
      m:{Many|Different} {starting points|paths}, one {welcome|table}
      p:Come as you are
      p:{There’s|We saved} a {chair|seat} for {everybody|everyone}`,
    meaning: `{Good|Careful} #advice should be {open to|within reach of} people of {every|any} background, {however|wherever} they {started|began}.
      {Whatever your story|Whatever your background}, you {are welcome|belong} {here|at our table}.
      {Families|Households} come in {many|all} {shapes|forms}, and {a plan|advice} should {fit|start from} the real one.
      {Nobody|No one} {needs|should need} {the right vocabulary|a head start} to be {taken seriously|heard} {here|by us}.
      We ask about {customs|traditions} and {obligations|duties} {instead of|rather than} {assuming|guessing at} them.
      {Finance|This industry} has {left|kept} {many|too many} people {out|waiting outside}, and we {want|mean} to {hold the door|do otherwise}.
      We {want|try} to {notice|see} who is {missing|absent} from the {room|conversation}, and what {keeps|is keeping} them {away|out}.
      There is {more than one|no single} {good|right} way to {live|run a household}, and we {start from|respect} {the one in front of us|each person’s own}.
      {A name|A pronunciation} is worth {getting|learning to get} right {the first time|from the start}.
      {Different|Varied} {experiences|backgrounds} {sharpen|widen} our thinking, so we {seek them out|look for them}.`,
  },
  education: {
    theme: /\b(teach\w*(?<!ers?)|explain\w*|plain english|workshops?|understand)\b/i,
    tagline: `t:{Understanding|Knowledge}, {patiently|gladly} {shared|passed on}
      m:Understand it, then decide
      m:{Know|Learn} {why|the reason}, then {choose|act}
      p:No silly questions
      p:{Lightbulb|Aha|“Oh, I get it”} moments, {our favorite|encouraged|made here}`,
    meaning: `We {want|would like} you to understand #each #decision well enough {to explain it|to describe it} to {a friend|someone else}.
      No question is too {basic|small}, and we are #glad to {explain|go over} {something|a point} {twice|again}.
      People {decide|choose} with more {confidence|ease} when they {know|understand} why, so we take {the |}time to {teach|explain}.
      We {count|consider} a meeting {well spent|worthwhile} when {someone|a person} {leaves|goes home} {knowing|understanding} {more|something new}.
      {Money|Finance} can be {learned|understood} at any age, {given|with} a {patient|willing} {teacher|guide}.
      {Sharing|Passing on} what we know is {part of|central to} the {job|work}, not {an extra|a favor}.
      {A person|Someone} who {grasps|understands} the {principle|idea} can {handle|face} {the next case|a new situation} {without us|unaided}.
      When {an explanation|an example} {does not land|falls flat}, we are #glad to {find|try} {a better one|another}.
      We {remain|stay} {students|learners} ourselves, which {keeps|makes} us {sympathetic to|patient with} {beginners|anyone starting out}.`,
  },
};
