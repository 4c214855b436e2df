import { paragraphsOf } from '../details';
import { mailUrl, markup, withBreaks, type Content, type Html } from '../html';
import { phoneLinks, phoneParts } from '../phone';
import { teamHeading } from '../team';
import type { Site, SiteBrand } from './site';

type Titled = { title: string; text: string };

function prose(text: string): Content {
  return paragraphsOf(text).map((part) => markup`<p>${withBreaks(part)}</p>`);
}

function scene({ scenes }: Site, index: number): Html {
  const picture = scenes[index % scenes.length];
  return markup`<div class="ornament">${picture && markup`<img src="${picture.path}" alt="">`}</div>`;
}

function section(id: string, heading: string, body: Content, tinted = false): Html {
  return markup`<section id="${id}"${tinted && markup` class="tinted"`}>
  <div class="wrap">
    <h2 class="section-title">${heading}</h2>
    ${body}
  </div>
</section>
`;
}

export function hero(site: Site, headline: string, intro: string, index: number, action: Content): Html {
  return markup`<section class="hero${index > 0 && ' inner'}">
  <div class="hero-words"><h1>${headline}</h1>${prose(intro)}${action}</div>
  ${scene(site, index)}
</section>
`;
}

export function callToAction({ brand }: Site, url: string): Content {
  const label = brand.copy.callToAction;
  return label && markup`<a class="button" href="${url}">${label}</a>`;
}

export function cards(id: string, heading: string, items: Titled[]): Content {
  const list = items.map(({ title, text }) => markup`<li><h3>${title}</h3>${prose(text)}</li>`);
  return items.length > 0 && section(id, heading, markup`<ol class="cards">${list}</ol>`);
}

/** A page's own sections: each title beside its text. */
export function passages(items: Titled[]): Content {
  const rows = items.map(
    ({ title, text }) => markup`<div class="passage"><h2>${title}</h2><div>${prose(text)}</div></div>\n`,
  );
  return items.length > 0 && markup`<section><div class="wrap">${rows}</div></section>\n`;
}

export function services({ services: list }: Site): Content {
  const items = list.map(
    ({ label, icon }) => markup`<li><img src="${icon.path}" width="56" height="56" alt="">${label}</li>`,
  );
  return list.length > 0 && section('services', 'Services', markup`<ul class="services">${items}</ul>`, true);
}

export function mission({ brand: { copy } }: Site): Content {
  return (
    copy.mission &&
    markup`<section class="mission"><div class="dark"><h2>Mission</h2><p>${copy.mission}</p></div></section>\n`
  );
}

export function story(site: Site): Html {
  const { boilerplate, values } = site.brand.copy;
  const list = values.map(({ title, text }) => markup`<div><dt>${title}</dt><dd>${text}</dd></div>`);
  return markup`<section id="about">
  <div class="wrap story">
    ${scene(site, 1)}
    <div><h2>About the firm</h2>${prose(boilerplate)}${values.length > 0 && markup`<dl>${list}</dl>`}</div>
  </div>
</section>
`;
}

/** For text that a style may set in capitals, where “µ” would read as an M. */
function keepingMicro(text: string): Content {
  return text.split(/(µ)/).map((part) => (part === 'µ' ? markup`<span style="text-transform:none">µ</span>` : part));
}

function person(site: Site, member: SiteBrand['people'][number], length: 'short' | 'long'): Html {
  const photo = site.portraits.get(member.slug);
  const links = [{ label: 'Email', url: member.email && mailUrl(member.email) }, ...member.socials].map(
    ({ label, url }) => url && markup`<a href="${url}" aria-label="${label}: ${member.name}">${label}</a>`,
  );
  return markup`<li>
  <div class="portrait">${photo ? markup`<img src="${photo.path}" alt="${member.name}" loading="lazy">` : markup`<span aria-hidden="true">${member.initials}</span>`}</div>
  <div><h3>${member.fullName}</h3><p class="role">${keepingMicro(member.title)}</p>${prose(member[length])}<p class="links">${links}</p></div>
</li>`;
}

export function team(site: Site, length: 'short' | 'long'): Content {
  const people = site.brand.people.map((member) => person(site, member, length));
  return (
    people.length > 0 &&
    section('team', teamHeading(site.brand.people), markup`<ul class="team ${length}">${people}</ul>`, true)
  );
}

/** Where the call to action finally leads: a static site has no form to send, so it opens the scheduler, a mail or a call. */
export function directUrl({ brand: { about, links, people } }: Site): string {
  const email = people[0]?.email;
  const scheduler = links.find(({ key }) => key === 'scheduler');
  return (
    scheduler?.url ?? (email ? mailUrl(email) : (phoneParts(about.phone).find(({ url }) => url)?.url ?? '#contact'))
  );
}

export function contact(site: Site): Html {
  const { about, offices, people } = site.brand;
  const way = (title: string, content: Content): Html => markup`<div><dt>${title}</dt><dd>${content}</dd></div>`;
  const email = people[0]?.email;
  const write = email && way('Write', markup`<a href="${mailUrl(email)}">${email}</a>`);
  const places = offices.map(({ label, address, phone }, index) =>
    way(address.split('\n')[0] !== label ? label : index === 0 ? 'Main office' : 'Office', [
      withBreaks(address),
      address && phone && markup`<br>`,
      phoneLinks(phone),
    ]),
  );
  const ways =
    offices.length > 1
      ? [places, write]
      : [
          about.phone && way('Call', phoneLinks(about.phone)),
          write,
          about.address && way('Visit', withBreaks(about.address)),
        ];
  const action = markup`<p class="action">${callToAction(site, directUrl(site))}</p>`;
  return section('contact', 'Get in touch', [markup`<dl class="ways">${ways}</dl>`, action]);
}
