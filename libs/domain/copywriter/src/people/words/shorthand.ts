const pairs = (list: string): ReadonlyMap<string, string> =>
  new Map(list.split(/,\s+/).map((entry) => entry.split('=') as [string, string]));

/** Shorthand that has one meaning in a note about a person. */
export const SHORTHAND =
  pairs(`hs=high school, b4=before, prev=previously, fmr=former, frmr=former, natl=national, ops=operations, econ=economics,
  psych=psychology, biochem=biochemistry, chem=chemistry, cofounded=co-founded, co founded=co-founded,
  cs=computer science, comp sci=computer science, poli sci=political science, xc=cross-country, ref=referee,
  refs=referees, bball=basketball, vball=volleyball, elem=elementary, dir=director, sr=senior, jr=junior,
  pres=president, treas=treasurer, exec=executive, coord=coordinator, reg=registered, cert=certificate,
  certs=certificates, ins=insurance, fin=financial, svc=service, svcs=services, mfg=manufacturing, eng=engineering,
  uni=university, coll=college, orig=originally, yo=year-old, fam=family, vol=volunteer, vols=volunteers,
  gov=government, ed=education, phys ed=physical education, big 4=Big Four, big4=Big Four, d1=Division I,
  d2=Division II, d3=Division III, bd=broker-dealer, b/d=broker-dealer, usaf=Air Force, usmc=Marine Corps, usn=Navy,
  nyc=New York City, grandbabies=grandchildren, hubby=husband, daddy=dad, mama=mom, momma=mom, peds=pediatric,
  bway=Broadway, conf=conference, deferred comp=deferred compensation, abt=about, nites=nights, nite=night,
  szn=season, tix=tickets, second gen=second-generation, spkr=speaker, stmts=statements, til=until, co owned=co-owned,
  4h=4-H, kiddos=kids, pups=dogs, pup=dog, backend=back-end, frontend=front-end, mech=mechanical, lic=license,
  stats=statistics, execs=executives, alts=alternative investments, preps=prepares, dev=developer,
  med school=medical school, bene=beneficiary, equity comp=equity compensation, stock comp=stock compensation,
  exec comp=executive compensation, rec=recreational, hnw=high-net-worth, high net worth=high-net-worth,
  first gen=first-generation, first-gen=first-generation, first generation=first-generation`);

/** Cities that are known by their initials. */
export const CITIES = pairs(`SF=San Francisco, KC=Kansas City, NOLA=New Orleans, STL=St. Louis,
  OKC=Oklahoma City, SLC=Salt Lake City, ATL=Atlanta`);
