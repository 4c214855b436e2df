import type { ValueWording } from './wording';

export const WORK_VALUES: Record<string, ValueWording> = {
  discipline: {
    theme: /\b(process|rebalanc\w*|checklist|every (year|quarter|spring)|rules?)\b/i,
    tagline: `t:{Steady|Constant|Faithful} {in every season|through the years|in all weathers}
      m:Method over mood
      m:{Set|Choose} the {rule|method}. {Keep|Follow} it.
      p:Proudly {unexciting|methodical}
      p:{Boring|Routine} is our {idea|kind} of {fun|exciting}`,
    meaning: `We {follow|keep to} a {process|method}, {especially|above all} when the {headlines|news} {would have us|might make us} {hurry|improvise}.
      Good {habits|routines}, {kept up|repeated} {year after year|over time}, {matter|count for} more to us than {clever moves|bright ideas}.
      We {decide|settle} how to {act|respond} in {calm|quiet} {weather|times}, so that {a storm|a scare} does not {decide|choose} for us.
      {Consistency|Routine} is {unglamorous|seldom exciting}, and we {are fond of|value} it {anyway|all the same}.
      A change of {course|direction} {needs|calls for} a {reason|cause}, and {a mood|a headline} is not one.
      The {same|usual} {steps|checks} {apply|get done} on {busy|hectic} days {as on|and on} {slow|quiet} ones.
      We {write down|record} {the reasons|our thinking} for a #decision, so that {later|tomorrow’s} {nerves|doubts} can be {checked|tested} against {the page|the record}.
      {Saying no to|Passing on} {a tempting|an exciting} {idea|detour} is {half|much of} the {job|work}.
      {Dull|Plain} {steps|tasks}, {taken|done} {on schedule|on time}, are what we {put our faith in|rely on}.
      We {agree on|settle} the {rules|guidelines} {in advance|beforehand}, so that {nobody|no one} has to invent them {under pressure|in a panic}.`,
  },
  excellence: {
    theme: /\b(detail\w*|inside out|thorough\w*|check\w* (it |every\w* )?twice)\b/i,
    tagline: `t:{Done|Made} {properly|thoroughly}, {to the last detail|or not at all}
      m:The details are the work
      m:{Measured|Checked|Read} twice, {as a rule|by habit|on principle}
      p:We sweat the small stuff
      p:{Yes|Guilty}, we {read|check} the {footnotes|appendix}`,
    meaning: `We {take pride in|care about} {getting|having} the details right, {including|even} those {nobody else sees|that go unnoticed}.
      {Good enough|Nearly right} is not {our standard|where we stop}, so we keep {checking|refining} our {own |}work.
      We {would rather|prefer to} do {fewer|a few} things {thoroughly|properly} than many {in passing|by halves}.
      There is always more to {learn|know} in this {field|profession}, and we {mean|intend} to keep {at it|learning}.
      {Work|Anything} that {carries|bears} our name should {stand up to|survive} a {close|second} {reading|look}.
      {Craft|Workmanship} shows in {small|little} {places|things}, such as a {checked|verified} {figure|date} or a {clear|well-made} {sentence|chart}.
      We {judge|measure} {a piece of work|a plan} by whether we would {be proud|be content} to {receive|get} it {ourselves|in turn}.
      {After|At the end of} {each|every} {project|job} we {ask|like to ask} what {could|might} have {gone|been done} {better|more smoothly}.
      {A first|An early} {answer|draft} is {a beginning|raw material}, to be {tested|challenged} before it is {offered|shared}.
      {High|Exacting} standards {are a habit|take daily practice}, so we {bring|apply} them to {routine|ordinary} {tasks|work} {too|as well}.`,
  },
  results: {
    theme: /\b(progress|follow[- ]?(up|through)|gets? done)\b/i,
    tagline: `t:{Intentions|Plans|Good resolutions}, {carried|seen} through
      m:From plan to action
      m:{Decided|Planned|Agreed}, then {done|acted on|delivered}
      p:Less someday, more today
      p:{We love|Here’s to|Hooray for} a {crossed-off|finished|shorter} list`,
    meaning: `A plan {matters|is useful} only {when|once} it is {acted on|put to use}, so we {focus on|care about} {follow-through|what gets done}.
      We {measure|judge} our work {against|by} the goals you {set|bring to us}, and {say plainly|tell you} where things stand.
      {Good intentions|Ideas} need {dates|deadlines} and {owners|names} {beside|next to} them, and we {add|supply} both.
      We {like|love} to see {things|items} {crossed off|finished}, not {merely|just} {discussed|talked about}.
      {Activity|Being busy} is not {progress|the same as progress}, so we keep asking what has {changed|moved}.
      {Each|Every} {meeting|review} should {move|carry} something {forward|along}.
      We {agree|settle} {at the outset|early on} what {“done”|“finished”} {means|looks like}, and {come|refer} back to it.
      {A thick|A handsome} {binder|report} {on a shelf|in a drawer} {helps nobody|changes nothing}, so we {stay for|care about} {the doing|what follows}.
      {When|If} {a step|a task} {stalls|gets stuck}, we {want|try} to {find out|know} {the reason|what is in the way}.
      {Effort|Time} {should go|belongs} where it {makes|can make} {a practical|a real} difference to {daily life|a household}.`,
  },
  innovation: {
    theme: /\b(built our own|software|tools?|model|dashboard|app|code)\b/i,
    tagline: `t:{Enduring|Old} {principles|virtues}, {fresh|present-day} {methods|means}
      m:Rethink the routine
      m:{Question|Rework|Improve} the {default|template|usual way}
      p:Old questions, new {tricks|ideas}
      p:What if {it were|this were|we made it} {easier|simpler|fun}?`,
    meaning: `“It has always been done {this|that} way” is {not|never} {reason enough|a good enough answer} {for us|here}.
      We {look for|try out} new {tools|methods}, and keep {the ones|those} that make {things clearer|life simpler} for you.
      We {keep|stay} {curious about|open to} {simpler|smarter} ways of doing {familiar|old} {things|jobs}.
      {Novelty|A new idea} {has to|must} {be useful|solve something} before it {interests|impresses} us.
      {Lives|Careers} {have changed|keep changing}, and we #believe #advice should {keep up|change with them}.
      We {question|reexamine} our own {habits|routines} as {readily|willingly} as {anyone else’s|the industry’s}.
      We {borrow|collect} {good|useful} {ideas|methods} from {other fields|other trades} and {try|test} them {on a small scale|with care} first.
      We {treat|see} {an annoying|a clumsy} {form|process} as something to fix, {not|rather than} a fact of life.
      {Tools|Machines} {can|should} {take|handle} the {drudgery|repetitive part}, {leaving|giving} people {time|room} to {talk|think}.
      We {expect|hope} to {work|do things} differently {in five years|a few years on}, {having learned|once we learn} {more|better}.`,
  },
};
