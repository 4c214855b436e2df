/** The summary of a firm's voice. Each tone's own guidance is in `tones/`. */

export const VOICE_SUMMARIES = `
  t:$Name {speaks|writes} in a voice that is $tones, with {full|complete} sentences and {old-fashioned|unfailing} courtesy.
  t:Our voice is $tones, like a {letter|note} from {an old|a longtime} {family friend|friend of the family}.
  t:In {print|writing} and in person, $name is $tones, and never {hurried|showy|familiar}.
  t:A {reader|visitor} should find us $tones, as one {finds|would find} a {good|seasoned} {family doctor|counselor}.
  t:Whatever {bears|carries} the name of $name should be $tones, and {fit|worthy} to be {kept|reread} for {years|a long while}.
  t:We {wish|hope} to be {thought|found} $tones, and we {choose|weigh} our words {accordingly|to that end}.
  t:The {manner|bearing} of $name is $tones: {that|the manner} of {a thoughtful host|a good correspondent} who {has time|is in no hurry}.
  t:{On paper|In a letter} as {in person|on the telephone}, we {are|aim to be} $tones.
  m:$Name sounds $tones, with {short|lean|spare} sentences and {nothing wasted|no padding|the point up front}.
  m:Our voice is $tones, like a {well-made|good} {briefing|memo}: {easy to scan|quick to read} and {easy to use|hard to misread}.
  m:Everything $name {publishes|sends} should {read as|come across as} $tones, and {get to the point|waste no time}.
  m:{The test for|The bar for|What we ask of} any {draft|page|message}: is it $tones?
  m:{Voice|Tone}, {in brief|in one line}: $tones. {Cut|Delete} {whatever|anything that} {gets in the way|slows the reader}.
  m:We {write|edit} to be $tones, for {a reader|someone} {on a phone|between meetings}.
  m:{Every|Each} {channel|format} gets {the same|one} $name voice, {one that is|and it is} $tones.
  m:{Read|Check} {a draft|each piece} {once|again} before {sending|publishing}: it {should be|has to be} $tones.
  p:$Name sounds $tones, {like|much like} a friend who {happens to know|knows a lot|likes talking} about money.
  p:Our voice is $tones, with {contractions|everyday words}, {questions|real examples} and {the odd|an occasional} {smile|wink}.
  p:On a good day, $name {comes across as|manages to be} $tones, {all in one breath|without trying too hard}.
  p:We {go for|aim for} $tones, and we {read it aloud|say it out loud} to {check|be sure}.
  p:If $name {came to|turned up at} {dinner|a barbecue}, {everyone|people} would {call|find} that guest $tones.
  p:The {recipe|formula} is {simple|short}: be $tones, then {stop|quit} before {it gets dull|the eyes glaze}.
  p:We {like|try} to sound $tones, {the way|as} we do {with the door open|on a Friday}.
  p:{Stuffy|Starchy} is out. $Tones {is|would be} {more like it|more our speed}.`;

export const VOICE_DIRECT = `
  We {speak|talk} {to|straight to} the reader as “you” and {call ourselves|refer to ourselves as} “we.”
  The reader is {always |}“you,” and {the firm|$name} is “we.”
  {Sentences|Messages} {say|use} “you” and “we,” as {people do|anyone would} {in conversation|face to face}.
  It is “we” and “you” {throughout|everywhere|from start to finish}, {never|not} the third person.
  {Whoever is reading|The person reading} is {addressed|spoken to} {directly|personally}, as “you.”
  {Second|The second} person is {the rule|our habit}: “you” for {the reader|whoever reads}, “we” for {ourselves|the firm}.
  {Copy|Our writing} {talks|speaks} {to|with} people, {not|never} about them, so “you” {appears often|comes naturally}.
  {One|A single} {small|short} word, “you,” {keeps|holds} the reader {at the center|in the picture}.`;

export const VOICE_NOUN = `
  We call the people we {serve|work with|advise} “$clients.”
  Our {word|name} for {those|the people} we {serve|work with} is “$clients.”
  {Those|People} who {work with|hire} us are “$clients” in {everything|whatever} we {write|publish}.
  {When|Where} a {noun|label} is {needed|called for}, {it is|we say} “$clients.”
  {In print|On the page}, {the people|those} we {help|advise} {are called|are known as} “$clients.”
  “$Clients” is {the|our} {house|chosen} {term|word}, and we {keep to|stay with} it.
  We {say|write} “$clients,” and {avoid|skip} {substitutes|synonyms}.
  For {our audience|the people we serve|those we advise}, {we use|we prefer|we keep to} the word “$clients.”`;

export const VOICE_KEPT = `
  We {keep saying|continue to say|still say} $kept
  {Our own words|Familiar phrases|The words we are known for} {stay|remain|carry over}: $kept`;
