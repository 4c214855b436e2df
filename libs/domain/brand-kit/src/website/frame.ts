import { joined } from '../details';
import { markup, withBreaks, type Content, type Html } from '../html';
import { phoneLinks } from '../phone';
import { fitWithin } from '../pictures/choose-logo';
import { BROKER_CHECK, needsBrokerCheck } from './broker-check';
import type { Link, Site, SitePicture } from './site';

function logo(picture: SitePicture, name: string): Html {
  const { width, height } = fitWithin(picture, 230, 60);
  return markup`<img src="${picture.path}" width="${Math.round(width)}" height="${Math.round(height)}" alt="${name}">`;
}

function footer({ brand, footerLogo }: Site, brokerCheck: Content): Html {
  const { about, disclosure } = brand;
  const item = ({ label, url }: Link): Html => markup`<li><a href="${url}">${label}</a></li>`;
  const [socials, links] = [brand.socials.map(item), brand.links.map(item)];
  return markup`<footer class="dark">
  <div class="wrap">
    <div class="footer-columns">
      <div>${logo(footerLogo, about.firm_name)}<p>${brand.copy.tagline}</p></div>
      <address>${withBreaks(joined([about.firm_name, about.address], '\n'))}</address>
      <ul>${about.phone && markup`<li>${phoneLinks(about.phone)}</li>`}${socials}</ul>
      ${links.length > 0 && markup`<ul>${links}</ul>`}
    </div>
    <div class="disclosure">${disclosure && markup`<p>${withBreaks(disclosure)}</p>`}${brokerCheck}</div>
  </div>
</footer>`;
}

export interface PageFacts {
  path: string;
  title: string;
  description: string;
}

/** A whole page around its main content. Every one carries the disclosure, and a broker-dealer's links to BrokerCheck. */
export function framed(site: Site, { path, title, description }: PageFacts, main: Content): Html {
  const { about, colors } = site.brand;
  const brokerCheck =
    needsBrokerCheck(site.brand.practice) && markup`<p><a href="${BROKER_CHECK.url}">${BROKER_CHECK.sentence}</a></p>`;
  const links = [...site.navigation, ...site.brand.links.filter(({ key }) => key === 'client_login')].map(
    ({ label, url }) => markup`<a href="${url}"${url === path && markup` aria-current="page"`}>${label}</a>`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta name="theme-color" content="${colors.primaryColor}">
<link rel="icon" href="favicon.ico">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<link rel="stylesheet" href="styles.css">
</head>
<body>
<header>
  <a class="skip" href="#main">Skip to the content</a>
  ${brokerCheck && markup`<div class="notice dark">${brokerCheck}</div>`}
  <div class="wrap bar">
    <a href="index.html">${logo(site.logo, about.firm_name)}</a>
    <nav aria-label="Main">${links}</nav>
  </div>
</header>
<main id="main">
${main}
</main>
${footer(site, brokerCheck)}
</body>
</html>
`;
}
