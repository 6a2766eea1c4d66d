Het laatste punt van vandaag is het verslag over schone en veilige havens.
Het is al laat, dus ik geef meteen het woord aan de rapporteur, mevrouw Kestermoor.
Mijnheer de Voorzitter, de meeste burgers zien nooit een haven, maar zij hebben onze havens elke dag nodig.
Onze koffie, onze kleding en onze telefoons komen bijna allemaal per schip naar Europa.
In en rond de havens werken ongeveer 1,8 miljoen mensen, vaak dag en nacht.
Daar mogen wij trots op zijn. Wij moeten echter ook over de problemen praten.
Veel schepen laten hun motoren draaien, ook als zij dagenlang in de haven liggen.
De mensen die naast de haven wonen, ademen die vuile lucht elke dag in.
De oplossing bestaat al: schepen kunnen hun stroom ook van het land krijgen.
Waarom gebeurt dat dan nog bijna nergens?
De havens wachten op de rederijen, en de rederijen wachten op de havens.
Daarom stellen wij voor dat alle grote havens binnen zes jaar stroom aan schepen moeten leveren.
Verder willen wij meer goederen per trein vervoeren, zodat er minder vrachtwagens door onze steden rijden.
De onderhandelingen waren niet gemakkelijk, maar ik denk dat wij een goed compromis hebben gevonden.
Mijnheer de Voorzitter, ik feliciteer de rapporteur, maar ik maak mij zorgen over de kosten.
Onze havens concurreren niet alleen met elkaar, maar ook met havens buiten de Unie.
Als wij te duur worden, varen de schepen gewoon naar de andere kant van de zee.
Dan verliezen wij duizenden banen, en het klimaat wint er niets bij.
Bovendien is het stroomnet in veel steden nu al vol.
Heeft de Commissie onderzocht waar al die stroom vandaan moet komen?
Mijn fractie vraagt om twee jaar extra. Dat lijkt mij een redelijk verzoek.
Mijnheer de Voorzitter, mijn vader en mijn grootvader hebben hun hele leven in de haven gewerkt.
Het werk was zwaar, maar zij hadden een vast contract en een goed loon.
Vandaag horen veel werknemers pas om 5:30 of zij die dag nodig zijn.
De bedrijven noemen dat "flexibel werk", maar ik noem het een leven zonder zekerheid.
Wie moe is en geen goede opleiding heeft gehad, maakt fouten, en in een haven zijn fouten gevaarlijk.
Wij willen daarom dat alleen bedrijven die hun personeel eerlijk behandelen, Europese steun krijgen.
Zonder deze mensen komt er geen enkele container aan land! (Applaus van links)
Dank u, mijnheer Brakelund. Ik geef nu het woord aan mevrouw Sorvetti.
Mijnheer de Voorzitter, dit verslag gaat vooral over de grote havens, maar er zijn ook honderden kleine.
Voor de bewoners van een eiland is de haven de enige weg naar de rest van het land.
Als de veerboot niet vaart, komen er geen brood, geen post en geen geneesmiddelen.
Na de storm van vorig jaar was onze haven drie weken dicht - en de schade is nog steeds niet hersteld.
Onze vissers moeten hun vis nu in een haven verkopen die vier uur verder ligt.
Kunnen kleine havens ook op steun rekenen, of gaat al het geld weer naar de grote?
Mijnheer de Voorzitter, ik wil het over de veiligheid hebben, want die krijgt te weinig aandacht.
De douane controleert op dit moment slechts 2,5 procent van alle containers.
Criminelen weten dat heel goed; zij kiezen altijd de haven met de minste controles.
Geen enkele lidstaat kan dit probleem alleen oplossen, hoe groot hij ook is.
Politie en douane moeten hun informatie sneller delen, o.a. over gestolen en/of gevaarlijke goederen.
Ook moeten wij weten wie de eigenaar is van onze kranen, onze kades en onze IT-systemen.
Mijnheer de Voorzitter, mijn land ligt niet aan zee. Toch is dit debat ook voor ons belangrijk.
Onze fabrieken sturen hun producten per trein naar de kust, en die reis duurt vier dagen.
Aan elke grens staat de trein uren stil, omdat de regels in elk land anders zijn.
Is het dan een verrassing dat de meeste bedrijven voor de vrachtwagen kiezen?
Commissaris Eikenrath, er zijn u veel vragen gesteld, en u hebt nu het woord.
Mijnheer de Voorzitter, geachte leden, ik ben blij dat op dit late uur nog zoveel van u aanwezig zijn.
De Commissie kan het compromis van mevrouw Kestermoor volledig steunen.
Wij hebben de gevolgen voor het stroomnet onderzocht, en in de meeste havens is zes jaar genoeg.
Waar dat niet zo is, zullen wij samen met de lidstaat naar een oplossing zoeken.
Een algemeen uitstel wil ik niet, want dat zou de havens straffen die al hebben geïnvesteerd.
Mevrouw Sorvetti, wij zijn de eilanden niet vergeten. Een vijfde van het geld is voor kleine havens bestemd.
Over de situatie van de werknemers praten wij in november met de vakbonden en de bedrijven.
Als zij geen akkoord bereiken, zal de Commissie zelf met een voorstel komen.
Voor de douane bouwen wij een gemeenschappelijk systeem, dat volgend jaar (eerst in tien havens) van start gaat.
Wat de treinen betreft, ligt ons voorstel helaas al twee jaar bij de Raad.
Ik vraag u om daarover ook met uw eigen regeringen te spreken.
Wil de rapporteur hier nog iets aan toevoegen?
Heel kort, mijnheer de Voorzitter, want ik weet dat iedereen naar huis wil.
Ik begrijp de zorgen over de kosten, maar vuile lucht heeft ook een prijs.
Die prijs wordt nu betaald door de kinderen die naast de haven naar school gaan.
Stem daarom morgen voor het compromis, zodat wij snel met de Raad kunnen onderhandelen.
Hiermee is het debat over de havens gesloten. Ik dank de tolken voor hun geduld.
Ik wens u allen een goede nacht en zie u morgen om negen uur weer.
(De vergadering wordt om 22:50 gesloten)
Dames en heren, het spijt me dat we tien minuten later beginnen.
U raadt het al: ik ben met de trein gekomen.
Toch wil ik u vanavond uitleggen waarom ik na vijfentwintig jaar bij het spoor nog steeds van treinen houd.
Een trein brengt achthonderd mensen van de ene stad naar de andere, en hij gebruikt daarvoor weinig energie.
Onderweg kunt u werken, lezen of gewoon uit het raam kijken.
Waarom nemen dan zoveel mensen het vliegtuig, zelfs voor een korte reis?
Ze zijn niet dom. Vliegen is vaak goedkoper en bijna altijd eenvoudiger.
Elk land heeft zijn eigen spoor gebouwd, met eigen regels, eigen seinen en eigen kaartjes.
Wie met de auto reist, merkt de grens nauwelijks; wie met de trein reist, moet er vaak overstappen.
Vorig jaar wilde ik met mijn moeder (ze is 82) naar een bruiloft in Italië.
Ik had drie websites en 2,5 uur nodig om de kaartjes te kopen, en dit is mijn beroep!
Alles ging goed, totdat we in de bergen een half uur moesten wachten.
Toen we om 21:40 bij de grens aankwamen, was de laatste trein net vertrokken.
Het ene bedrijf zei dat we het andere moesten bellen, en het andere nam niet op.
Mijn moeder ging op haar koffer zitten en vroeg: "Is dit nu dat Europa zonder grenzen?"
Uiteindelijk heeft de vrouw van het café ons soep gegeven en een kamer bij haar zus geregeld.
Het werd een mooie avond. Maar op zoveel geluk kun je geen systeem bouwen.
Ministers praten graag over treinen die 300 km/u rijden, omdat dat goed staat in de krant.
De meeste reizigers willen echter vooral zeker weten dat ze op tijd aankomen.
Wat moet er dus veranderen?
Om te beginnen moet de regering elk jaar genoeg geld geven voor het onderhoud van bruggen, stations enz.
Daar wint niemand een verkiezing mee - maar zonder onderhoud staat alles stil.
Zij moet ook de kleine lijnen openhouden, want een reis begint vaak in een dorp.
Van de Europese Unie vraag ik één kaartje voor de hele reis, door hoeveel landen die ook gaat.
Als u een trein mist en dat niet uw schuld is, mag u gewoon de volgende nemen.
Welk bedrijf daarvoor betaalt, moeten de bedrijven later maar onder elkaar regelen.
Verder moeten de lidstaten ervoor zorgen dat vliegtuig en trein op een eerlijke manier worden belast.
Zijn dat alleen maar dromen? Ik geloof van niet.
Tien jaar geleden zei iedereen dat de nachttrein geen toekomst had, en nu zijn de bedden weken van tevoren uitverkocht.
Vooral jonge mensen willen anders reizen, en ze wachten tot wij dat mogelijk maken.
We waren trouwens nog net op tijd voor de bruiloft.
Mijn moeder heeft daar aan iedereen verteld over de bergen, de soep en de vrouw van het café.
Deze zomer wil ze weer gaan, en over een vliegtuig wil ze niets horen.
Probeer het zelf ook eens, en neem voor de zekerheid een dik boek mee.
Ik dank u hartelijk en wens u een goede reis naar huis.
