import type { ValueWording } from './wording';

export const WORK_VALUES: Record<string, ValueWording> = {
  discipline: {
    theme:
      /\b(disciplin\w*|consisten(?:t|cy|tly)|checklists?|stick(?:ing)? (?:to|with) (?:the|a|our|my) (?:plan|process))\b/i,
    tagline: `t:{Steady|Consistent} {habits|effort}, {in every season|year after year}
      t:{Patience|Care} and discipline
      m:Method over mood
      m:{Make|Choose} a plan. {Keep to it|Follow it}.
      p:{In praise of|Here’s to} {good habits|steady habits}
      p:{Steadiness|Patience} is underrated`,
    meaning: `Discipline means {keeping to|sticking with|following} {a plan|a sound process} {even |}when {that is hard|distractions arise|it is tempting not to}. {That is what we aim for|We try to hold to that}.
      We {believe|think} good habits, {kept up|repeated} {year after year|over time}, {matter|count for} more than {clever moves|bright ideas}.
      To us, discipline {is|means} {letting reason guide decisions|thinking before acting}, whatever the {mood of the day|headlines say}.
      {Consistency|Steady work} is {seldom exciting|rarely glamorous}, and we value it {anyway|all the same}.
      We {believe|think} a change of {course|direction} should have a {good|sound} reason behind it.
      We {aim|try} to bring the same care to our work on {busy|hard} days as on {quiet|easy} ones.
      Making a plan is {the easy part|only the start}, and following it takes discipline. That is why we value it.
      Discipline takes {patience|restraint} and {steady effort|practice}, and we {try|aim} to bring it to our work.
      {Making|Writing} a plan is {easier|simpler} than {keeping to|following|sticking with} one, {which is why|and that is why|so} {we value discipline|discipline matters to us|we value consistency}.
      We {try|aim} to let {reasons|principles} {guide|steer|drive} {decisions|our choices}, {whatever|no matter} the mood of the {day|moment}.
      {Steady|Consistent|Patient} effort is {seldom|rarely} {exciting|dramatic}, but we {believe|think} it {counts|matters} most.
      We {believe|think} {good|sound} habits {prove|show} their {worth|value} in {unsettled|noisy|difficult} times.
      {Knowing|Judging} when to {sit still|leave things alone|wait} is part of discipline, {as we see it|in our view}.`,
  },
  excellence: {
    theme: /\b(excellence|attention to detail|thorough(?:ly|ness)?|meticulous\w*|double[- ]check\w*)\b/i,
    tagline: `t:{Work worth doing|A job worth doing}, done with care
      t:Care {in every detail|down to the details}
      m:The details {matter|count}
      m:{High standards|Careful work}, {large tasks and small|start to finish}
      p:The small stuff {matters|counts} too
      p:{Pride|Satisfaction} in {the details|a job well done}`,
    meaning: `To us, excellence means {caring about|taking care over} the details, including the ones {nobody else sees|that go unnoticed}.
      We {aim|try} to do work we can be proud of, and to keep {improving it|getting better at it}.
      We {believe|think} {important|financial} decisions deserve {careful, thorough|thorough} work.
      There is always more to {learn|know} in this {field|profession}, and we {mean|intend} to keep learning.
      Excellence is {a habit|a daily habit} more than an achievement, and it is one we {work at|try to practice}.
      We {set|aim for} a high standard {for|in} our work, {whether the task is large or small|in routine tasks as well as big ones}.
      Good work {shows|is found} in small things, {so|which is why} the details matter to us.
      We {want|would like} our work to {stand up to|hold up under} a {close|second} look.
      We {believe|think} work that {affects|touches} {someone’s|a person’s} future {deserves|calls for} our {full|closest} attention.
      There is {always|usually} something to {improve|do better|refine}, and we {want|intend|aim} to keep looking for it.
      We {care about|take pride in} the parts of the {job|work} that {nobody|no one} {sees|will notice}.
      {Quality|Good work} {comes from|is made of} {many|countless} small {things|details} done {properly|with care}. That is {the standard we reach for|what we strive for}.
      We {want|would like} to be proud of {everything|any work} that {carries|bears} our name.`,
  },
  results: {
    theme: /\b(follow[- ]?through|follow(?:s|ing)? through|gets? (?:it |things )?done|implement\w*)\b/i,
    tagline: `t:{Good intentions|Plans} deserve follow-through
      t:From {intention|good intentions} to action
      m:From {plan|decision} to action
      m:{Plans are|A plan is} for {doing|acting on}
      p:Less someday, more today
      p:From good intentions to {next steps|a working plan}`,
    meaning: `A plan {matters|is useful} only {when|once} it is {acted on|put to use}, so we {care about|value} follow-through.
      We {believe|think} advice should lead to action, and we {try|aim} to keep {that|the next step} in {view|sight}.
      Being busy is not the same as making progress. We {care about|try to keep sight of} the difference.
      To us, a focus on results means {keeping the goal in view|remembering what the work is for}.
      Good intentions need {next steps|follow-through}, and we {put a high value on|care about} getting things done.
      We {want|would like} our work to be {practical|useful} in {everyday|daily} life as well as on paper.
      We {care about|pay attention to} what happens after {a decision is made|the planning is done}.
      {Effort|Time} {should go|belongs} where it {is most useful|matters most}, and we {try|aim} to put ours there.
      We {believe|think} progress {comes from|depends on} {steady|consistent} {action|follow-through}, one {task|step} at a time.
      We {want|would like} {every|each} {meeting|conversation} to {lead to|end with} {a clear next step|something practical}.
      We {try|aim} to keep {asking|checking} whether the {work|effort} is {serving|advancing} the goal it was meant for.
      {Outcomes|Results} are never {certain|entirely in anyone’s hands}, but we {believe|think} they are worth {an honest|a hard|a clear-eyed} look.
      {Good intentions|Ideas} are {a start|only the beginning}. We {value|care about} {follow-through|getting things done}.`,
  },
  innovation: {
    theme: /\b(innovat\w*|built (?:our|my) own|new (?:tools|ideas|ways)|(?:our|my) own (?:software|tools?|app))\b/i,
    tagline: `t:{Enduring|Lasting} principles, {fresh|new} {thinking|ideas}
      t:{Open to|With room for} {new ideas|fresh thinking}
      m:Rethink the {routine|usual way}
      m:{Fresh|New} thinking about {money|familiar questions}
      p:Old questions, {new|fresh} ideas
      p:What if {planning|money} were {easier|simpler}?`,
    meaning: `“It has always been done {this|that} way” is not {reason enough|a good enough answer} for us.
      To us, innovation means {looking for|staying open to} {simpler|clearer} ways of doing familiar things.
      We value new ideas {that|when they} {solve a real problem|make life easier}.
      {Lives and careers|The ways people live and work} keep changing, and we {believe|think} advice should {keep up|change with them}.
      We {aim|try} to stay curious and to question our own {habits|routines}.
      Innovation {starts|begins} with asking whether there is a {simpler|more useful} way. We {want|try} to keep asking.
      We {believe|think} there is always room to improve, and we {welcome|are open to} {fresh thinking|new ideas}.
      A new idea {is worth having|earns its place} when it is useful to someone. That is the kind of innovation we {value|care about}.
      We {believe|think} “it has always been done this way” is {a weak|a poor|not much of a} reason.
      {New|Fresh} {ideas|tools|methods} {interest|appeal to} us when they {solve|answer} a real problem.
      {Lives|Needs} keep changing, and we {believe|think} advice should {keep up|change with them}.
      We {try|aim} to stay {curious|open-minded} about {simpler|better} ways to {work|do things}.`,
  },
};
